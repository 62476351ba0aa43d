# yaml-language-server: $schema=../../schemas/table.schema.json
name: German (before 1989-90)
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
  - A copy of https://fr.wikipedia.org/wiki/Lettres_du_Scrabble
independent_sources: 1

scores:
  1: [A, D, E, I, N, R, S, U]
  2: [C, G, H, L, O, T, W]
  3: [B, F, K, M, Z]
  4: [P, V]
  5: [Ü]
  6: [Ä, J]
  8: [Ö, X]
  10: [Q, Y]

counts: {
  A: 6, Ä: 1, B: 2, C: 4, D: 6, E: 16, F: 3, G: 3, H: 5, I: 9, J: 1, K: 2, L: 4,
  M: 4, N: 10, O: 4, Ö: 1, P: 1, Q: 1, R: 7, S: 8, T: 5, U: 6, Ü: 1, V: 1, W: 2,
  X: 1, Y: 1, Z: 2}
blanks: 2
totals: {tiles: 119, points: 222}

spelling:
  marks: ignored
  replace: {ß: ss}
  nouns: capitalised
examples:
  Straße: s t r a s s e
  Müde: m ü d e
  Größe: g r ö s s e
