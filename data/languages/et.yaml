# yaml-language-server: $schema=../../schemas/table.schema.json
name: Estonian
source:
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (estonian)
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Eesti_Scrabble.json
independent_sources: 1

scores:
  1: [A, E, I, K, L, O, S, T, U]
  2: [D, M, N, R]
  3: [G, V]
  4: [B, H, J, P, Õ]
  5: [Ä, Ü]
  6: [Ö]
  8: [F]
  10: [Š, Z, Ž]

counts: {
  A: 10, B: 1, D: 4, E: 9, F: 1, G: 2, H: 2, I: 9, J: 2, K: 5, L: 5, M: 4, N: 4,
  O: 5, P: 2, R: 2, S: 8, Š: 1, Z: 1, Ž: 1, T: 7, U: 5, V: 2, Õ: 2, Ä: 2, Ö: 2,
  Ü: 2}
blanks: 2
totals: {tiles: 102, points: 209}

alphabet: [A, B, D, E, F, G, H, I, J, K, L, M, N, O, P, R, S, Š, Z, Ž, T, U, V, Õ, Ä, Ö, Ü]
omits: [C, Q, W, X, Y]
examples:
  Öö: ö ö
  Küla: k ü l a
  Õun: õ u n
  šokolaad: š o k o l a a d
