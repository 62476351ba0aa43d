# yaml-language-server: $schema=../../schemas/table.schema.json
name: Finnish (100 tiles, no W)
source:
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_finnish.inc
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Suomalainen_Scrabble.json
independent_sources: 2
caveat: As fi, without W.

scores:
  1: [A, E, I, N, S, T]
  2: [K, L, O, Ä]
  3: [M, U]
  4: [H, J, P, R, V, Y]
  7: [D, Ö]
  8: [B, F, G]
  10: [C]

counts: {
  A: 10, B: 1, C: 1, D: 1, E: 8, F: 1, G: 1, H: 2, I: 10, J: 2, K: 5, L: 5,
  M: 3, N: 9, O: 5, P: 2, R: 2, S: 7, T: 9, U: 4, V: 2, Y: 2, Ä: 5, Ö: 1}
blanks: 2
totals: {tiles: 100, points: 210}

alphabet: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, R, S, T, U, V, Y, Ä, Ö]
vowels: [A, E, I, O, U, Y, Ä, Ö]
omits: [Q, W, X, Z, Š, Ž, Å]
examples:
  Sauna: s a u n a
  Yö: y ö
  Kesä: k e s ä
