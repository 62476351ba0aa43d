# yaml-language-server: $schema=../../schemas/table.schema.json
name: Occitan
source:
  - "Letter frequencies in the Hunspell dictionary of Debian's hunspell-oc, by Bruno Gallart and others (licence: GPL-2+)"
derived: "By lexiconia derive from oc_FR.dic, with --bag 100 --blanks 2 --top-score 10"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - A marked letter that has no tile is played without its marks (model-written).
  - A ligature that has no tile is played as its letters (model-written).
  - A middle dot takes no tile (model-written).
  - Letters that are too rare for a tile are played with a blank (model-written).

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [A, E, I, N, R, S, T]
  2: [C, D, L, O]
  3: [M, U]
  4: [B, G, P, V]
  5: [F, H]
  8: [Ç, J, Q, Z]
  10: [X]

# The bag. After changing a score or a count, update the totals.
counts: {A: 15, B: 2, C: 4, Ç: 1, D: 3, E: 10, F: 1, G: 2, H: 1, I: 7, J: 1, L: 4, M: 3, N: 6,
    O: 6, P: 2, Q: 1, R: 8, S: 8, T: 6, U: 3, V: 2, X: 1, Z: 1}
blanks: 2
totals: {tiles: 100, points: 196}

# Check the order and the vowels: both may be guesses.
alphabet: [A, B, C, Ç, D, E, F, G, H, I, J, L, M, N, O, P, Q, R, S, T, U, V, X, Z]
vowels: [A, E, I, O, U]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored
  ignore: ["·"]
  replace: {æ: ae}
  blank_only: [k, w, y]

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  occitan: o c c i t a n
  dimècres: d i m e c r e s
  dijòus: d i j o u s
