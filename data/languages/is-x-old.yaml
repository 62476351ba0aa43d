# yaml-language-server: $schema=../../schemas/table.schema.json
name: Icelandic (original)
source:
  - https://github.com/mideind/Netskrafl/blob/HEAD/src/languages.py (OldTileSet)
  - https://github.com/cdot/Xanado/blob/HEAD/editions/íslenskur_Scrabble.json
independent_sources: 2

scores:
  1: [A, E, I, N, R, S, T, U]
  2: [Ð, G, K, L, M]
  3: [F, H, O, V]
  4: [Á, D, Í, Þ]
  5: [J, Æ]
  6: [B, É, Ó]
  7: [Y, Ö]
  8: [P, Ú]
  9: [Ý]
  10: [X]

counts: {
  A: 10, Á: 2, B: 1, D: 2, Ð: 5, E: 6, É: 1, F: 3, G: 4, H: 2, I: 8, Í: 2, J: 1,
  K: 3, L: 3, M: 3, N: 8, O: 3, Ó: 1, P: 1, R: 7, S: 6, T: 5, U: 6, Ú: 1, V: 2,
  X: 1, Y: 1, Ý: 1, Þ: 1, Æ: 1, Ö: 1}
blanks: 2
totals: {tiles: 104, points: 227}

alphabet: [A, Á, B, D, Ð, E, É, F, G, H, I, Í, J, K, L, M, N, O, Ó, P, R, S, T, U, Ú, V, X, Y,
  Ý, Þ, Æ, Ö]
vowels: [A, Á, E, É, I, Í, O, Ó, U, Ú, Y, Ý, Æ, Ö]
omits: [C, Q, W, Z]
examples:
  Hestur: h e s t u r
  Ísland: í s l a n d
  Þjóð: þ j ó ð
