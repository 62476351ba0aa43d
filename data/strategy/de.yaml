# yaml-language-server: $schema=../../schemas/strategy.schema.json
command: lexiconia train -l de --words ngerman --game classic --games 40000 --seed 0
game: classic
seed: 0
games: 40000
hashes: {"table": "e517356fef28d110", "rules": "429b425048d987a3", "words": "2a161660a3811bcf"}
findings:
  lanes: "kept; it won 50.99 ± 0.40 % of 40000 paired games"
  late: "kept; it won 51.03 ± 0.20 % of 40000 paired games"
  turnover: "kept; it won 50.77 ± 0.35 % of 40000 paired games"
  wins: calibrated within 1.0 points on 12000 other games

# A leave is worth the sum of its tiles, its pairs and its balance, in points.
worth: {"?": 27.9, e: 3.0, t: 2.1, r: 1.8, s: 0.7, l: 0.6, m: 0.4, n: 0.2, k: 0.1, a: -0.2,
    b: -0.7, f: -1.1, g: -1.9, h: -2.1, i: -2.1, ö: -2.1, p: -2.9, o: -3.4, ä: -3.5, x: -3.6,
    y: -3.8, c: -3.9, d: -4.2, j: -5.1, u: -5.2, v: -5.3, z: -5.3, ü: -6.4, w: -7.2, q: -12.5}
synergy:
  "?": "? -15.5, a 0.4, ä -1.0, b 0.4, c 0.8, d 0.0, e 1.2, f 0.2, g 0.5, h 0.9, i 0.5, j -2.9,
    k 0.5, l 0.9, m 0.8, n 0.4, o 0.4, ö -2.0, p -0.1, q -3.5, r 0.4, s 0.8, t 0.2, u 0.4,
    ü -1.6, v -1.1, w -0.6, x -3.1, y -3.7, z -0.1"
  a: "a -5.5, ä -2.5, b 1.7, c -0.9, d -0.6, e 0.0, f 0.5, g -0.2, h -0.2, i -0.7, j 0.6, k 0.2,
    l 1.0, m 0.7, n 0.5, o -0.3, ö -2.0, p -0.2, q -1.2, r -0.2, s 0.1, t 0.0, u 1.7, ü -1.9,
    v 0.5, w -0.9, x -0.3, y -0.1, z -1.4"
  ä: "ä 0.0, b -0.1, c -1.2, d -0.8, e 0.5, f 0.0, g 1.7, h 1.8, i -1.9, j 1.4, k -1.0, l -0.3,
    m 0.5, n -0.4, o -0.7, ö -1.6, p -0.6, q 0.8, r -0.3, s -0.2, t -0.3, u 1.5, ü -1.9, v -1.5,
    w 0.3, x -0.3, y -0.9, z 1.2"
  b: "b -5.2, c -0.9, d -0.6, e 0.7, f -2.4, g -0.1, h -0.4, i -1.3, j -0.1, k -0.8, l 0.3,
    m -1.4, n -0.2, o 0.6, ö 1.3, p -2.4, q -0.4, r 0.5, s 0.0, t 0.2, u 0.2, ü 3.6, v -1.3,
    w -0.8, x -0.4, y 1.2, z -1.5"
  c: "c -6.8, d -0.7, e -1.6, f 0.1, g -1.9, h 10.0, i -1.4, j 0.7, k 5.8, l -0.2, m 0.1,
    n -1.1, o 0.6, ö -0.5, p -0.2, q 0.9, r -0.8, s 1.2, t -0.7, u -0.2, ü -1.0, v -0.3, w 1.1,
    x 0.9, y 1.7, z -0.6"
  d: "d -5.8, e 0.6, f -0.5, g -1.6, h -0.6, i -0.9, j 2.0, k -0.2, l 0.7, m 0.9, n 2.5, o 0.4,
    ö 1.3, p -0.3, q 0.3, r 0.1, s -0.4, t -1.4, u -0.3, ü 2.2, v -0.3, w 1.0, x 0.1, y 2.2,
    z -1.1"
  e: "e -3.9, f -0.5, g 0.6, h 0.0, i 2.2, j -1.4, k -0.9, l 0.7, m -0.4, n 1.3, o -0.5, ö 0.3,
    p -1.4, q -2.4, r 1.8, s 0.1, t 0.8, u 0.6, ü 0.2, v -0.3, w -0.4, x -0.5, y -3.1, z -0.7"
  f: "f -2.4, g 0.1, h 0.0, i 0.0, j -0.6, k -1.3, l 1.3, m -1.5, n -0.2, o -0.2, ö 0.3, p 1.4,
    q -0.6, r 0.9, s 0.1, t 0.3, u 1.1, ü 1.0, v -2.0, w -1.2, x 1.7, y -0.7, z -0.1"
  g: "g -6.7, h -1.3, i 1.2, j 0.9, k -2.4, l 0.8, m -0.4, n 1.4, o -0.7, ö 1.2, p -1.1, q -1.1,
    r -0.1, s -0.1, t 0.0, u -0.4, ü 1.5, v -0.4, w 1.0, x -1.3, y -0.1, z 0.8"
  h: "h -6.5, i -1.3, j 1.4, k -2.2, l -0.1, m 0.2, n 0.6, o -0.7, ö 1.4, p -0.1, q -0.4, r 0.1,
    s 0.3, t 0.3, u -1.0, ü 1.0, v -1.1, w 1.3, x -0.2, y 1.3, z 0.4"
  i: "i -5.8, j -1.5, k -0.1, l 0.0, m 0.1, n 0.4, o -0.1, ö -1.4, p -0.3, q -0.7, r -0.2,
    s 0.0, t -0.6, u -0.7, ü -2.0, v 0.9, w 0.2, x 0.9, y -1.2, z 0.1"
  j: "j 0.0, k 0.4, l -0.8, m 0.8, n -0.2, o 1.6, ö -0.2, p 1.2, q 1.8, r -1.0, s 0.1, t -1.1,
    u 1.5, ü -0.2, v 0.7, w 0.7, x 3.6, y 3.7, z 0.1"
  k: "k -6.2, l 1.6, m 0.0, n 1.1, o 0.6, ö -0.5, p 1.6, q 0.5, r 1.0, s -0.1, t 0.6, u -0.4,
    ü 1.4, v -0.4, w -0.1, x 0.2, y 0.1, z 0.1"
  l: "l -5.5, m -0.1, n -1.1, o 0.6, ö 2.3, p 1.1, q 0.6, r -2.3, s 0.3, t 0.1, u -1.0, ü -0.3,
    v 0.5, w -0.1, x 0.0, y 0.8, z -0.5"
  m: "m -2.0, n -0.3, o 0.7, ö -0.5, p -0.3, q 3.1, r 0.2, s 0.5, t 0.1, u 0.5, ü 0.4, v -0.8,
    w -0.1, x 1.7, y 1.0, z -0.9"
  n: "n -5.4, o -0.1, ö -0.2, p -0.5, q -0.7, r 0.1, s 0.2, t 0.3, u -0.7, ü -1.1, v -0.4,
    w 0.1, x -0.6, y 0.8, z 0.5"
  o: "o -2.4, ö -0.9, p 2.0, q -0.4, r -0.1, s -0.4, t -0.8, u -0.6, ü -1.3, v 3.2, w -0.2,
    x 1.9, y 2.0, z -0.9"
  ö: "ö 0.0, p -0.5, q 0.7, r -0.4, s -0.4, t -0.4, u -0.8, ü -1.6, v -0.8, w -0.8, x -0.1,
    y -1.5, z -0.4"
  p: "p 0.0, q 0.9, r 0.6, s 2.3, t 0.0, u -0.4, ü 0.2, v -0.6, w -1.7, x 1.3, y 4.5, z -0.2"
  q: "q 0.0, r -0.2, s -1.1, t -0.5, u 5.6, ü 0.9, v 1.9, w 2.0, x 2.3, y 3.2, z 2.2"
  r: "r -7.4, s 0.2, t 1.4, u -0.4, ü -0.4, v 2.9, w 0.5, x -1.7, y 0.1, z -0.3"
  s: "s -4.1, t 2.1, u -0.2, ü -0.3, v 0.5, w 0.1, x -0.4, y 1.0, z -0.8"
  t: "t -5.1, u -0.6, ü -0.3, v -1.0, w -0.2, x -0.1, y -0.5, z 1.0"
  u: "u -4.3, ü -0.8, v -1.7, w -1.1, x 0.1, y -2.2, z 1.2"
  ü: "ü 0.0, v -1.5, w 1.2, x -0.3, y -1.1, z 1.8"
  v: "v 0.0, w -1.3, x 0.4, y -0.2, z 0.0"
  w: "w 0.0, x -0.2, y 0.1, z 1.3"
  x: "x 0.0, y 3.9, z -0.2"
  y: "y 0.0, z 1.0"
  z: "z 0.0"
balance:  # A row for each number of vowels, and a column for each number of consonants.
  -   0.0   0.0  -0.5  -2.0  -4.2  -7.1  -9.6
  -   0.0   1.1   1.6   1.4   0.2  -1.6
  -  -1.0   0.9   2.5   3.9   4.4
  -  -3.5  -1.0   1.7   4.7
  -  -6.8  -4.3  -0.9
  - -10.0  -7.0
  - -11.3
turnover: 1.0

# What a new tile costs for a premium square in the line across it. The columns are
# the distance: 1 from a vowel, 1 from a consonant, and 2 to 7.
lanes:
  -  0.3  0.2  0.0 -0.1  0.1  0.2  0.0  0.1  # Double letter, newly in reach
  -  0.4  0.2  0.0 -0.3  0.1  0.4  0.3 -0.1  # Double letter, in reach before
  -  0.4  0.3  0.3  0.5  0.4  0.2 -0.2  0.2  # Triple letter, newly in reach
  -  0.1  0.0  0.0  0.3  0.2  0.3  0.1 -0.4  # Triple letter, in reach before
  -  0.4  0.2  0.4  0.4  0.2  0.2 -0.1  0.3  # Double word, newly in reach
  -  0.2  0.2  0.0  0.1 -0.4  0.2 -0.9 -0.1  # Double word, in reach before
  -  1.7  0.7  1.2  1.2  0.8  1.2  1.5 -0.2  # Triple word, newly in reach
  -  1.3  1.2  1.0  0.4  0.5  0.1  1.8  0.3  # Triple word, in reach before

# What a leave is worth near the end: a constant, and weights of its usual worth,
# its points, its tiles, the opponent's points and the opponent's tiles.
late:
  -  10.05   0.39  -1.89   3.09   1.44  -6.14  # Endgame
  -   7.85   0.36  -1.75   2.73   0.26  -5.28  # Endgame, an out is blocked
  -    0.7   0.46  -1.05   2.39    0.0    0.0  # Leaves 0 in the bag
  -   4.17   0.66  -0.85   1.82    0.0    0.0  # Leaves 1 in the bag
  -   2.63   0.69  -0.94   1.93    0.0    0.0  # Leaves 2 in the bag
  -    0.4    0.7   -0.7    1.7    0.0    0.0  # Leaves 3 in the bag
  -   1.06   0.71  -0.48   0.97    0.0    0.0  # Leaves 4 in the bag
  -  -0.15   0.74  -0.47   1.16    0.0    0.0  # Leaves 5 in the bag
  -  -0.52   0.72  -0.32   0.98    0.0    0.0  # Leaves 6 in the bag
  -   1.42   0.76  -0.24   0.42    0.0    0.0  # Leaves 7 in the bag
  -   1.89   0.75  -0.29   0.22    0.0    0.0  # Leaves 8 in the bag

# Tiles unseen, tempo, scale. The player on turn wins with the chance
# 1 / (1 + exp(-(lead + tempo) / scale)).
wins:
  -   1    9.3    9.5
  -   2    9.2   10.3
  -   3    9.4   11.8
  -   4   11.3   13.0
  -   5   12.4   14.4
  -   6   14.2   15.8
  -   7   12.3   19.0
  -   8    9.2   18.6
  -   9   14.1   18.5
  -  10   16.3   20.6
  -  11   16.3   20.9
  -  12   14.9   21.9
  -  21   14.5   27.0
  -  30   15.4   31.3
  -  40   16.3   37.1
  -  49   16.4   41.8
  -  58   17.2   46.4
  -  67   16.8   53.5
  -  77   17.9   56.1
  -  86   16.3   60.8
  -  95   11.1   62.8
