# yaml-language-server: $schema=../../schemas/table.schema.json
name: Irish
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Gaeilge_Scrabble.json
independent_sources: 1

scores:
  1: [A, E, H, I, N, R, S]
  2: [C, D, G, L, O, T, U]
  4: [Á, F, Í, M]
  8: [É, Ó, Ú]
  10: [B, P]

counts: {
  A: 13, Á: 2, B: 1, C: 4, D: 4, E: 6, É: 1, F: 2, G: 3, H: 10, I: 10, Í: 2,
  L: 4, M: 2, N: 7, O: 4, Ó: 1, P: 1, R: 7, S: 6, T: 4, U: 3, Ú: 1}
blanks: 2
totals: {tiles: 100, points: 187}

omits: [J, K, Q, V, W, X, Y, Z]
examples:
  Fáilte: f á i l t e
  Éire: é i r e
  oíche: o í c h e
