# yaml-language-server: $schema=../../schemas/table.schema.json
name: Albanian
source:
  - "Letter frequencies in the Hunspell dictionary of Debian's myspell-sq, by Luan Kelmendi (licence: GPL-2+)"
derived: "By lexiconia derive from sq_AL.dic, with --bag 100 --blanks 2 --top-score 10"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - Two letters that meet where a prefix or a part of a compound ends are no digraph (model-written).
  - A marked letter that has no tile is played without its marks (model-written).

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [A, E, Ë, I, M, N, O, R, T, U]
  2: [J, K, L, P, S, SH]
  3: [B, D, H, V]
  4: [Ç, F, G, Q, Z]
  5: [C, LL, Y]
  6: [RR]
  7: [GJ]
  8: [DH, NJ, TH, ZH]
  10: [X, XH]

# The bag. After changing a score or a count, update the totals.
counts: {A: 8, B: 1, C: 1, Ç: 1, D: 2, DH: 1, E: 9, Ë: 5, F: 1, G: 1, GJ: 1, H: 1, I: 8, J: 2,
    K: 3, L: 3, LL: 1, M: 4, N: 6, NJ: 1, O: 5, P: 2, Q: 1, R: 6, RR: 1, S: 3, SH: 2, T: 6,
    TH: 1, U: 4, V: 2, X: 1, XH: 1, Y: 1, Z: 1, ZH: 1}
blanks: 2
totals: {tiles: 100, points: 209}

# Check the order and the vowels: both may be guesses.
alphabet: [A, B, C, Ç, D, DH, E, Ë, F, G, GJ, H, I, J, K, L, LL, M, N, NJ, O, P, Q, R, RR, S,
    SH, T, TH, U, V, X, XH, Y, Z, ZH]
vowels: [A, E, Ë, I, O, U, Y]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored
  breaks: [in|jek, kon|junk, kon|jug, mos|har, shtat|hedh, kundër|r]

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  shqip: sh q i p
  prill: p r i ll
  korrik: k o rr i k
  dhjetor: dh j e t o r
  injeksion: i n j e k s i o n
