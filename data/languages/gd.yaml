# yaml-language-server: $schema=../../schemas/table.schema.json
name: Scottish Gaelic (Scrabble3D)
source:
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langScottish)
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_scottish.inc
independent_sources: 1
caveat: One game's own set, not a published edition.

scores:
  1: [A, E, I, N, O, PH, R, S, SH]
  2: [BH, CH, D, DH, L, U]
  3: [B, C, G, M, T, TH]
  4: [NN]
  5: [À, F, FH, GH, MH]
  6: [È, Ì, Ò, P, Ù]
  8: [LL, RR]

counts: {
  A: 15, À: 1, B: 2, BH: 1, C: 3, CH: 3, D: 3, DH: 3, E: 10, È: 1, F: 1, FH: 1,
  G: 3, GH: 1, I: 11, Ì: 1, L: 3, LL: 1, M: 2, MH: 1, N: 4, NN: 1, O: 4, Ò: 1,
  P: 1, PH: 1, R: 4, RR: 1, S: 4, SH: 1, T: 3, TH: 3, U: 2, Ù: 1}
blanks: 2
totals: {tiles: 100, points: 207}

spelling:
  replace: {á: à, é: è, ó: ò}
house_rules:
  - The acute accents of the older spelling are played as today's grave ones (model-written).
omits: [H, J, K, Q, V, W, X, Y, Z]
examples:
  Taigh: t a i gh
  Uisge: u i s g e
  Gàidhlig: g à i dh l i g
  ceann: c e a nn
  mór: m ò r
