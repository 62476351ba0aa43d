# yaml-language-server: $schema=../../schemas/table.schema.json
name: Czech
source:
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/Czech/info.txt
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Čeština_Scrabble.json
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
independent_sources: 2

scores:
  1: [A, D, E, I, K, L, N, O, P, R, S, T, V]
  2: [Á, C, H, Í, J, M, U, Y, Z]
  3: [B, É, Ě]
  4: [Č, Ř, Š, Ů, Ý, Ž]
  5: [F, G, Ú]
  6: [Ň]
  7: [Ó, Ť]
  8: [Ď]
  10: [X]

counts: {
  A: 5, Á: 2, B: 2, C: 3, Č: 1, D: 3, Ď: 1, E: 5, É: 2, Ě: 2, F: 1, G: 1, H: 3,
  I: 4, Í: 3, J: 2, K: 3, L: 3, M: 3, N: 5, Ň: 1, O: 6, Ó: 1, P: 3, R: 3, Ř: 2,
  S: 4, Š: 2, T: 4, Ť: 1, U: 3, Ú: 1, Ů: 1, V: 4, X: 1, Y: 2, Ý: 2, Z: 2, Ž: 1}
blanks: 2
totals: {tiles: 100, points: 205}

vowels: [A, Á, E, É, Ě, I, Í, O, Ó, U, Ú, Ů, Y, Ý]
omits: [Q, W]
examples:
  Řeka: ř e k a
  Příliš: p ř í l i š
  kůň: k ů ň
  chléb: c h l é b
  ucho: u c h o
