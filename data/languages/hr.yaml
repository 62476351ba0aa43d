# yaml-language-server: $schema=../../schemas/table.schema.json
name: Croatian
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Hrvatski_Scrabble.json
independent_sources: 1

scores:
  1: [A, E, I, J, N, O, R, S, T, U]
  2: [K, M, P, V]
  3: [B, Č, D, G, L, Z]
  4: [C, H, LJ, NJ, Š, Ž]
  5: [Ć]
  8: [F]
  10: [DŽ, Đ]

counts: {
  A: 11, B: 1, C: 1, Č: 1, Ć: 1, D: 3, DŽ: 1, Đ: 1, E: 9, F: 1, G: 2, H: 1,
  I: 10, J: 4, K: 3, L: 2, LJ: 1, M: 3, N: 6, NJ: 1, O: 9, P: 3, R: 5, S: 5,
  Š: 1, T: 5, U: 4, V: 3, Z: 2, Ž: 1}
blanks: 2
totals: {tiles: 103, points: 182}

alphabet: [A, B, C, Č, Ć, D, DŽ, Đ, E, F, G, H, I, J, K, L, LJ, M, N, NJ, O, P, R, S, Š, T, U,
  V, Z, Ž]
spelling:
  # Prefixes and Latin loans: model-written, and checked against the Hunspell dictionary by
  # benchmarks/digraphs.py.
  breaks: [
    d|židov, nad|žanr, nad|žet, nad|živ, nad|žnj, nad|žup, od|žal, od|živ, od|žup, od|žvak,
    pod|žanr, pred|ž,
    in|jekc, in|jekt, in|jici, in|junk, kon|jekt, kon|jug, kon|juk, kon|junk, tan|jug, van|jez]
omits: [Q, W, X, Y]
examples:
  Konj: k o nj
  Ljubav: lj u b a v
  DŽEP: dž e p
  injekcija: i n j e k c i j a
  nadživljavanje: n a d ž i v lj a v a nj e
