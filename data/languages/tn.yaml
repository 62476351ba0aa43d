# yaml-language-server: $schema=../../schemas/table.schema.json
name: Tswana
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
independent_sources: 1

scores:
  1: [A, E, G, L, N, O, S, T]
  2: [I]
  3: [K, M]
  4: [B]
  5: [D, H, R, W]
  8: [F, P, U, Y]
  10: [J]

counts: {
  A: 16, B: 3, D: 2, E: 12, F: 1, G: 6, H: 3, I: 5, J: 1, K: 4, L: 9, M: 4,
  N: 6, O: 11, P: 1, R: 3, S: 5, T: 6, U: 1, W: 2, Y: 1}
blanks: 2
totals: {tiles: 104, points: 209}

spelling:
  marks: ignored
house_rules:
  - The marks on ê, ô and š are dropped, as everyday writing mostly does (model-written).
omits: [C, Q, V, X, Z]
examples:
  Metsi: m e t s i
  Pula: p u l a
  Dumela: d u m e l a
