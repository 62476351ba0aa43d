# yaml-language-server: $schema=../../schemas/table.schema.json
name: Scottish Gaelic (2023)
source:
  - https://github.com/sztupy/eliot-emscripten/blob/HEAD/dictionaries/gd_letters.txt
independent_sources: 1
caveat: The licensed edition of 2023. It has an H tile, and no digraphs.

scores:
  1: [A, D, E, H, I, R, S]
  2: [B, C, G, L, M, N, O]
  3: [U]
  4: [À, F, T]
  6: [È, Ù]
  8: [Ì, Ò, P]

counts: {
  A: 12, À: 2, B: 4, C: 4, D: 5, E: 6, È: 2, F: 2, G: 4, H: 12, I: 9, Ì: 1, L: 4,
  M: 4, N: 4, O: 4, Ò: 1, P: 1, R: 5, S: 4, T: 3, U: 3, Ù: 2}
blanks: 2
totals: {tiles: 100, points: 194}

spelling:
  replace: {á: à, é: è, ó: ò}
house_rules:
  - The acute accents of the older spelling are played as today's grave ones (model-written).
omits: [J, K, Q, V, W, X, Y, Z]
examples:
  Taigh: t a i g h
  Gàidhlig: g à i d h l i g
  mór: m ò r
