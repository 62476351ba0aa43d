# yaml-language-server: $schema=../../schemas/table.schema.json
name: Upper Sorbian
source:
  - "Letter frequencies in the dictionary of Debian's aspell-hsb, by Eduard Werner (licence: GPL-2+)"
derived: "By lexiconia derive from hsb.dic, with --bag 100 --blanks 2 --top-score 10"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - A marked letter that has no tile is played without its marks (model-written).
  - Letters that are too rare for a tile are played with a blank (model-written).

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [A, E, I, J, M, N, O, R, U, W]
  2: [K, L, P, S, T]
  3: [C, Ć, D, Y]
  4: [B, Ě, H, Ł, Š, Z]
  5: [Č, CH, Ž]
  6: [Ó]
  7: [Ř]
  8: [DŹ, F, G, Ń]

# The bag. After changing a score or a count, update the totals.
counts: {A: 9, B: 1, C: 2, Č: 1, Ć: 2, D: 2, DŹ: 1, E: 7, Ě: 1, F: 1, G: 1, H: 1, CH: 1, I: 5,
    J: 5, K: 4, Ł: 1, L: 2, M: 4, N: 6, Ń: 1, O: 8, Ó: 1, P: 3, R: 4, Ř: 1, S: 3, Š: 1, T: 4,
    U: 4, W: 6, Y: 2, Z: 2, Ž: 1}
blanks: 2
totals: {tiles: 100, points: 202}

# Check the order and the vowels: both may be guesses.
alphabet: [A, B, C, Č, Ć, D, DŹ, E, Ě, F, G, H, CH, I, J, K, Ł, L, M, N, Ń, O, Ó, P, R, Ř, S, Š,
    T, U, W, Y, Z, Ž]
vowels: [A, E, Ě, I, O, Ó, U, Y]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored
  blank_only: [q, v, x]

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  njedźela: n j e dź e l a
  chcu: ch c u
  póndźela: p ó n dź e l a
