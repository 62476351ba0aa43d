# yaml-language-server: $schema=../../schemas/strategy.schema.json
command: lexiconia train -l fr --words french --game classic --games 40000 --seed 0
game: classic
seed: 0
games: 40000
hashes: {"table": "2dc0afb23d499cf6", "rules": "429b425048d987a3", "words": "4b17de769420da27"}
findings:
  lanes: "kept; it won 50.65 ± 0.41 % of 40000 paired games"
  late: "kept; it won 51.21 ± 0.19 % of 40000 paired games"
  turnover: "kept; it won 50.88 ± 0.35 % of 40000 paired games"
  wins: calibrated within 0.4 points on 12000 other games

# A leave is worth the sum of its tiles, its pairs and its balance, in points.
worth: {"?": 26.8, z: 8.1, s: 3.4, x: 3.0, e: 2.7, y: 2.7, r: 2.5, a: 2.2, c: 1.6, t: 0.6,
    i: 0.2, n: -1.3, k: -2.2, u: -2.6, p: -2.7, o: -3.1, l: -3.5, m: -4.8, d: -5.4, b: -5.7,
    f: -5.8, j: -6.0, v: -6.4, g: -6.8, h: -6.8, q: -14.9, w: -16.1}
synergy:
  "?": "? -15.7, a 0.3, b 1.0, c 0.2, d 0.8, e 1.1, f 1.3, g 0.4, h 1.8, i 0.9, j -0.9, k -2.4,
    l 0.6, m 1.1, n 0.1, o 1.5, p 0.9, q 3.3, r -1.6, s -1.2, t -0.9, u 1.0, v 0.4, w -2.4,
    x -0.1, y 1.1, z 1.2"
  a: "a -8.2, b 1.4, c 1.3, d 0.5, e -0.6, f -0.3, g 1.8, h 0.3, i 1.9, j 0.5, k 0.7, l 1.3,
    m 1.0, n 0.3, o -2.0, p 0.8, q -1.7, r 1.6, s 1.0, t 1.6, u 0.5, v 0.9, w -1.4, x 0.6,
    y 3.5, z -2.7"
  b: "b -5.5, c -2.6, d -0.6, e -0.1, f -2.9, g -1.6, h 0.2, i -0.9, j 1.4, k 1.2, l 2.0, m 0.0,
    n -0.5, o 1.5, p -5.9, q 0.0, r 1.3, s 0.6, t 0.3, u 0.5, v -3.2, w 0.9, x -0.7, y -0.9,
    z 1.9"
  c: "c -8.2, d -1.0, e 0.7, f -1.1, g -4.0, h 9.6, i -1.4, j -0.9, k 1.5, l 1.3, m -2.1, n 1.2,
    o 1.2, p -1.0, q 1.4, r 1.1, s 0.7, t -0.7, u -1.3, v -1.6, w -0.1, x -0.2, y -3.4, z -1.1"
  d: "d -7.0, e 1.5, f -0.2, g -0.4, h -0.9, i -0.1, j 0.9, k 0.0, l -1.1, m -0.4, n 1.4, o 0.7,
    p -0.5, q -1.1, r 1.2, s 0.4, t -0.7, u -1.6, v -0.3, w 2.3, x -0.2, y -0.4, z -0.3"
  e: "e -5.4, f -0.1, g 0.9, h -0.8, i 0.8, j -0.4, k -2.1, l 1.0, m 0.8, n 0.6, o -0.8, p 1.0,
    q -2.0, r 2.6, s 1.0, t 1.1, u 1.5, v 1.6, w -3.9, x 1.3, y 2.2, z 3.4"
  f: "f 2.0, g -1.0, h -1.4, i 1.6, j -0.7, k 2.9, l 2.2, m -1.1, n 0.8, o -0.5, p -3.0, q -0.9,
    r 2.1, s 0.1, t 0.2, u 0.4, v -4.0, w 2.7, x 2.4, y -2.7, z 0.2"
  g: "g -6.0, h -1.1, i -0.4, j 0.1, k 0.5, l 1.4, m -1.4, n 2.7, o -0.6, p -2.9, q -2.1, r 1.4,
    s -0.4, t -1.9, u -0.4, v -1.4, w 3.6, x -1.5, y -1.1, z 1.8"
  h: "h -4.3, i -1.0, j 0.0, k 4.7, l 0.1, m 1.1, n 0.2, o -0.2, p 1.9, q 0.4, r -0.2, s 0.0,
    t 0.3, u -0.8, v -1.3, w 5.4, x 1.1, y 0.2, z 0.9"
  i: "i -7.9, j -2.9, k 0.1, l 0.3, m 0.1, n 1.2, o -0.1, p -0.1, q -1.4, r 0.2, s 0.7, t 0.3,
    u -0.6, v 1.1, w -2.4, x 0.0, y -1.9, z 0.6"
  j: "j 0.0, k 4.3, l -0.8, m -0.7, n 0.5, o 1.3, p -0.6, q -0.2, r -1.9, s -0.8, t -0.1, u 4.0,
    v -1.0, w 2.4, x -0.1, y -1.0, z 0.5"
  k: "k 0.0, l 0.8, m 2.8, n 0.0, o 0.7, p 0.8, q 2.1, r -0.6, s 0.7, t 0.5, u -2.4, v 0.1,
    w 9.7, x 1.1, y 1.6, z 0.7"
  l: "l -5.7, m -0.1, n -1.1, o 0.3, p 1.0, q -0.7, r -1.7, s 0.5, t -0.5, u -0.3, v 1.5, w 2.3,
    x -0.1, y -1.2, z 0.0"
  m: "m -4.9, n 0.2, o 0.3, p 0.0, q -0.3, r 0.2, s 0.9, t 0.1, u -0.3, v -4.2, w 0.8, x -0.2,
    y -1.5, z 0.2"
  n: "n -7.3, o 1.9, p -0.5, q -0.7, r -0.5, s 0.4, t 2.9, u -2.4, v 0.6, w 1.9, x -1.3, y -1.2,
    z -1.3"
  o: "o -8.4, p 0.6, q -1.4, r 0.2, s 0.5, t 0.0, u 2.0, v -0.1, w 0.2, x -0.9, y 3.7, z 0.2"
  p: "p -4.7, q 0.6, r 1.7, s 1.3, t 0.8, u -1.4, v -3.8, w 1.4, x 2.1, y 0.6, z 1.0"
  q: "q 0.0, r -1.1, s -1.6, t -0.2, u 14.4, v -0.3, w 4.8, x 0.0, y -1.7, z -0.2"
  r: "r -9.0, s 0.4, t 0.9, u 0.1, v 0.7, w -0.3, x -2.6, y -2.9, z 0.1"
  s: "s -5.4, t 0.4, u 0.3, v 0.7, w 0.4, x -0.9, y -2.1, z -3.0"
  t: "t -6.1, u -0.7, v -1.0, w 1.2, x -0.2, y -3.3, z -1.6"
  u: "u -9.9, v -1.1, w 0.3, x 2.6, y -0.8, z -0.7"
  v: "v -6.3, w 0.7, x 0.8, y -2.8, z 0.4"
  w: "w 0.0, x 1.8, y 1.9, z 1.2"
  x: "x 0.0, y 1.1, z -0.2"
  y: "y 0.0, z -0.5"
  z: "z 0.0"
balance:  # A row for each number of vowels, and a column for each number of consonants.
  -   0.0   0.0  -1.1  -3.3  -7.0 -11.4 -14.1
  -   0.0   1.2   1.3  -0.2  -3.3  -7.2
  -  -0.8   1.6   3.1   3.5   2.1
  -  -2.9   0.5   3.6   6.7
  -  -5.9  -2.3   2.5
  -  -9.4  -5.5
  - -10.3
turnover: 1.0

# What a new tile costs for a premium square in the line across it. The columns are
# the distance: 1 from a vowel, 1 from a consonant, and 2 to 7.
lanes:
  -  0.4  0.0  0.0 -0.1  0.2  0.3  0.2 -0.3  # Double letter, newly in reach
  -  0.2  0.0  0.0 -0.2  0.3 -0.1  0.2  0.1  # Double letter, in reach before
  -  0.4  0.0  0.1  0.6  0.4  0.1  0.3  0.1  # Triple letter, newly in reach
  -  0.0  0.0  0.0  0.1  0.2  0.2  1.2  0.6  # Triple letter, in reach before
  -  0.2  0.1  0.1  0.6  0.4  0.2  0.0  0.4  # Double word, newly in reach
  -  0.2  0.1  0.0 -0.3 -0.2  0.0  0.2  0.7  # Double word, in reach before
  -  3.1  0.0  1.6  1.0  1.4  1.5  1.6  0.0  # Triple word, newly in reach
  -  2.0  1.6  0.4  0.3  0.2  0.1  2.4 -0.5  # Triple word, in reach before

# What a leave is worth near the end: a constant, and weights of its usual worth,
# its points, its tiles, the opponent's points and the opponent's tiles.
late:
  -  13.91   0.47  -1.42   2.41   0.77  -5.88  # Endgame
  -  14.01   0.37  -1.47   2.44  -0.67  -5.76  # Endgame, an out is blocked
  -  -2.28   0.57  -0.66   1.74    0.0    0.0  # Leaves 0 in the bag
  -   4.78   0.83  -0.34   1.36    0.0    0.0  # Leaves 1 in the bag
  -   3.53   0.87  -0.62   1.72    0.0    0.0  # Leaves 2 in the bag
  -   1.73   0.91  -0.44   1.02    0.0    0.0  # Leaves 3 in the bag
  -   0.04   0.79  -0.39   1.07    0.0    0.0  # Leaves 4 in the bag
  -  -0.35   0.91  -0.11   0.48    0.0    0.0  # Leaves 5 in the bag
  -  -0.27   0.85  -0.19   0.73    0.0    0.0  # Leaves 6 in the bag
  -   -0.2   0.89  -0.21   0.54    0.0    0.0  # Leaves 7 in the bag
  -  -1.31   0.82   0.14   0.18    0.0    0.0  # Leaves 8 in the bag

# Tiles unseen, tempo, scale. The player on turn wins with the chance
# 1 / (1 + exp(-(lead + tempo) / scale)).
wins:
  -   1   14.2   10.7
  -   2   13.3   11.6
  -   3   14.8   12.8
  -   4   16.0   14.3
  -   5   20.0   17.9
  -   6   24.1   19.9
  -   7   25.6   23.7
  -   8   11.0   22.4
  -   9   14.4   25.9
  -  10   17.2   23.7
  -  11   23.2   24.4
  -  12   18.8   25.6
  -  21   19.5   31.5
  -  30   20.3   37.0
  -  40   21.0   43.0
  -  49   22.1   47.4
  -  58   21.9   51.5
  -  67   22.0   56.5
  -  77   23.8   65.1
  -  86   22.6   72.1
  -  95   13.8   78.5
