# yaml-language-server: $schema=../../schemas/table.schema.json
name: Swahili
source:
  - "Letter frequencies in the Hunspell dictionary of Debian's hunspell-sw, by Jason M Githeko (licence: LGPL-2.1+)"
derived: "By lexiconia derive from sw_TZ.dic, with --bag 100 --blanks 2 --top-score 10"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - A marked letter that has no tile is played without its marks (model-written).
  - "The apostrophe of ng' takes no tile (model-written)."

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [A, E, I, K, M, N, U]
  2: [O, T, W]
  3: [H, L, S]
  4: [B, D, G, P, R, Z]
  5: [F, J]
  6: [Y]
  7: [V]
  8: [CH]
# Set aside as too rare: c

# The bag. After changing a score or a count, update the totals.
counts: {A: 18, B: 2, CH: 1, D: 2, E: 6, F: 1, G: 2, H: 3, I: 13, J: 1, K: 5, L: 3, M: 5, N: 6,
    O: 5, P: 2, R: 2, S: 3, T: 4, U: 7, V: 1, W: 3, Y: 1, Z: 2}
blanks: 2
totals: {tiles: 100, points: 190}

# Check the order and the vowels: both may be guesses.
alphabet: [A, B, CH, D, E, F, G, H, I, J, K, L, M, N, O, P, R, S, T, U, V, W, Y, Z]
vowels: [A, E, I, O, U]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored
  replace: {"ng'": ng, "ng`": ng, ngʼ: ng, "ng‘": ng, "ng’": ng}

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  Kiswahili: k i s w a h i l i
  Machi: m a ch i
  Jumapili: j u m a p i l i
