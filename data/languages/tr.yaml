# yaml-language-server: $schema=../../schemas/table.schema.json
name: Turkish
source:
  - https://github.com/quackle/quackle/blob/HEAD/data/alphabets/turkish.quackle_alphabet
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Türk_Scrabble.json
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/Turkish/info.txt
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langTurkish)
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_turkish.inc
  - https://github.com/kamilmielnik/scrabble-solver/blob/HEAD/packages/configs/src/languages/turkish.ts (turkishKelimelik)
  - https://github.com/kamilmielnik/scrabble-solver/blob/HEAD/packages/configs/src/languages/turkish.ts (turkishScrabble)
independent_sources: 5

scores:
  1: [A, E, İ, K, L, N, R, T]
  2: [I, M, O, S, U]
  3: [B, D, Ü, Y]
  4: [C, Ç, Ş, Z]
  5: [G, H, P]
  7: [F, Ö, V]
  8: [Ğ]
  10: [J]

counts: {
  A: 12, B: 2, C: 2, Ç: 2, D: 2, E: 8, F: 1, G: 1, Ğ: 1, H: 1, I: 4, İ: 7, J: 1,
  K: 7, L: 7, M: 4, N: 5, O: 3, Ö: 1, P: 1, R: 6, S: 3, Ş: 2, T: 5, U: 3, Ü: 2,
  V: 1, Y: 2, Z: 2}
blanks: 2
totals: {tiles: 100, points: 201}

alphabet: [A, B, C, Ç, D, E, F, G, Ğ, H, I, İ, J, K, L, M, N, O, Ö, P, R, S, Ş, T, U, Ü, V, Y,
  Z]
spelling:
  case: dotted-i
  marks: ignored
omits: [Q, W, X]
examples:
  İstanbul: i s t a n b u l
  Kâğıt: k a ğ ı t
  IŞIK: ı ş ı k
  İzmir: i z m i r
  Iğdır: ı ğ d ı r
