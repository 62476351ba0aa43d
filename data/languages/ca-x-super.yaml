# yaml-language-server: $schema=../../schemas/table.schema.json
name: Catalan (Super)
source:
  - https://github.com/andy-k/wolges/blob/HEAD/src/alphabets/super_catalan.txt
independent_sources: 1

scores:
  1: [A, E, I, L, N, O, R, S, T, U]
  2: [C, D, M]
  3: [B, G, P]
  4: [F, V]
  8: [H, J, QU, Z]
  10: [NY, X]
  12: [Ç]
  15: [L·L]

counts: {
  A: 25, B: 3, C: 5, Ç: 2, D: 5, E: 27, F: 2, G: 3, H: 2, I: 17, J: 2, L: 8,
  L·L: 1, M: 7, N: 12, NY: 2, O: 10, P: 3, QU: 2, R: 16, S: 19, T: 10, U: 6,
  V: 2, X: 2, Z: 2}
blanks: 5
totals: {tiles: 200, points: 370}

spelling:
  marks: ignored
  replace: {l.l: l·l, l•l: l·l, l‧l: l·l}
omits: [K, Q, W, Y]
examples:
  Col·legi: c o l·l e g i
  Anys: a ny s
  Aquí: a qu i
