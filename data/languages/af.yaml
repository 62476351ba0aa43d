# yaml-language-server: $schema=../../schemas/table.schema.json
name: Afrikaans
source:
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (afrikaans)
  - A copy of https://fr.wikipedia.org/wiki/Lettres_du_Scrabble
independent_sources: 1

scores:
  1: [A, D, E, I, N, O, R, S, T]
  2: [G, H, L]
  3: [K, W]
  4: [M, U, Y]
  5: [P, V]
  8: [B, F]
  10: [J]

counts: {
  A: 9, B: 1, D: 6, E: 16, F: 1, G: 4, H: 3, I: 8, J: 1, K: 3, L: 3, M: 2, N: 8,
  O: 6, P: 2, R: 6, S: 6, T: 6, U: 2, V: 2, W: 3, Y: 2}
blanks: 2
totals: {tiles: 102, points: 179}

spelling:
  marks: ignored
  blank_only: [X, Z]
house_rules:
  - Accents are dropped, as in the language's crosswords (model-written).
omits: [C, Q]
examples:
  Water: w a t e r
  Vriend: v r i e n d
  Sleutel: s l e u t e l
  môre: m o r e
  geëet: g e e e t
