# yaml-language-server: $schema=../../schemas/table.schema.json
name: Dazaga
source:
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/Dazaga/info.txt
independent_sources: 1

scores:
  1: [I, U]
  2: [A, E, K, M, N, O, R, T]
  3: [D, L, S]
  4: [C, G]
  5: [B, F, Ŋ, W, Y, Z]
  10: [H, J, P]

counts: {
  A: 9, B: 2, C: 3, D: 4, E: 5, F: 2, G: 3, H: 1, I: 15, J: 1, K: 5, L: 4, M: 5,
  N: 7, Ŋ: 2, O: 5, P: 1, R: 8, S: 4, T: 6, U: 13, W: 2, Y: 2, Z: 2}
blanks: 2
totals: {tiles: 113, points: 278}

alphabet: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, Ŋ, O, P, R, S, T, U, W, Y, Z]
spelling:
  marks: ignored
omits: [Q, V, X]
examples:
  Dazaga: d a z a g a
  Dazagada: d a z a g a d a
