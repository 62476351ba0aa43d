# yaml-language-server: $schema=../../schemas/table.schema.json
name: Polish
source:
  - https://github.com/andy-k/wolges/blob/HEAD/src/alphabets/polish.txt
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Polski_Scrabble.json
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (polish)
  - https://github.com/quackle/quackle/blob/HEAD/data/alphabets/polish.quackle_alphabet
  - https://github.com/domino14/macondo/blob/HEAD/data/letterdistributions/polish
  - https://github.com/jvc56/MAGPIE-DATA/blob/HEAD/data/letterdistributions/polish.csv
  - https://github.com/kamilmielnik/scrabble-solver/blob/HEAD/packages/configs/src/languages/polish.ts (polishScrabble)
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
