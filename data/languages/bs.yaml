# yaml-language-server: $schema=../../schemas/table.schema.json
name: Bosnian
source:
  - "Letter frequencies in the Hunspell dictionary of Debian's hunspell-bs (licence: GPL-2+, LGPL-2.1+ or MPL-1.1)"
derived: "By lexiconia derive from bs_BA.dic, with --bag 100 --blanks 2 --top-score 10"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - Two letters that meet where a prefix or a part of a compound ends are no digraph (model-written).
  - A marked letter that has no tile is played without its marks (model-written).
  - "Look-alikes from other keyboards are played as the language's own letters (model-written)."
omits: [W]

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [A, E, I, M, N, O, R, T, U]
  2: [K, L, P, S, V]
  3: [D, J]
  4: [B, C, Č, Ć, G, Š, Z]
  5: [H, Ž]
  6: [NJ]
  7: [LJ]
  8: [Đ, F]
  10: [DŽ]
# Set aside as too rare: w

# The bag. After changing a score or a count, update the totals.
counts: {A: 11, B: 1, C: 1, Č: 1, Ć: 1, D: 3, DŽ: 1, Đ: 1, E: 8, F: 1, G: 1, H: 1, I: 9, J: 2,
    K: 3, L: 3, LJ: 1, M: 4, N: 5, NJ: 1, O: 8, P: 4, R: 6, S: 4, Š: 1, T: 5, U: 5, V: 3, Z: 2,
    Ž: 1}
blanks: 2
totals: {tiles: 100, points: 191}

# Check the order and the vowels: both may be guesses.
alphabet: [A, B, C, Č, Ć, D, DŽ, Đ, E, F, G, H, I, J, K, L, LJ, M, N, NJ, O, P, R, S, Š, T, U,
    V, Z, Ž]
vowels: [A, E, I, O, U]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored
  replace: {ð: đ}
  breaks: [in|jekc, in|jekt, in|junk, kon|junk, kon|jug, kon|jekt, van|jez, od|živ, od|žal,
    nad|živ, nad|žup, nad|žnj, pod|žup, pod|žanr, pred|ž]

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  bosanski: b o s a n s k i
  nedjelja: n e d j e lj a
  njem: nj e m
  džaba: dž a b a
  injekcija: i n j e k c i j a
  nadživjeti: n a d ž i v j e t i
