# yaml-language-server: $schema=../../schemas/table.schema.json
name: Malay
source:
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (malay)
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Melayu_Scrabble.json
independent_sources: 1

scores:
  1: [A, E, I, K, M, N, R, T, U]
  2: [L, S]
  3: [B, D, G]
  4: [H, O, P]
  5: [J, Y]
  8: [C, W]
  10: [F, Z]

counts: {
  A: 19, B: 3, C: 1, D: 3, E: 7, F: 1, G: 4, H: 2, I: 7, J: 1, K: 6, L: 4, M: 5,
  N: 8, O: 2, P: 2, R: 5, S: 4, T: 5, U: 6, W: 1, Y: 1, Z: 1}
blanks: 2
totals: {tiles: 100, points: 184}

omits: [Q, V, X]
examples:
  Rumah: r u m a h
  Kucing: k u c i n g
  Jakarta: j a k a r t a
