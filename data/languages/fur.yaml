# yaml-language-server: $schema=../../schemas/table.schema.json
name: Friulian
source:
  - "Letter frequencies in the Hunspell dictionary of npm's dictionary-fur (licence: GPL-2.0)"
derived: "By lexiconia derive from index.dic in dictionary-fur, with --bag 100 --blanks 2 --top-score 10"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - A marked letter that has no tile is played without its marks (model-written).
  - Letters that are too rare for a tile are played with a blank (model-written).

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [A, E, I, N, R, S, T]
  2: [C, L, O]
  3: [D, U]
  4: [F, M, P, V]
  5: [B, G]
  6: [J]
  8: [Ç, H, Z]

# The bag. After changing a score or a count, update the totals.
counts: {A: 10, B: 1, C: 4, Ç: 1, D: 3, E: 9, F: 2, G: 1, H: 1, I: 13, J: 1, L: 4, M: 3, N: 7,
    O: 6, P: 2, R: 7, S: 10, T: 6, U: 4, V: 2, Z: 1}
blanks: 2
totals: {tiles: 100, points: 187}

# Check the order and the vowels: both may be guesses.
alphabet: [A, B, C, Ç, D, E, F, G, H, I, J, L, M, N, O, P, R, S, T, U, V, Z]
vowels: [A, E, I, O, U]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored
  blank_only: [k, q, w, x, y]

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  furlan: f u r l a n
  Zenâr: z e n a r
  Avrîl: a v r i l
