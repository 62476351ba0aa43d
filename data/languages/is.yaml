# yaml-language-server: $schema=../../schemas/table.schema.json
name: Icelandic (Skraflfélag Íslands)
source:
  - https://github.com/mideind/Netskrafl/blob/HEAD/src/languages.py (NewTileSet)
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
independent_sources: 2

scores:
  1: [A, I, N, R, S]
  2: [Ð, K, L, M, T, U]
  3: [Á, E, F, G, Ó]
  4: [H, Í, Ú, Æ]
  5: [B, D, O, P, V, Ý]
  6: [J, Y, Ö]
  7: [É, Þ]
  10: [X]

counts: {
  A: 11, Á: 2, B: 1, D: 1, Ð: 4, E: 3, É: 1, F: 3, G: 3, H: 1, I: 7, Í: 1, J: 1,
  K: 4, L: 5, M: 3, N: 7, O: 1, Ó: 2, P: 1, R: 8, S: 7, T: 6, U: 6, Ú: 1, V: 1,
  X: 1, Y: 1, Ý: 1, Þ: 1, Æ: 2, Ö: 1}
blanks: 2
totals: {tiles: 100, points: 227}

alphabet: [A, Á, B, D, Ð, E, É, F, G, H, I, Í, J, K, L, M, N, O, Ó, P, R, S, T, U, Ú, V, X, Y,
  Ý, Þ, Æ, Ö]
vowels: [A, Á, E, É, I, Í, O, Ó, U, Ú, Y, Ý, Æ, Ö]
omits: [C, Q, W, Z]
examples:
  Hestur: h e s t u r
  Þjóð: þ j ó ð
  Ísland: í s l a n d
