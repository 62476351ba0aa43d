# yaml-language-server: $schema=../../schemas/table.schema.json
name: Klingon
source:
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Klingon_Scrabble.json
independent_sources: 1
caveat: "Case is part of the spelling: Q (6) and q (3) are different tiles."

scores:
  1: [a, e, H, I, o, u, "'"]
  2: [D, j, m, v]
  3: [b, ch, gh, l, n, q, S]
  4: [p, t]
  5: [w, y]
  6: [Q, r]
  8: [tlh]
  10: [ng]

counts: {
  a: 10, b: 2, ch: 2, D: 4, e: 8, gh: 2, H: 5, I: 8, j: 5, l: 3, m: 5, n: 2,
  ng: 1, o: 6, p: 2, Q: 1, q: 2, r: 1, S: 2, t: 2, tlh: 1, u: 6, v: 4, w: 2,
  y: 2, "'": 10}
blanks: 2
totals: {tiles: 100, points: 200}

alphabet: [a, b, ch, D, e, gh, H, I, j, l, m, n, ng, o, p, q, Q, r, S, t, tlh, u, v, w, y, "'"]

spelling:
  case: significant
  breaks: [n|gh]  # there is no lone h
examples:
  nenghep: n e n gh e p
  Qapla': Q a p l a '
  tlhIngan: tlh I ng a n
