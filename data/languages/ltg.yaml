# yaml-language-server: $schema=../../schemas/table.schema.json
name: Latgalian
source:
  - "Letter frequencies in the Hunspell dictionary of npm's dictionary-ltg, by Janis Eisaks (licence: LGPL-2.1)"
derived: "By lexiconia derive from index.dic in dictionary-ltg, with --bag 100 --blanks 2 --top-score 10"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - A marked letter that has no tile is played without its marks (model-written).

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [A, E, I, M, N, O, R, S, T, U]
  2: [D, Ī, J, K, L, P, Ū]
  3: [V, Y, Z]
  4: [Ā, B, C, G, Š]
  5: [Ļ]
  7: [Ē]
  8: [Č, Ņ, Ž]
  10: [F, Ģ, H, Ķ, Ō]

# The bag. After changing a score or a count, update the totals.
# Racks can hardly play Ģ or Ķ, so that is left to the blanks.
counts: {A: 11, Ā: 1, B: 1, C: 1, Č: 1, D: 3, E: 5, Ē: 1, F: 1, G: 2, Ģ: 0, H: 1, I: 8, Ī: 3,
    J: 3, K: 3, Ķ: 0, L: 2, Ļ: 1, M: 4, N: 4, Ņ: 1, O: 5, Ō: 1, P: 3, R: 4, S: 6, Š: 1, T: 5,
    U: 6, Ū: 3, V: 2, Y: 2, Z: 2, Ž: 1}
blanks: 2
totals: {tiles: 100, points: 206}

# Check the order and the vowels: both may be guesses.
alphabet: [A, Ā, B, C, Č, D, E, Ē, F, G, Ģ, H, I, Ī, J, K, Ķ, L, Ļ, M, N, Ņ, O, Ō, P, R, S, Š,
    T, U, Ū, V, Y, Z, Ž]
vowels: [A, Ā, E, Ē, I, Ī, O, Ō, U, Ū, Y]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  latgalīšu: l a t g a l ī š u
  svātdīne: s v ā t d ī n e
  pyrmūdīne: p y r m ū d ī n e
