# yaml-language-server: $schema=../../schemas/table.schema.json
name: Interlingue
source:
  - "Letter frequencies in the Hunspell dictionary of npm's dictionary-ie (licence: Apache-2.0)"
derived: "By lexiconia derive from index.dic in dictionary-ie, with --bag 100 --blanks 2 --top-score 10"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - A marked letter that has no tile is played without its marks (model-written).

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [A, E, I, N, O, R, S, T]
  2: [C, L, M, U]
  3: [D, P]
  4: [B, F, G, V]
  5: [H]
  8: [J, Q, X, Y]
  10: [K, W, Z]

# The bag. After changing a score or a count, update the totals.
counts: {A: 10, B: 1, C: 5, D: 3, E: 12, F: 1, G: 2, H: 1, I: 8, J: 1, K: 1, L: 4, M: 3, N: 7,
    O: 6, P: 3, Q: 1, R: 6, S: 7, T: 8, U: 3, V: 1, W: 1, X: 1, Y: 1, Z: 1}
blanks: 2
totals: {tiles: 100, points: 199}

# Check the order and the vowels: both may be guesses.
alphabet: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]
vowels: [A, E, I, O, U]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  soledí: s o l e d i
  lunedí: l u n e d i
  mardí: m a r d i
