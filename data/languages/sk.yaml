# yaml-language-server: $schema=../../schemas/table.schema.json
name: Slovak (100 tiles)
source:
  - https://hramescrabble.sk/pravidla/pismena.html (Slovak Scrabble association, 100 tiles)
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Slovenský_Scrabble.json
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/Slovak/info.txt
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langSlovak)
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_slovak.inc
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (slovak)
independent_sources: 4

scores:
  1: [A, E, I, N, O, R, S, T, V]
  2: [D, K, L, M, P]
  3: [J, U]
  4: [Á, B, C, H, Y, Z]
  5: [Č, Í, Š, Ý, Ž]
  7: [É, Ľ, Ť, Ú]
  8: [Ď, F, G, Ň, Ô]
  10: [Ä, Ĺ, Ó, Ŕ, X]

counts: {
  A: 9, Á: 1, Ä: 1, B: 2, C: 1, Č: 1, D: 3, Ď: 1, E: 8, É: 1, F: 1, G: 1, H: 1,
  I: 5, Í: 1, J: 2, K: 3, L: 3, Ĺ: 1, Ľ: 1, M: 4, N: 5, Ň: 1, O: 9, Ó: 1, Ô: 1,
  P: 3, R: 4, Ŕ: 1, S: 4, Š: 1, T: 4, Ť: 1, U: 2, Ú: 1, V: 4, X: 1, Y: 1, Ý: 1,
  Z: 1, Ž: 1}
blanks: 2
totals: {tiles: 100, points: 267}

vowels: [A, Á, Ä, E, É, I, Í, O, Ó, Ô, U, Ú, Y, Ý]
omits: [Q, W]
examples:
  Kôň: k ô ň
  chlieb: c h l i e b
  Ľad: ľ a d
  vŕba: v ŕ b a
