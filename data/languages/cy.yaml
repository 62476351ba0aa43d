# yaml-language-server: $schema=../../schemas/table.schema.json
name: Welsh
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Cymraeg_Scrabble.json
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
  # Found by benchmarks/digraphs.py in the stems, compounds and mutations of Bangor University's
  # Hunspell dictionary. The classes of r|h, the loans and a few first parts are model-written.
  breaks: [
    ad|dal, ad|dre, aelod|d, brad|dd, cyd|da, cyd|dd, cyd|de, cyd|dod, cyd|dr, cyd|dy, dad|dd,
    d|ddyno, d|doriad, d|dwyll, gad|dyn, had|dd, hyd|ddyn, iod|dd, lled|dd, lled|dr, llwyd|dd,
    oed|dal, yd|dwyse,
    f|feistr, if|ff,
    ail|la, ail|le, ail|lu, aml|le, aml|liw, canol|l, el|liwia, el|lwyb, eul|len, hwil|lys,
    il|laddi, ml|labe, ml|luniad, ml|lygr, ol|lif, ol|luos, ol|lynges, ymyl|l,
    aen|g, afn|g, an|gani, an|gar, an|gaw, an|gli, an|gos, an|gr, an|gwys, an|gyf, an|gyr, awn|g,
    ban|gor, ben|g, bin|go, bon|go, bron|g, chan|ger, con|ga, cwan|go, cyn|gen, cyn|gl, cyn|gy,
    dyn|gar, dyn|gase, dyn|gasw, dyn|gl, dyn|gr, efn|g, elyn|go, en|gar, en|graf, en|gref, en|gys,
    ewn|g, fan|gor, fein|g, fon|go, fron|g, gon|ga, hin|ga, hon|ga, hrin|ga, hunan|g, hun|g,
    hwan|go, hwn|gar, ian|ger, iein|g, in|gam, in|gan, in|goch, in|got, in|gro, in|gyf, jin|g,
    len|gy, lin|ge, lin|gl, lin|gy, llan|g, llen|gi, lun|g, lyfn|g, man|gell, man|go, mein|g,
    mhen|g, min|go, mofyn|g, mon|go, mron|g, nyn|ga, n|gadeir, n|galed, n|gemi, n|geyry, n|gipi,
    n|glawd, n|gloddi, n|gnwd, n|gnydi, n|goaid, n|gofre, n|groen, n|gud, n|gwrs, n|gymer, n|gynry,
    n|gyw, on|gam, on|gar, on|gas, on|gr, on|gy, pen|g, phen|g, rhan|g, rn|go, rn|gy, ronyn|g,
    rown|g, ryn|gaer, sein|g, tan|go, trin|gar, un|ga, un|ge, un|gl, un|go, un|gy, wahan|g,
    wan|galo, wein|g, win|gar, wn|gler, wn|gr, wyn|g, yn|galch, yn|galo, yn|gelch, yn|gres, yn|gyf,
    yn|gylc, yrn|g,
    ar|ha, ar|he, ar|ho, ar|hydo, byr|h, cr|h, er|h, fr|h, fyr|h, gor|h, hwyr|h, ir|h, mor|h, myr|h,
    or|hed, or|hel, or|hen, or|heu, or|ho, or|hw, r|haed, ur|h, wr|ha, wr|he, wr|hyd,
    nt|hwy, rist|h]
omits: [K, Q, V, X, Z]
examples:
  Dangos: d a n g o s
  Llyfr: ll y f r
  deddf: d e dd f
  ceffylau: c e ff y l a u
  llong: ll o ng
  sarhau: s a r h a u
  anrheg: a n rh e g
  tango: t a n g o
