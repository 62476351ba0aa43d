# yaml-language-server: $schema=../../schemas/table.schema.json
name: Romanian (table in later Wikipedia copies)
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (romanian)
independent_sources: 1
caveat: The other table in circulation.

scores:
  1: [A, C, E, I, L, N, R, S, T, U]
  2: [O, P]
  3: [D]
  4: [F, M, V]
  5: [B]
  6: [G]
  8: [H, Z]
  10: [J, X]

counts: {
  A: 10, B: 2, C: 5, D: 4, E: 9, F: 2, G: 2, H: 1, I: 11, J: 1, L: 5, M: 3,
  N: 6, O: 5, P: 4, R: 6, S: 6, T: 7, U: 5, V: 2, X: 1, Z: 1}
blanks: 2
totals: {tiles: 100, points: 186}

spelling:
  marks: ignored
omits: [K, Q, W, Y]
examples:
  Țară: t a r a
  Școală: s c o a l a
  băț: b a t
