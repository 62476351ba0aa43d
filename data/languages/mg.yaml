# yaml-language-server: $schema=../../schemas/table.schema.json
name: Malagasy
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Malagasy_Scrabble.json
independent_sources: 1

scores:
  1: [A, E, I, K, N, O, S, T, Y]
  2: [F, M, V]
  3: [D, L]
  4: [B, P]
  6: [H, J, R, Z]
  10: [G]

counts: {
  A: 20, B: 2, D: 2, E: 4, F: 2, G: 1, H: 1, I: 11, J: 1, K: 5, L: 2, M: 2,
  N: 13, O: 14, P: 2, R: 1, S: 4, T: 6, V: 2, Y: 4, Z: 1}
blanks: 2
totals: {tiles: 102, points: 155}

vowels: [A, E, I, O, Y]
spelling:
  marks: ignored
house_rules:
  - Accents are dropped, as everyday writing mostly does (model-written).
omits: [C, Q, U, W, X]
examples:
  Rano: r a n o
  Tanana: t a n a n a
  Fitiavana: f i t i a v a n a
  tanàna: t a n a n a
