# yaml-language-server: $schema=../../schemas/table.schema.json
name: Faroese
source:
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Færeyska_Scrabble.json
independent_sources: 1

scores:
  1: [A, E, I, N, R, S, T, U]
  2: [Ð, G, K, L, V]
  3: [M]
  4: [D, F, H, O]
  5: [Á]
  6: [B, Í, J, Ó, Ú]
  7: [Y, Ø]
  8: [P, Ý, Æ]

counts: {
  A: 10, Á: 1, B: 1, D: 2, Ð: 4, E: 7, F: 2, G: 4, H: 2, I: 10, Í: 1, J: 1,
  K: 4, L: 4, M: 3, N: 7, O: 2, Ó: 1, P: 1, R: 7, S: 5, T: 7, U: 5, Ú: 1, V: 4,
  Y: 1, Ý: 1, Æ: 1, Ø: 1}
blanks: 2
totals: {tiles: 102, points: 212}

alphabet: [A, Á, B, D, Ð, E, F, G, H, I, Í, J, K, L, M, N, O, Ó, P, R, S, T, U, Ú, V, Y, Ý, Æ,
  Ø]
vowels: [A, Á, E, I, Í, O, Ó, U, Ú, Y, Ý, Æ, Ø]
omits: [C, Q, W, X, Z]
examples:
  Bátur: b á t u r
  Føroyar: f ø r o y a r
  maður: m a ð u r
