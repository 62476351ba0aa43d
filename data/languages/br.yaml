# yaml-language-server: $schema=../../schemas/table.schema.json
name: Breton
source:
  - "Letter frequencies in the Hunspell dictionary of Debian's hunspell-br, by An Drouizig (licence: LGPL-2.1+, MPL-1.1, GPL-2+)"
derived: "By lexiconia derive from br_FR.dic, with --bag 100 --blanks 2 --top-score 10"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - A marked letter that has no tile is played without its marks (model-written).
  - Each sign that people type for the apostrophe is played as one (model-written).
  - Letters that are too rare for a tile are played with a blank (model-written).

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [A, E, I, N, O, R, T]
  2: [D, G, L, U, Z]
  3: [K, S, V]
  4: ["C'H", F, J, M, P]
  5: [B, H, Ñ]
  7: [W]
  8: [CH]
  10: [Y]
# Set aside as too rare: c

# The bag. After changing a score or a count, update the totals.
counts: {A: 9, B: 1, CH: 1, "C'H": 2, D: 4, E: 12, F: 2, G: 4, H: 1, I: 8, J: 2, K: 3, L: 4,
    M: 2, N: 7, Ñ: 1, O: 7, P: 2, R: 6, S: 3, T: 6, U: 4, V: 2, W: 1, Y: 1, Z: 3}
blanks: 2
totals: {tiles: 100, points: 197}

# Check the order and the vowels: both may be guesses.
alphabet: [A, B, CH, "C'H", D, E, F, G, H, I, J, K, L, M, N, Ñ, O, P, R, S, T, U, V, W, Y, Z]
vowels: [A, E, I, O, U]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored
  replace: {"`": "'", "´": "'", ʻ: "'", "‘": "'"}
  blank_only: [x]

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  brezhoneg: b r e z h o n e g
  Mercʼher: "m e r c'h e r"
  ched: ch e d
