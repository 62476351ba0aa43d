# yaml-language-server: $schema=../../schemas/table.schema.json
name: Polish
source:
  - andy-k/wolges src/alphabets/polish.txt
  - cdot/Xanado editions/Polski_Scrabble.json
  - wI2L/scrabbler cmd/distribution.go polish
  - quackle/quackle data/alphabets/polish.quackle_alphabet
  - domino14/macondo data/letterdistributions/polish
  - jvc56/MAGPIE-DATA data/letterdistributions/polish.csv
  - kamilmielnik/scrabble-solver packages/configs/src/languages/polish.ts polishScrabble
independent_sources: 4
caveat: Some public copies have K=3 or swap Ź and Ż; this is the majority table.

scores:
  1: [A, E, I, N, O, R, S, W, Z]
  2: [C, D, K, L, M, P, T, Y]
  3: [B, G, H, J, Ł, U]
  5: [Ą, Ę, F, Ó, Ś, Ż]
  6: [Ć]
  7: [Ń]
  9: [Ź]

counts: {
  A: 9, Ą: 1, B: 2, C: 3, Ć: 1, D: 3, E: 7, Ę: 1, F: 1, G: 2, H: 2, I: 8, J: 2,
  K: 3, L: 3, Ł: 2, M: 3, N: 5, Ń: 1, O: 6, Ó: 1, P: 3, R: 4, S: 4, Ś: 1, T: 3,
  U: 2, W: 4, Y: 4, Z: 5, Ź: 1, Ż: 1}
blanks: 2
totals: {tiles: 100, points: 190}

alphabet: [A, Ą, B, C, Ć, D, E, Ę, F, G, H, I, J, K, L, Ł, M, N, Ń, O, Ó, P, R, S, Ś, T, U, W,
  Y, Z, Ź, Ż]
vowels: [A, Ą, E, Ę, I, O, Ó, U, Y]
omits: [Q, V, X]
examples:
  Łódź: ł ó d ź = 19  # the scores guard against swapping ź and ż
  Żuk: ż u k = 10
  szczęście: s z c z ę ś c i e
