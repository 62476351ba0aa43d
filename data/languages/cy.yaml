# yaml-language-server: $schema=../../schemas/table.schema.json
name: Welsh
source:
  - a copy of Wikipedia, 'Scrabble letter distributions'
  - cdot/Xanado editions/Cymraeg_Scrabble.json
independent_sources: 1

scores:
  1: [A, D, DD, E, I, N, O, R, W, Y]
  2: [F, G, L, U]
  3: [B, M, S, T]
  4: [C, FF, H, TH]
  5: [CH, LL, P]
  8: [J]
  10: [NG, RH]

counts: {
  A: 10, B: 2, C: 2, CH: 1, D: 6, DD: 4, E: 8, F: 3, FF: 2, G: 3, NG: 1, H: 2,
  I: 7, J: 1, L: 3, LL: 1, M: 2, N: 8, O: 6, P: 1, R: 7, RH: 1, S: 3, T: 2,
  TH: 2, U: 3, W: 5, Y: 7}
blanks: 2
totals: {tiles: 105, points: 194}

alphabet: [A, B, C, CH, D, DD, E, F, FF, G, NG, H, I, J, L, LL, M, N, O, P, R, RH, S, T, TH, U,
  W, Y]
vowels: [A, E, I, O, U, W, Y]
spelling:
  marks: ignored
  breaks: [ban|gor, fan|gor, man|gor, lon|gyfarch, dan|gos, nan|gos, man|gre, fan|gre, llan|g,
    gwyn|galch, tan|gyf, tan|grwn, cyn|gyf, ar|hol, ar|hos, par|ha, bar|ha, cyr|haedd, gyr|haedd,
    byr|ha, fyr|ha, mawr|hy, fawr|hy, sicr|ha, un|gell, pen|glog, en|graf, tor|heul]
examples:
  Dangos: d a n g o s
  Llyfr: ll y f r
  deddf: d e dd f
  ceffylau: c e ff y l a u
  llong: ll o ng
