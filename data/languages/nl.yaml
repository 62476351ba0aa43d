# yaml-language-server: $schema=../../schemas/table.schema.json
name: Dutch
source:
  - gtoal.com/wordgames/details/dutch ("Dutch Scrabble", current style)
  - cdot/Xanado editions/Nederlands_Scrabble.json
  - eehouse/xwords xwords4/dawg/Dutch/info.txt
  - Scrabble3D/4.0 ScrDefaults.qml langDutch
  - Scrabble3D/3.1 df_dutch.inc
  - wI2L/scrabbler cmd/distribution.go dutch
  - andy-k/wolges src/alphabets/dutch.txt
  - domino14/macondo data/letterdistributions/dutch
  - jvc56/MAGPIE-DATA data/letterdistributions/dutch.csv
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
