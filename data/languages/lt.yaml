# yaml-language-server: $schema=../../schemas/table.schema.json
name: Lithuanian
source:
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (lithuanian)
independent_sources: 1
caveat: Two different tables circulate; which is sold is unknown.

scores:
  1: [A, E, I, K, N, O, R, S, T, U]
  2: [B, D, L, M]
  3: [P]
  4: [Ė, G, J, V]
  5: [Y, Š]
  6: [Ų, Ž]
  8: [Ą, Č, Į, Ū]
  10: [C, Ę, F, H, Z]

counts: {
  A: 12, Ą: 1, B: 1, C: 1, Č: 1, D: 3, E: 5, Ę: 1, Ė: 2, F: 1, G: 2, H: 1,
  I: 13, Į: 1, Y: 1, J: 2, K: 4, L: 3, M: 3, N: 5, O: 6, P: 3, R: 5, S: 8, Š: 1,
  T: 6, U: 4, Ų: 1, Ū: 1, V: 2, Z: 1, Ž: 1}
blanks: 2
totals: {tiles: 104, points: 233}

alphabet: [A, Ą, B, C, Č, D, E, Ę, Ė, F, G, H, I, Į, Y, J, K, L, M, N, O, P, R, S, Š, T, U, Ų,
  Ū, V, Z, Ž]
vowels: [A, Ą, E, Ę, Ė, I, Į, Y, O, U, Ų, Ū]
omits: [Q, W, X]
examples:
  Saulė: s a u l ė
  Ąžuolas: ą ž u o l a s
  ĖRIUKAS: ė r i u k a s
