# yaml-language-server: $schema=../../schemas/table.schema.json
name: English
source:
  - https://github.com/andy-k/wolges/blob/HEAD/src/alphabets/english.txt
  - https://github.com/cdot/Xanado/blob/HEAD/editions/English_Scrabble.json
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/English/info.txt
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langAmericanEnglish)
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langBritishEnglish)
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_american.inc
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_british.inc
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (english)
  - https://github.com/quackle/quackle/blob/HEAD/data/alphabets/english.quackle_alphabet
  - https://github.com/domino14/macondo/blob/HEAD/data/letterdistributions/english
  - https://github.com/jvc56/MAGPIE-DATA/blob/HEAD/data/letterdistributions/english.csv
  - https://github.com/kamilmielnik/scrabble-solver/blob/HEAD/packages/configs/src/languages/english.ts (englishUsScrabble)
  - https://github.com/mideind/Netskrafl/blob/HEAD/src/languages.py (EnglishTileSet)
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
