# yaml-language-server: $schema=../../schemas/strategy.schema.json
command: lexiconia train -l en --words enable.txt.gz --game classic --games 40000 --seed 0
game: classic
seed: 0
games: 40000
hashes: {"table": "946a73b4409e3b84", "rules": "429b425048d987a3", "words": "26a0b97cc065145a"}
findings:
  lanes: "kept; it won 50.82 ± 0.40 % of 40000 paired games"
  late: "kept; it won 50.94 ± 0.19 % of 40000 paired games"
  turnover: "kept; it won 51.07 ± 0.35 % of 40000 paired games"
  wins: calibrated within 0.9 points on 12000 other games

# A leave is worth the sum of its tiles, its pairs and its balance, in points.
worth: {"?": 29.2, s: 7.7, z: 3.9, x: 2.7, r: 1.1, h: 0.9, c: 0.6, m: 0.6, e: 0.5, d: 0.3,
    n: -0.2, t: -0.2, l: -0.5, y: -0.6, a: -0.7, k: -0.8, p: -0.9, b: -2.3, f: -2.3, j: -2.5,
    i: -2.9, o: -2.9, g: -3.5, w: -4.0, u: -5.2, v: -5.6, q: -11.2}
synergy:
  "?": "? -15.9, a 1.3, b 0.4, c 0.9, d 0.2, e 1.2, f -0.3, g 0.2, h 0.9, i 1.3, j -2.8, k -0.5,
    l 0.8, m 0.5, n 0.6, o 1.4, p 0.9, q -2.5, r 0.0, s -2.3, t 0.2, u 0.9, v -0.4, w -0.5,
    x -2.5, y -0.2, z -1.7"
  a: "a -5.0, b 0.6, c 0.3, d -0.3, e 0.5, f -0.7, g 0.0, h -0.1, i 0.5, j 0.7, k -0.2, l 0.8,
    m 1.2, n 0.3, o -0.5, p -0.1, q 1.1, r 0.3, s -0.5, t 0.6, u 0.0, v 0.5, w -0.1, x 0.3,
    y -1.1, z 0.7"
  b: "b -2.8, c -1.4, d 0.2, e -0.2, f -0.5, g -0.6, h -0.3, i -0.4, j 1.8, k 0.9, l 1.9,
    m -0.4, n -0.6, o 0.6, p -3.5, q -0.8, r 1.1, s 0.6, t -0.3, u 0.7, v -1.7, w 0.1, x 0.5,
    y 2.0, z 0.8"
  c: "c -6.7, d -0.3, e -0.2, f -1.0, g -3.1, h 3.5, i 0.3, j -0.9, k 2.4, l 0.2, m -1.1, n 0.5,
    o 0.6, p -0.2, q -2.4, r 0.7, s 0.3, t 0.4, u -0.3, v -1.3, w -1.9, x 0.0, y 1.0, z -1.1"
  d: "d -5.4, e 1.6, f -0.3, g -0.5, h 0.1, i 0.4, j 0.5, k -0.8, l -0.2, m -0.2, n 0.2, o 0.0,
    p -0.2, q -0.2, r 0.3, s -0.1, t -1.0, u -0.5, v -0.7, w 1.4, x -0.1, y 1.1, z -0.6"
  e: "e -4.7, f -0.2, g -1.0, h -0.5, i 0.6, j -0.3, k -0.7, l 0.3, m 0.0, n 0.2, o -0.1, p 0.1,
    q -2.6, r 1.6, s 1.1, t 0.5, u 0.3, v 1.5, w -0.3, x 0.2, y -2.0, z 0.2"
  f: "f 0.9, g 0.2, h 0.2, i 0.2, j 0.3, k 0.6, l 1.7, m -1.0, n -0.6, o -0.2, p -1.7, q 0.7,
    r 1.4, s -0.3, t 0.1, u 0.1, v -1.7, w 1.1, x 2.0, y 2.2, z 0.9"
  g: "g -3.5, h 0.5, i 1.0, j 0.8, k -1.7, l 0.7, m -0.8, n 3.9, o -0.5, p -1.2, q -1.1, r 0.5,
    s 0.0, t -1.0, u -0.5, v 0.1, w 0.8, x -1.2, y 2.1, z 0.4"
  h: "h -5.4, i -1.0, j 0.9, k 0.9, l -0.2, m -0.4, n -0.4, o 0.1, p 1.5, q 0.0, r 0.7, s 1.5,
    t 1.3, u -1.4, v -0.8, w 2.7, x 0.5, y 2.1, z -0.2"
  i: "i -6.0, j -0.7, k -0.2, l 0.3, m 0.7, n 1.8, o 0.2, p 0.1, q -0.7, r -0.5, s 0.0, t 0.4,
    u -0.5, v 1.3, w -1.1, x 0.6, y -2.6, z 1.2"
  j: "j 0.0, k 3.6, l -0.6, m -0.7, n 0.5, o 0.9, p -0.3, q 0.2, r -0.8, s -0.8, t -0.1, u 1.6,
    v 0.7, w 2.4, x 1.4, y 2.1, z 0.1"
  k: "k 0.0, l 0.7, m -0.6, n 1.0, o -0.6, p 0.4, q 0.8, r 0.0, s 0.6, t -1.0, u -0.2, v -1.9,
    w 2.0, x 0.2, y 2.5, z 0.1"
  l: "l -5.7, m -0.4, n -0.7, o -0.2, p 0.7, q -2.2, r -1.2, s 0.9, t -0.1, u -0.3, v 0.6,
    w 0.4, x -0.2, y 2.8, z -0.8"
  m: "m -4.1, n 0.2, o 1.0, p -0.2, q -1.6, r 0.2, s 0.9, t -0.3, u -0.1, v -2.7, w -1.0, x 0.9,
    y 1.5, z -0.4"
  n: "n -6.4, o 0.2, p 0.0, q -1.3, r -0.5, s 1.0, t 0.9, u -0.7, v -1.0, w 0.6, x -0.6, y 1.0,
    z -0.3"
  o: "o -3.5, p 0.6, q -1.6, r 0.0, s -0.4, t -0.3, u 0.7, v 0.3, w 0.6, x 1.0, y -0.7, z 2.2"
  p: "p -2.9, q -0.4, r 1.3, s 1.9, t 0.2, u -0.7, v -2.2, w 0.2, x 0.8, y 2.4, z -0.7"
  q: "q 0.0, r -1.6, s -2.2, t 0.9, u 15.0, v 0.0, w 1.0, x 1.5, y 1.6, z 0.8"
  r: "r -7.1, s 1.9, t 1.2, u -0.8, v 1.0, w 1.1, x -1.0, y 0.9, z -0.6"
  s: "s -8.0, t 2.3, u -0.6, v -0.4, w 0.1, x -0.9, y -0.5, z -1.4"
  t: "t -5.7, u -0.3, v -0.9, w -0.2, x 0.0, y 1.1, z -0.9"
  u: "u -7.0, v -1.4, w -3.1, x 0.4, y -2.0, z -1.7"
  v: "v -4.4, w 0.4, x 0.5, y 1.2, z -2.0"
  w: "w -2.9, x 0.8, y 2.9, z 0.7"
  x: "x 0.0, y 2.5, z -0.3"
  y: "y -4.3, z 2.1"
  z: "z 0.0"
balance:  # A row for each number of vowels, and a column for each number of consonants.
  -   0.0   0.0  -0.8  -2.9  -6.3 -10.7 -14.8
  -   0.0   1.3   1.8   1.1  -1.0  -3.8
  -  -0.9   1.4   3.4   4.4   4.4
  -  -3.1  -0.1   3.0   6.3
  -  -6.1  -2.6   1.6
  -  -8.0  -4.9
  -  -7.1
turnover: 1.0

# What a new tile costs for a premium square in the line across it. The columns are
# the distance: 1 from a vowel, 1 from a consonant, and 2 to 7.
lanes:
  -  0.5  0.0 -0.1 -0.3  0.2  0.3 -0.1 -0.2  # Double letter, newly in reach
  -  0.4  0.1  0.0 -0.2  0.1  0.0 -0.1 -0.2  # Double letter, in reach before
  -  0.4 -0.2 -0.1  0.2  0.1  0.4  0.1  0.0  # Triple letter, newly in reach
  - -0.1 -0.2 -0.2  0.0  0.1  0.2  0.3  0.6  # Triple letter, in reach before
  -  0.2  0.1  0.4  0.4  0.2  0.4  0.0  0.3  # Double word, newly in reach
  -  0.0 -0.1  0.2  0.0  0.0 -0.1  0.3  0.1  # Double word, in reach before
  -  2.5  1.1  2.0  1.7  1.0  1.0  2.3 -0.1  # Triple word, newly in reach
  -  2.9  1.9  0.8  0.6  0.2 -0.3  0.8  0.0  # Triple word, in reach before

# What a leave is worth near the end: a constant, and weights of its usual worth,
# its points, its tiles, the opponent's points and the opponent's tiles.
late:
  -  14.12   0.54  -1.77   2.67   0.84  -5.93  # Endgame
  -  11.89   0.49   -1.8    2.5  -0.37  -5.38  # Endgame, an out is blocked
  -  -1.61    0.5  -0.91   1.69    0.0    0.0  # Leaves 0 in the bag
  -   3.99   0.78  -0.88   1.87    0.0    0.0  # Leaves 1 in the bag
  -   3.72    0.9  -0.67   1.25    0.0    0.0  # Leaves 2 in the bag
  -   2.43   0.91  -0.56   1.04    0.0    0.0  # Leaves 3 in the bag
  -   0.71   0.87   -0.5   0.76    0.0    0.0  # Leaves 4 in the bag
  -  -1.34   0.84  -0.35   0.77    0.0    0.0  # Leaves 5 in the bag
  -   -1.2   0.83  -0.28   0.62    0.0    0.0  # Leaves 6 in the bag
  -   0.18   0.87  -0.32   0.45    0.0    0.0  # Leaves 7 in the bag
  -  -0.79   0.88  -0.17   0.75    0.0    0.0  # Leaves 8 in the bag

# Tiles unseen, tempo, scale. The player on turn wins with the chance
# 1 / (1 + exp(-(lead + tempo) / scale)).
wins:
  -   1   13.0    9.6
  -   2   13.0   10.2
  -   3   15.8   12.4
  -   4   16.2   14.3
  -   5   19.1   16.2
  -   6   22.8   17.7
  -   7   27.7   21.8
  -   8   11.2   20.9
  -   9   10.6   22.9
  -  10   15.5   22.5
  -  11   19.3   22.8
  -  12   19.4   23.5
  -  21   17.1   28.4
  -  30   18.9   33.4
  -  39   19.0   37.8
  -  48   19.3   41.9
  -  57   20.0   48.6
  -  66   19.2   51.7
  -  75   19.7   54.8
  -  84   19.8   66.7
  -  93   11.6   59.4
