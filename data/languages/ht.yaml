# yaml-language-server: $schema=../../schemas/table.schema.json
name: Haitian Creole
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
independent_sources: 1

scores:
  1: [A, E, I, N]
  2: [È, K, L, M, O, OU, P, S, T, Y]
  3: [D]
  4: [B, CH, F, G, J, Ò, R, V, W]
  7: [Z]
  8: [À, UI]
  10: [H]

counts: {
  A: 9, À: 1, B: 3, CH: 2, D: 3, E: 8, È: 4, F: 2, G: 2, H: 1, I: 6, J: 2, K: 4,
  L: 4, M: 4, N: 9, O: 4, OU: 4, Ò: 2, P: 4, R: 2, S: 4, T: 4, UI: 1, V: 2,
  W: 2, Y: 4, Z: 1}
blanks: 2
totals: {tiles: 100, points: 230}

alphabet: [A, À, B, CH, D, E, È, F, G, H, I, J, K, L, M, N, O, Ò, OU, P, R, S, T, UI, V, W, Y, Z]
omits: [C, Q, U, X]
examples:
  Kreyòl: k r e y ò l
  Bonjou: b o n j ou
  chou: ch ou
  uit: ui t
