# yaml-language-server: $schema=../../schemas/table.schema.json
name: English
source:
  - andy-k/wolges src/alphabets/english.txt
  - cdot/Xanado editions/English_Scrabble.json
  - eehouse/xwords xwords4/dawg/English/info.txt
  - Scrabble3D/4.0 ScrDefaults.qml langAmericanEnglish
  - Scrabble3D/4.0 ScrDefaults.qml langBritishEnglish
  - Scrabble3D/3.1 df_american.inc
  - Scrabble3D/3.1 df_british.inc
  - wI2L/scrabbler cmd/distribution.go english
  - quackle/quackle data/alphabets/english.quackle_alphabet
  - domino14/macondo data/letterdistributions/english
  - jvc56/MAGPIE-DATA data/letterdistributions/english.csv
  - kamilmielnik/scrabble-solver packages/configs/src/languages/english.ts englishUsScrabble
  - mideind/Netskrafl src/languages.py EnglishTileSet
independent_sources: 7

scores:
  1: [A, E, I, L, N, O, R, S, T, U]
  2: [D, G]
  3: [B, C, M, P]
  4: [F, H, V, W, Y]
  5: [K]
  8: [J, X]
  10: [Q, Z]

counts: {
  A: 9, B: 2, C: 2, D: 4, E: 12, F: 2, G: 3, H: 2, I: 9, J: 1, K: 1, L: 4, M: 2,
  N: 6, O: 8, P: 2, Q: 1, R: 6, S: 4, T: 6, U: 4, V: 2, W: 2, X: 1, Y: 2, Z: 1}
blanks: 2
totals: {tiles: 100, points: 187}

spelling:
  marks: ignored
examples:
  OxyphenButazone: o x y p h e n b u t a z o n e
  Café: c a f e
  Cabbage: c a b b a g e
  QUIZ: q u i z
  naïve: n a i v e
