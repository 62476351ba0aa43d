# yaml-language-server: $schema=../../schemas/table.schema.json
name: Manx
source:
  - "Letter frequencies in the Hunspell dictionary of Debian's myspell-gv, by Alastair McKinstry (licence: GPL-3)"
derived: "By lexiconia derive from gv_GB.dic, with --bag 100 --blanks 2 --top-score 10"
caveat: Not a published edition. No native speaker has reviewed it.
# Ç is played as C, after https://kiwix.casplantje.nl/wikibooks_en_all_maxi_2020-04/A/Manx/Abbyrlhit_as_Coraaghey
house_rules:
  - A marked letter that has no tile is played without its marks (model-written).
  - Letters that are too rare for a tile are played with a blank (model-written).

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [A, E, H, I, N, O, R]
  2: [G, L, S, T, Y]
  3: [C, D]
  4: [B, M, U]
  5: [K, P]
  6: [F, V]
  7: [J]
  8: [W]
  10: [Q]

# The bag. After changing a score or a count, update the totals.
counts: {A: 11, B: 2, C: 3, D: 3, E: 11, F: 1, G: 5, H: 6, I: 6, J: 1, K: 1, L: 6, M: 2, N: 6,
    O: 6, P: 1, Q: 1, R: 7, S: 5, T: 5, U: 2, V: 1, W: 1, Y: 5}
blanks: 2
totals: {tiles: 100, points: 194}

# Check the order and the vowels: both may be guesses.
alphabet: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, Y]
vowels: [A, E, I, O, U, Y]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored
  blank_only: [x, z]

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  Gaelg: g a e l g
  Jedoonee: j e d o o n e e
  Jelhein: j e l h e i n
