# yaml-language-server: $schema=../../schemas/table.schema.json
name: Old English
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
independent_sources: 1
caveat: Scores only.

scores:
  1: [A, D, E, G, H, I, L, N, O, R, S]
  2: [F, M, T, W]
  3: [Æ, C, U]
  4: [Ð, Þ, Y]
  5: [B]
  8: [P]
  10: [X]

alphabet: [A, Æ, B, C, D, Ð, E, F, G, H, I, L, M, N, O, P, R, S, T, Þ, U, W, X, Y]
vowels: [A, Æ, E, I, O, U, Y]
omits: [J, K, Q, V, Z]
examples:
  Cyning: c y n i n g
  Eorðe: e o r ð e
  Þæt: þ æ t
