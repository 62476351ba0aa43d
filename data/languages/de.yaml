# yaml-language-server: $schema=../../schemas/table.schema.json
name: German
source:
  - https://github.com/andy-k/wolges/blob/HEAD/src/alphabets/german.txt
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Deutsch_Scrabble.json
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/German/info.txt
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langGerman)
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_german.inc
  - https://github.com/domino14/macondo/blob/HEAD/data/letterdistributions/german
  - https://github.com/jvc56/MAGPIE-DATA/blob/HEAD/data/letterdistributions/german.csv
  - https://github.com/kamilmielnik/scrabble-solver/blob/HEAD/packages/configs/src/languages/german.ts (germanScrabble)
independent_sources: 5

scores:
  1: [A, D, E, I, N, R, S, T, U]
  2: [G, H, L, O]
  3: [B, M, W, Z]
  4: [C, F, K, P]
  6: [Ä, J, Ü, V]
  8: [Ö, X]
  10: [Q, Y]

counts: {
  A: 5, Ä: 1, B: 2, C: 2, D: 4, E: 15, F: 2, G: 3, H: 4, I: 6, J: 1, K: 2, L: 3,
  M: 4, N: 9, O: 3, Ö: 1, P: 1, Q: 1, R: 6, S: 7, T: 6, U: 6, Ü: 1, V: 1, W: 1,
  X: 1, Y: 1, Z: 1}
blanks: 2
totals: {tiles: 102, points: 202}

spelling:
  marks: ignored
  replace: {ß: ss}
  nouns: capitalised
examples:
  Straße: s t r a s s e
  Café: c a f e
  Käse: k ä s e
  Übung: ü b u n g
  schön: s c h ö n
