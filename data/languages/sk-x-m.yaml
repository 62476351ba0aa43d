# yaml-language-server: $schema=../../schemas/table.schema.json
name: Slovak (110 tiles)
source:
  - https://hramescrabble.sk/pravidla/pismena.html (Slovak Scrabble association, "slovenský m", 110 tiles)
independent_sources: 1
caveat: The set now in shops, by the Slovak association.

scores:
  1: [A, E, I, N, O, S, T, V]
  2: [Á, B, D, J, K, L, M, P, R, U, Y, Z]
  3: [C, Č, É, H, Í, Š, Ú, Ý, Ž]
  4: [Ť]
  5: [Ľ]
  6: [F, G]
  7: [Ň, Ô]
  8: [Ä, Ď, Ó]
  9: [Ĺ, Ŕ, X]

counts: {
  A: 9, Á: 2, Ä: 1, B: 2, C: 1, Č: 1, D: 3, Ď: 1, E: 8, É: 1, F: 1, G: 1, H: 1,
  I: 6, Í: 1, J: 2, K: 4, L: 4, Ĺ: 1, Ľ: 1, M: 3, N: 5, Ň: 1, O: 10, Ó: 1, Ô: 1,
  P: 3, R: 5, Ŕ: 1, S: 5, Š: 1, T: 4, Ť: 1, U: 3, Ú: 1, V: 5, X: 1, Y: 2, Ý: 1,
  Z: 2, Ž: 1}
blanks: 2
totals: {tiles: 110, points: 235}

vowels: [A, Á, Ä, E, É, I, Í, O, Ó, Ô, U, Ú, Y, Ý]
omits: [Q, W]
examples:
  Kôň: k ô ň
  Ľad: ľ a d
  mäso: m ä s o
