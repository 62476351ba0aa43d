# yaml-language-server: $schema=../../schemas/table.schema.json
name: Esperanto
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Esperanto_Scrabble.json
independent_sources: 1

scores:
  1: [A, E, I, L, N, O, R, S, T, U]
  2: [D, J, K, M, P]
  3: [F, G, Ĝ, V]
  4: [B, C, Ĉ, Ŝ]
  5: [Z]
  8: [H, Ŭ]
  10: [Ĥ, Ĵ]

counts: {
  A: 8, B: 2, C: 1, Ĉ: 2, D: 3, E: 8, F: 2, G: 2, Ĝ: 2, H: 1, Ĥ: 1, I: 8, J: 3,
  Ĵ: 1, K: 4, L: 4, M: 4, N: 6, O: 8, P: 3, R: 6, S: 6, Ŝ: 1, T: 4, U: 4, Ŭ: 1,
  V: 2, Z: 1}
blanks: 2
totals: {tiles: 100, points: 185}

spelling:
  replace: {cx: ĉ, gx: ĝ, hx: ĥ, jx: ĵ, sx: ŝ, ux: ŭ}
house_rules:
  - A letter that is typed with x, as in cx for ĉ, is played as the marked tile (model-written).
omits: [Q, W, X, Y]
examples:
  Ŝipo: ŝ i p o
  Saluton: s a l u t o n
  Ĉiuĵaŭde: ĉ i u ĵ a ŭ d e
  eĥo: e ĥ o
  sxipo: ŝ i p o
