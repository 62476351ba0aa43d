# yaml-language-server: $schema=../../schemas/table.schema.json
name: English (Super Scrabble)
source:
  - https://github.com/andy-k/wolges/blob/HEAD/src/alphabets/super_english.txt
  - https://github.com/quackle/quackle/blob/HEAD/data/alphabets/english_super.quackle_alphabet
  - https://github.com/domino14/macondo/blob/HEAD/data/letterdistributions/english_super
  - https://github.com/jvc56/MAGPIE-DATA/blob/HEAD/data/letterdistributions/english_super.csv
  - https://github.com/kamilmielnik/scrabble-solver/blob/HEAD/packages/configs/src/languages/english.ts (englishUsSuperScrabble)
independent_sources: 3

scores:
  1: [A, E, I, L, N, O, R, S, T, U]
  2: [D, G]
  3: [B, C, M, P]
  4: [F, H, V, W, Y]
  5: [K]
  8: [J, X]
  10: [Q, Z]

counts: {
  A: 16, B: 4, C: 6, D: 8, E: 24, F: 4, G: 5, H: 5, I: 13, J: 2, K: 2, L: 7,
  M: 6, N: 13, O: 15, P: 4, Q: 2, R: 13, S: 10, T: 15, U: 7, V: 3, W: 4, X: 2,
  Y: 4, Z: 2}
blanks: 4
totals: {tiles: 200, points: 381}

spelling:
  marks: ignored
examples:
  Cabbage: c a b b a g e
  Café: c a f e
  Jukebox: j u k e b o x
