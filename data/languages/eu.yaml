# yaml-language-server: $schema=../../schemas/table.schema.json
name: Basque
source:
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/Basque/info.txt
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Basque_Scrabble.json
independent_sources: 2

scores:
  1: [A, E, I, N, O, T, U]
  2: [K, R]
  3: [D]
  4: [B, Z]
  5: [G, H, L, S]
  8: [J, M, P, RR, TS, TX, TZ]
  10: [F, X]

counts: {
  A: 14, B: 3, D: 4, E: 12, F: 1, G: 2, H: 2, I: 9, J: 1, K: 5, L: 2, M: 1,
  N: 8, O: 6, P: 1, R: 5, RR: 1, S: 2, T: 6, TS: 1, TX: 1, TZ: 1, U: 6, X: 1,
  Z: 3}
blanks: 2
totals: {tiles: 100, points: 233}

spelling:
  marks: ignored
house_rules:
  - Ñ is played as N, and other marks are dropped too (model-written).
omits: [C, Q, V, W, Y, Ç]
examples:
  Etxe: e tx e
  Lurra: l u rr a
  Mendi: m e n d i
  andereño: a n d e r e n o
