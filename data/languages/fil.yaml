# yaml-language-server: $schema=../../schemas/table.schema.json
name: Filipino
aliases: [tl]
source:
  - Letter frequencies in wordfreq 3.1.1
derived: "By lexiconia derive from wordfreq 3.1.1, with --bag 100 --blanks 2 --top-score 10"
caveat: "Not a published edition. It has the 28 letters of the modern alphabet, with Ñ and NG."

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [A, I, L, N, O, S, T]
  2: [E, G, K, M, NG, P, U]
  3: [B, R, Y]
  4: [D, H, W]
  5: [C]
  8: [F, V]
  10: [J, Ñ, Q, X, Z]

# The bag. After changing a score or a count, update the totals.
counts: {A: 20, B: 2, C: 1, D: 2, E: 3, F: 1, G: 3, H: 2, I: 8, J: 1, K: 4, L: 4, M: 4, N: 7,
    Ñ: 1, NG: 3, O: 5, P: 4, Q: 1, R: 3, S: 5, T: 5, U: 3, V: 1, W: 1, X: 1, Y: 2, Z: 1}
blanks: 2
totals: {tiles: 100, points: 214}

# Check the order and the vowels: both may be guesses.
alphabet: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, Ñ, NG, O, P, Q, R, S, T, U, V, W, X, Y, Z]
vowels: [A, E, I, O, U]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  Mabuhay: m a b u h a y
  Ngayón: ng a y o n
  Niño: n i ñ o
