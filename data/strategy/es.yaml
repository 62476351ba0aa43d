# yaml-language-server: $schema=../../schemas/strategy.schema.json
command: lexiconia train -l es --words spanish --game classic --games 40000 --seed 0
game: classic
seed: 0
games: 40000
hashes: {"table": "fad28ba1189eac89", "rules": "429b425048d987a3", "words": "38307ec54e939c04"}
findings:
  lanes: "kept; it won 50.86 ± 0.41 % of 40000 paired games"
  late: "kept; it won 50.96 ± 0.19 % of 40000 paired games"
  turnover: "kept; it won 51.33 ± 0.36 % of 40000 paired games"
  wins: calibrated within 0.7 points on 12000 other games

# A leave is worth the sum of its tiles, its pairs and its balance, in points.
worth: {"?": 27.6, z: 10.1, j: 5.3, a: 4.5, r: 3.5, c: 2.1, o: 1.7, ll: 0.1, i: -0.3, e: -0.4,
    n: -1.1, rr: -1.4, m: -1.5, ñ: -1.7, t: -2.1, p: -2.4, d: -2.8, l: -3.0, b: -3.2, ch: -3.6,
    f: -3.6, u: -3.7, s: -3.8, x: -4.2, v: -5.5, h: -6.0, g: -7.0, y: -8.0, q: -15.1}
synergy:
  "?": "? -15.1, a 1.3, b 0.1, c 0.3, ch -2.2, d 0.5, e 1.7, f -1.0, g -0.1, h -1.5, i 1.2,
    j -1.0, l 0.1, ll -1.7, m 0.2, n 0.1, ñ -1.5, o 1.2, p 0.2, q -1.6, r -0.8, rr -1.2, s 0.4,
    t -0.2, u 0.7, v -0.4, x -2.3, y -2.9, z -0.4"
  a: "a -4.6, b 0.2, c 1.2, ch 0.0, d 1.3, e 0.1, f -0.4, g 0.2, h -0.9, i 0.4, j 0.8, l 0.6,
    ll 0.7, m 0.5, n 0.5, ñ 0.7, o -0.8, p -0.2, q -3.6, r 1.3, rr 1.3, s -0.3, t 0.4, u 0.0,
    v -0.5, x -0.8, y -0.9, z 1.4"
  b: "b -3.5, c -1.2, ch -0.1, d -0.4, e -0.2, f -1.7, g -1.2, h 0.8, i -0.6, j 1.4, l 2.2,
    ll 1.1, m 0.1, n -0.5, ñ -0.5, o 0.3, p -3.6, q 0.9, r 1.4, rr 1.8, s 0.1, t -1.1, u 0.1,
    v -1.8, x 0.2, y 2.5, z 0.8"
  c: "c -7.4, ch -0.4, d -0.7, e 0.2, f -1.0, g -3.3, h -1.6, i 1.2, j -2.6, l 0.8, ll -0.7,
    m -1.9, n 1.3, ñ -0.6, o 1.2, p -1.3, q -1.2, r 1.3, rr -0.1, s 0.5, t -0.2, u -0.3, v -1.5,
    x -1.1, y 0.4, z -1.2"
  ch: "ch 0.0, d -1.0, e 0.1, f 0.9, g 0.1, h 2.3, i -0.8, j -0.6, l 1.3, ll -0.5, m 0.3, n 0.7,
    ñ -0.2, o 0.1, p 2.5, q 2.7, r -0.4, rr 3.0, s -0.2, t -0.9, u 1.2, v 0.5, x 0.3, y 0.9,
    z 1.2"
  d: "d -5.4, e 0.2, f -0.3, g -0.6, h 0.2, i -0.2, j -0.9, l 0.1, ll -0.8, m -0.4, n 0.6,
    ñ -0.4, o 0.6, p -0.6, q 0.0, r 1.4, rr -1.0, s 0.4, t -1.9, u -0.7, v 0.7, x 0.5, y 0.0,
    z -0.3"
  e: "e -4.6, f -0.3, g -0.7, h 0.0, i -0.7, j 1.1, l 0.0, ll 0.3, m -0.2, n 0.6, ñ 0.5, o 0.0,
    p 0.6, q -1.1, r 1.1, rr 1.0, s 0.5, t 1.1, u -0.2, v 0.5, x 0.6, y -0.5, z -0.8"
  f: "f 0.0, g 0.2, h -0.8, i 0.6, j 0.5, l 1.9, ll 0.4, m -1.6, n 0.5, ñ -1.1, o -0.2, p -1.7,
    q 1.5, r 0.9, rr 1.5, s 0.2, t -0.6, u 1.0, v -0.9, x 0.7, y 1.2, z 1.3"
  g: "g -4.6, h 0.3, i -0.3, j -0.6, l 1.5, ll 1.1, m -0.2, n 2.0, ñ 0.4, o -0.1, p -1.0, q 1.0,
    r 1.1, rr 1.1, s 0.1, t -1.0, u 0.7, v 0.0, x 0.4, y 2.1, z 0.1"
  h: "h -2.3, i -0.6, j 0.3, l 0.2, ll 0.5, m 0.3, n 0.0, ñ 0.5, o 0.2, p -0.3, q 2.3, r 0.0,
    rr 3.1, s -0.5, t -0.4, u 0.9, v 1.0, x 0.6, y 3.8, z 2.1"
  i: "i -6.6, j -1.0, l -0.1, ll 0.5, m 0.4, n 0.8, ñ -0.9, o 0.4, p 0.3, q -1.3, r -1.0,
    rr -1.1, s -0.2, t 0.2, u -0.5, v 1.1, x 1.1, y -3.3, z -1.4"
  j: "j 0.0, l 0.0, ll -1.6, m -0.6, n -0.2, ñ -2.1, o 1.0, p -0.9, q 1.5, r -0.6, rr 1.1,
    s -1.3, t -0.5, u 1.0, v 1.3, x -0.6, y 1.3, z -0.5"
  l: "l -7.2, ll -2.3, m 0.8, n -0.6, ñ 0.6, o -0.2, p 1.6, q 0.6, r -0.6, rr -1.9, s -0.1,
    t 0.0, u -0.8, v 1.5, x 0.6, y 0.9, z 0.5"
  ll: "ll 0.0, m 0.4, n -0.5, ñ -2.8, o 0.9, p 0.1, q 1.1, r -0.6, rr -1.7, s -0.4, t -1.2,
    u 0.4, v 0.9, x -0.5, y 0.8, z 0.2"
  m: "m -5.7, n 0.7, ñ -0.7, o 0.4, p -0.5, q 0.4, r 0.2, rr -1.0, s 0.3, t -0.4, u -0.9,
    v -2.3, x 0.3, y 1.2, z -0.2"
  n: "n -7.2, ñ -1.6, o 0.5, p -1.0, q -0.2, r 0.2, rr -1.3, s 0.2, t 1.7, u -1.9, v 0.4,
    x -0.5, y 0.7, z 0.4"
  ñ: "ñ 0.0, o 1.0, p 1.5, q 2.3, r -0.3, rr -1.1, s 0.3, t -0.3, u 2.1, v -0.2, x 0.4, y 0.1,
    z -0.1"
  o: "o -5.2, p 0.1, q -3.3, r 0.1, rr 1.2, s 0.2, t -0.1, u -0.7, v -0.3, x 0.6, y -0.4, z 0.1"
  p: "p -5.0, q 0.5, r 1.2, rr -0.4, s 1.5, t 0.2, u -0.9, v -2.5, x 0.8, y 0.8, z 1.0"
  q: "q 0.0, r -1.5, rr 1.2, s 0.8, t 0.0, u 9.2, v 1.4, x 2.6, y 3.6, z 1.8"
  r: "r -8.6, rr -3.0, s 0.5, t 1.3, u -1.3, v 0.6, x -1.4, y -0.9, z -0.5"
  rr: "rr 0.0, s -0.6, t -0.9, u -0.6, v -1.3, x -0.5, y 1.1, z 1.0"
  s: "s -4.8, t 1.6, u -0.2, v 0.5, x 0.7, y 0.9, z -0.6"
  t: "t -6.8, u -0.7, v -0.8, x 0.8, y -0.1, z -0.5"
  u: "u -6.1, v -1.9, x -0.5, y 1.2, z 0.5"
  v: "v 0.0, x 0.4, y 1.1, z 1.1"
  x: "x 0.0, y 1.6, z 0.5"
  y: "y 0.0, z 0.2"
  z: "z 0.0"
balance:  # A row for each number of vowels, and a column for each number of consonants.
  -   0.0   0.0  -1.2  -3.5  -7.0 -10.9 -12.6
  -   0.0   1.2   1.4  -0.2  -3.2  -6.7
  -  -1.0   1.8   3.6   4.0   2.4
  -  -3.1   0.8   4.6   8.3
  -  -6.4  -1.8   4.1
  -  -9.8  -4.2
  - -11.3
turnover: 1.0

# What a new tile costs for a premium square in the line across it. The columns are
# the distance: 1 from a vowel, 1 from a consonant, and 2 to 7.
lanes:
  -  0.6  0.0 -0.2 -0.2  0.3  0.2  0.4 -0.1  # Double letter, newly in reach
  -  0.4  0.2 -0.1 -0.2  0.2  0.1  0.5 -0.1  # Double letter, in reach before
  -  0.4  0.0 -0.3  0.2  0.2  0.3  0.5  0.4  # Triple letter, newly in reach
  -  0.5  0.1 -0.3 -0.1  0.4  0.1  0.5  0.1  # Triple letter, in reach before
  -  0.2  0.0  0.0  0.7  0.1  0.3  0.0  0.2  # Double word, newly in reach
  -  0.2  0.1 -0.1  0.0 -0.2  0.0  0.1  0.1  # Double word, in reach before
  -  2.1  0.8  1.9  1.2  1.5  1.2  1.8 -0.1  # Triple word, newly in reach
  -  2.4  1.5  1.3  0.6  0.6  0.4  0.8  0.3  # Triple word, in reach before

# What a leave is worth near the end: a constant, and weights of its usual worth,
# its points, its tiles, the opponent's points and the opponent's tiles.
late:
  -  13.19   0.65  -1.61   4.39   0.81  -5.88  # Endgame
  -  10.95   0.53  -1.11   2.25  -0.94  -4.82  # Endgame, an out is blocked
  -   1.51   0.64  -0.65   1.96    0.0    0.0  # Leaves 0 in the bag
  -   3.76    0.8  -0.63   2.01    0.0    0.0  # Leaves 1 in the bag
  -   1.22   0.83  -0.54   1.87    0.0    0.0  # Leaves 2 in the bag
  -  -0.57   0.87  -0.64   2.03    0.0    0.0  # Leaves 3 in the bag
  -  -0.57   0.83  -0.29   1.19    0.0    0.0  # Leaves 4 in the bag
  -  -1.25   0.83  -0.26   1.16    0.0    0.0  # Leaves 5 in the bag
  -  -2.62   0.76  -0.26   1.58    0.0    0.0  # Leaves 6 in the bag
  -  -1.08   0.79  -0.24    0.9    0.0    0.0  # Leaves 7 in the bag
  -   -1.3   0.79  -0.17   0.79    0.0    0.0  # Leaves 8 in the bag

# Tiles unseen, tempo, scale. The player on turn wins with the chance
# 1 / (1 + exp(-(lead + tempo) / scale)).
wins:
  -   1    9.7    9.5
  -   2    8.7   11.3
  -   3    9.3   12.3
  -   4   10.9   13.9
  -   5   11.2   15.3
  -   6   14.1   17.0
  -   7   17.2   21.6
  -   8   10.0   21.4
  -   9   14.9   20.7
  -  10   15.7   22.0
  -  11   17.0   21.8
  -  12   16.3   23.8
  -  21   15.2   29.6
  -  30   16.6   34.6
  -  39   17.2   38.9
  -  48   17.6   43.8
  -  57   18.0   49.8
  -  66   18.3   55.3
  -  75   18.9   60.4
  -  84   17.2   69.1
  -  93   12.3   83.5
