# yaml-language-server: $schema=../../schemas/table.schema.json
name: Spanish (international)
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Español_Scrabble.json
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/Spanish/info.txt
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langSpanish)
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_spanish.inc
  - https://github.com/andy-k/wolges/blob/HEAD/src/alphabets/spanish.txt
  - https://github.com/domino14/macondo/blob/HEAD/data/letterdistributions/spanish
  - https://github.com/kamilmielnik/scrabble-solver/blob/HEAD/packages/configs/src/languages/spanish.ts (spanishScrabble)
independent_sources: 5

scores:
  1: [A, E, I, L, N, O, R, S, T, U]
  2: [D, G]
  3: [B, C, M, P]
  4: [F, H, V, Y]
  5: [CH, Q]
  8: [J, LL, Ñ, RR, X]
  10: [Z]

counts: {
  A: 12, B: 2, C: 4, CH: 1, D: 5, E: 12, F: 1, G: 2, H: 2, I: 6, J: 1, L: 4,
  LL: 1, M: 2, N: 5, Ñ: 1, O: 9, P: 2, Q: 1, R: 5, RR: 1, S: 6, T: 4, U: 5,
  V: 1, X: 1, Y: 1, Z: 1}
blanks: 2
totals: {tiles: 100, points: 192}

spelling:
  marks: ignored
omits: [K, W]
examples:
  Canción: c a n c i o n
  Llave: ll a v e
  niño: n i ñ o
  pingüino: p i n g u i n o
  perro: p e rr o
