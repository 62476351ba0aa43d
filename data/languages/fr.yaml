# yaml-language-server: $schema=../../schemas/table.schema.json
name: French
source:
  - https://github.com/andy-k/wolges/blob/HEAD/src/alphabets/french.txt
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Français_Scrabble.json
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/French/info.txt
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langFrench)
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_french.inc
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (french)
  - https://github.com/quackle/quackle/blob/HEAD/data/alphabets/french.quackle_alphabet
  - https://github.com/domino14/macondo/blob/HEAD/data/letterdistributions/french
  - https://github.com/jvc56/MAGPIE-DATA/blob/HEAD/data/letterdistributions/french.csv
  - https://github.com/kamilmielnik/scrabble-solver/blob/HEAD/packages/configs/src/languages/french.ts (frenchScrabble)
independent_sources: 6

scores:
  1: [A, E, I, L, N, O, R, S, T, U]
  2: [D, G, M]
  3: [B, C, P]
  4: [F, H, V]
  8: [J, Q]
  10: [K, W, X, Y, Z]

counts: {
  A: 9, B: 2, C: 2, D: 3, E: 15, F: 2, G: 2, H: 2, I: 8, J: 1, K: 1, L: 5, M: 3,
  N: 6, O: 6, P: 2, Q: 1, R: 6, S: 6, T: 6, U: 6, V: 2, W: 1, X: 1, Y: 1, Z: 1}
blanks: 2
totals: {tiles: 102, points: 197}

vowels: [A, E, I, O, U, Y]
spelling:
  marks: ignored
  replace: {œ: oe, æ: ae}
examples:
  Garçon: g a r c o n
  Œuf: o e u f
  Élève: e l e v e
  cœur: c o e u r
  Noël: n o e l
