# yaml-language-server: $schema=../../schemas/table.schema.json
name: Spanish (North America)
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
independent_sources: 1

scores:
  1: [A, E, I, L, N, O, R, S, T, U]
  2: [C, D, G]
  3: [B, M, P]
  4: [F, H, V, Y]
  6: [J]
  8: [K, LL, Ñ, Q, RR, W, X]
  10: [Z]

counts: {
  A: 11, B: 3, C: 4, D: 4, E: 11, F: 2, G: 2, H: 2, I: 6, J: 2, K: 1, L: 4,
  LL: 1, M: 3, N: 5, Ñ: 1, O: 8, P: 2, Q: 1, R: 4, RR: 1, S: 7, T: 4, U: 6,
  V: 2, W: 1, X: 1, Y: 1, Z: 1}
blanks: 2
totals: {tiles: 103, points: 216}

spelling:
  marks: ignored
examples:
  Llave: ll a v e
  Canción: c a n c i o n
  chorro: c h o rr o
  kiwi: k i w i
