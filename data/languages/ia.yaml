# yaml-language-server: $schema=../../schemas/table.schema.json
name: Interlingua
source:
  - "Letter frequencies in the Hunspell dictionary of npm's dictionary-ia (licence: GPL-3.0)"
derived: "By lexiconia derive from index.dic in dictionary-ia, with --bag 100 --blanks 2 --top-score 10"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - A marked letter that has no tile is played without its marks (model-written).

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [A, E, I, N, O, R, S, T]
  2: [C, L, M, P]
  3: [D, U]
  4: [B, G, H, V]
  5: [F, Y]
  8: [J, K, Q, X, Z]
  10: [W]

# The bag. After changing a score or a count, update the totals.
counts: {A: 11, B: 1, C: 5, D: 2, E: 9, F: 1, G: 2, H: 2, I: 8, J: 1, K: 1, L: 4, M: 3, N: 5,
    O: 9, P: 3, Q: 1, R: 6, S: 9, T: 7, U: 3, V: 1, W: 1, X: 1, Y: 1, Z: 1}
blanks: 2
totals: {tiles: 100, points: 193}

# Check the order and the vowels: both may be guesses.
alphabet: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]
vowels: [A, E, I, O, U, Y]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  dominica: d o m i n i c a
  lunedi: l u n e d i
  martedi: m a r t e d i
