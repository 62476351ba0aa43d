# yaml-language-server: $schema=../../schemas/table.schema.json
name: Galician
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
independent_sources: 1
caveat: The source lists no blanks.

scores:
  1: [A, C, E, I, L, N, O, R, S, T]
  2: [D, U]
  3: [B, M, P]
  4: [G, V]
  5: [F, H, X]
  6: [Z]
  7: [Ñ, Q]
  8: [K]
  9: [W, Y]
  10: [J]

counts: {
  A: 12, B: 2, C: 5, D: 3, E: 10, F: 1, G: 2, H: 1, I: 6, J: 1, K: 1, L: 6,
  M: 4, N: 6, Ñ: 1, O: 9, P: 2, Q: 1, R: 8, S: 7, T: 4, U: 3, V: 1, W: 1, X: 1,
  Y: 1, Z: 1}
totals: {tiles: 100, points: 192}

spelling:
  marks: ignored
house_rules:
  - Stress accents and diaereses are dropped, as in the Spanish edition (model-written).
examples:
  Auga: a u g a
  Xente: x e n t e
  Viño: v i ñ o
  canción: c a n c i o n
