# yaml-language-server: $schema=../../schemas/table.schema.json
name: Latin
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Latin_Scrabble.json
independent_sources: 1
caveat: No U tile.

scores:
  1: [A, E, I, O, R, S, T, V]
  2: [C, D, L, M, N]
  3: [Q]
  4: [B, G, P, X]
  8: [F, H]

counts: {
  A: 9, B: 2, C: 4, D: 3, E: 12, F: 1, G: 2, H: 1, I: 9, L: 3, M: 4, N: 4, O: 5,
  P: 2, Q: 3, R: 7, S: 8, T: 8, V: 9, X: 2}
blanks: 2
totals: {tiles: 100, points: 160}

spelling:
  marks: ignored
  replace: {u: v, j: i, æ: ae, œ: oe}
house_rules:
  - U is played as V and J as I, as in inscriptions. Marks of length are dropped, and æ and œ are two tiles (model-written).
omits: [K, W, Y, Z]
examples:
  Roma: r o m a
  Veritas: v e r i t a s
  Rex: r e x
  aqua: a q v a
  Jūlius: i v l i v s
