# yaml-language-server: $schema=../../schemas/table.schema.json
name: Tudaga
source:
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/Tudaga/info.txt
independent_sources: 1

scores:
  1: [A, I, U]
  2: [D, N, O, R]
  3: [E, K, T, Y]
  4: [B, G, H, L, M, S]
  5: [Č]
  10: [NJ, Ŋ, P, W, Z]

counts: {
  A: 11, B: 3, Č: 2, D: 7, E: 4, G: 3, H: 3, I: 13, K: 4, L: 3, M: 3, N: 8,
  NJ: 1, Ŋ: 1, O: 9, P: 1, R: 6, S: 3, T: 4, U: 15, W: 1, Y: 4, Z: 1}
blanks: 2
totals: {tiles: 112, points: 279}

alphabet: [A, B, Č, D, E, G, H, I, K, L, M, N, NJ, Ŋ, O, P, R, S, T, U, W, Y, Z]
omits: [C, F, J, Q, V, X]
examples:
  Tudaga: t u d a g a
  Tibesti: t i b e s t i
