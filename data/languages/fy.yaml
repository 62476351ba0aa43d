# yaml-language-server: $schema=../../schemas/table.schema.json
name: Western Frisian
source:
  - "Letter frequencies in the Hunspell dictionary of npm's dictionary-fy (licence: GPL-3.0)"
derived: "By lexiconia derive from index.dic in dictionary-fy, with --bag 100 --blanks 2 --top-score 10"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - A marked letter that has no tile is played without its marks (model-written).
omits: [Q, X]

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [A, E, I, N, R, S, T]
  2: [D, K, L, O]
  3: [J, P, U]
  4: [B, F, G, H, M]
  5: [Y, W]
  7: [C]
  8: [V, Z]
# Set aside as too rare: x q

# The bag. After changing a score or a count, update the totals.
counts: {A: 6, B: 2, C: 1, D: 4, E: 16, F: 2, G: 2, H: 2, I: 6, Y: 1, J: 2, K: 5, L: 4, M: 2,
    N: 7, O: 5, P: 3, R: 7, S: 7, T: 8, U: 3, V: 1, W: 1, Z: 1}
blanks: 2
totals: {tiles: 100, points: 190}

# Check the order and the vowels: both may be guesses.
alphabet: [A, B, C, D, E, F, G, H, I, Y, J, K, L, M, N, O, P, R, S, T, U, V, W, Z]
vowels: [A, E, I, Y, O, U]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  Frysk: f r y s k
  snein: s n e i n
  moandei: m o a n d e i
