# yaml-language-server: $schema=../../schemas/table.schema.json
name: Dutch
source:
  - http://www.gtoal.com/wordgames/details/dutch/ ("Dutch Scrabble", current style)
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Nederlands_Scrabble.json
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/Dutch/info.txt
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langDutch)
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_dutch.inc
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (dutch)
  - https://github.com/andy-k/wolges/blob/HEAD/src/alphabets/dutch.txt
  - https://github.com/domino14/macondo/blob/HEAD/data/letterdistributions/dutch
  - https://github.com/jvc56/MAGPIE-DATA/blob/HEAD/data/letterdistributions/dutch.csv
independent_sources: 5

scores:
  1: [A, E, I, N, O]
  2: [D, R, S, T]
  3: [B, G, K, L, M, P]
  4: [F, H, J, U, V, Z]
  5: [C, W]
  8: [X, Y]
  10: [Q]

counts: {
  A: 6, B: 2, C: 2, D: 5, E: 18, F: 2, G: 3, H: 2, I: 4, J: 2, K: 3, L: 3, M: 3,
  N: 10, O: 6, P: 2, Q: 1, R: 5, S: 5, T: 5, U: 3, V: 2, W: 2, X: 1, Y: 1, Z: 2}
blanks: 2
totals: {tiles: 102, points: 230}

spelling:
  marks: ignored
examples:
  Fiets: f i e t s
  ijsvrij: i j s v r i j
  café: c a f e
