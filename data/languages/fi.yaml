# yaml-language-server: $schema=../../schemas/table.schema.json
name: Finnish (101 tiles, with W)
source:
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/Finnish/info.txt
independent_sources: 1
caveat: Wikipedia states 101 tiles with W.

scores:
  1: [A, E, I, N, S, T]
  2: [K, L, O, Ä]
  3: [M, U]
  4: [H, J, P, R, V, Y]
  7: [D, Ö]
  8: [B, F, G, W]
  10: [C]

counts: {
  A: 10, B: 1, C: 1, D: 1, E: 8, F: 1, G: 1, H: 2, I: 10, J: 2, K: 5, L: 5,
  M: 3, N: 9, O: 5, P: 2, R: 2, S: 7, T: 9, U: 4, V: 2, W: 1, Y: 2, Ä: 5, Ö: 1}
blanks: 2
totals: {tiles: 101, points: 218}

alphabet: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, R, S, T, U, V, W, Y, Ä, Ö]
vowels: [A, E, I, O, U, Y, Ä, Ö]
omits: [Q, X, Z, Š, Ž, Å]
examples:
  Sauna: s a u n a
  Kesä: k e s ä
  Yö: y ö
  hyvää: h y v ä ä
