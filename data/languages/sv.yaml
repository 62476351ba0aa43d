# yaml-language-server: $schema=../../schemas/table.schema.json
name: Swedish
source:
  - https://github.com/quackle/quackle/blob/HEAD/data/alphabets/swedish.quackle_alphabet
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Svenska_Scrabble.json
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/Swedish/info.txt
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langSwedish)
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_swedish.inc
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (swedish)
  - https://github.com/andy-k/wolges/blob/HEAD/src/alphabets/swedish.txt
independent_sources: 4

scores:
  1: [A, D, E, I, L, N, R, S, T]
  2: [G, H, K, M, O]
  3: [F, V, Ä]
  4: [B, P, U, Å, Ö]
  7: [J, Y]
  8: [C, X]
  10: [Z]

counts: {
  A: 8, B: 2, C: 1, D: 5, E: 7, F: 2, G: 3, H: 2, I: 5, J: 1, K: 3, L: 5, M: 3,
  N: 6, O: 5, P: 2, R: 8, S: 8, T: 8, U: 3, V: 2, X: 1, Y: 1, Z: 1, Å: 2, Ä: 2,
  Ö: 2}
blanks: 2
totals: {tiles: 100, points: 194}

alphabet: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, R, S, T, U, V, X, Y, Z, Å, Ä, Ö]
vowels: [A, E, I, O, U, Y, Å, Ä, Ö]
spelling:
  marks: ignored
  blank_only: [Q, W, Ü, Æ]
examples:
  Idé: i d e
  Sjö: s j ö
  crêpe: c r e p e
  pietà: p i e t a
  älg: ä l g
