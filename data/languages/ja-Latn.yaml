# yaml-language-server: $schema=../../schemas/table.schema.json
name: Japanese (romaji)
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
independent_sources: 1
caveat: Has a hyphen tile.

scores:
  1: [A, I, N, O, U]
  2: [E, H, K, R, S, T]
  3: [M, "-"]
  4: [G, Y]
  5: [B, D]
  6: [J, Z]
  8: [F, P, W]
  10: [C]

counts: {
  A: 12, B: 2, C: 1, D: 2, E: 5, F: 1, G: 2, H: 4, I: 11, J: 1, K: 6, M: 3,
  N: 7, O: 10, P: 1, R: 4, S: 6, T: 4, U: 12, W: 1, Y: 2, Z: 1, "-": 2}
blanks: 2
totals: {tiles: 102, points: 207}

examples:
  Sakura: s a k u r a
  Ra-men: r a - m e n
  Sashimi: s a s h i m i
