# yaml-language-server: $schema=../../schemas/table.schema.json
name: Catalan
source:
  - https://github.com/andy-k/wolges/blob/HEAD/src/alphabets/catalan.txt
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/Catalan/info.txt
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langCatalan)
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_catalan.inc
  - https://github.com/domino14/macondo/blob/HEAD/data/letterdistributions/catalan
  - https://github.com/jvc56/MAGPIE-DATA/blob/HEAD/data/letterdistributions/catalan.csv
independent_sources: 3

scores:
  1: [A, E, I, L, N, O, R, S, T, U]
  2: [C, D, M]
  3: [B, G, P]
  4: [F, V]
  8: [H, J, QU, Z]
  10: [Ç, L·L, NY, X]

counts: {
  A: 12, B: 2, C: 3, Ç: 1, D: 3, E: 13, F: 1, G: 2, H: 1, I: 8, J: 1, L: 4,
  L·L: 1, M: 3, N: 6, NY: 1, O: 5, P: 2, QU: 1, R: 8, S: 8, T: 5, U: 4, V: 1,
  X: 1, Z: 1}
blanks: 2
totals: {tiles: 100, points: 189}

spelling:
  marks: ignored
  replace: {l.l: l·l, l•l: l·l, l‧l: l·l}
omits: [K, Q, W, Y]
examples:
  Col·legi: c o l·l e g i
  Anys: a ny s
  Aquí: a qu i
  col.legi: c o l·l e g i
  lluna: l l u n a
