# yaml-language-server: $schema=../../schemas/table.schema.json
name: Portuguese
source:
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/Portuguese/info.txt
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Português_Scrabble.json
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langBrazilian)
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langPortuguese)
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_brazilian.inc
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_portuguese.inc
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (portuguese)
independent_sources: 3

scores:
  1: [A, E, I, M, O, R, S, T, U]
  2: [C, D, L, P]
  3: [B, Ç, N]
  4: [F, G, H, V]
  5: [J]
  6: [Q]
  8: [X, Z]

counts: {
  A: 14, B: 3, C: 4, Ç: 2, D: 5, E: 11, F: 2, G: 2, H: 2, I: 10, J: 2, L: 5,
  M: 6, N: 4, O: 10, P: 4, Q: 1, R: 6, S: 8, T: 5, U: 7, V: 2, X: 1, Z: 1}
blanks: 3
totals: {tiles: 120, points: 204}

spelling:
  marks: ignored
omits: [K, W, Y]
examples:
  Coração: c o r a ç a o
  Açúcar: a ç u c a r
  avô: a v o
  lição: l i ç a o
