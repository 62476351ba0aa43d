# yaml-language-server: $schema=../../schemas/strategy.schema.json
command: lexiconia train -l xx --words xx.txt --game tiny --games 300 --seed 0
game: tiny
seed: 0
games: 300
hashes: {"table": "a2d723887f5a607f", "rules": "7b52adf1dd9e5153", "words": "56962a4aa5f2f4d4"}
findings:
  turnover: "dropped; it won 49.72 ± 1.64 % of 180 paired games"
  opening: "dropped; it won 51.39 ± 3.32 % of 180 paired games"
  access: "kept; it won 56.11 ± 4.67 % of 180 paired games"
  wins: calibrated within 28.3 points on 90 other games

# A leave is worth the sum of its tiles, its pairs and its balance, in points.
worth: {"?": 3.2, c: 1.2, ch: 0.7, t: 0.3, a: -0.5, h: -3.0}
synergy:
  "?": "? 0.0, a -0.1, c 0.4, ch -0.1, h 0.3, t -0.7"
  a: "a -0.1, c 0.1, ch -0.4, h 0.2, t 0.1"
  c: "c -0.5, ch -1.0, h -0.1, t 0.8"
  ch: "ch -0.6, h 0.2, t 1.2"
  h: "h 0.0, t 0.9"
  t: "t -1.0"
balance:  # A row for each number of vowels, and a column for each number of consonants.
  -   0.0   0.0  -0.8   0.0   0.0   0.0   0.0
  -   0.0   0.2   0.0   0.0   0.0   0.0
  -  -1.0   0.0   0.0   0.0   0.0
  -   0.0   0.0   0.0   0.0
  -   0.0   0.0   0.0
  -   0.0   0.0
  -   0.0
turnover: 0.0
opening: 0.0
access: 2.0

# Tiles unseen, tempo, spread. The player on turn wins with the chance
# 1 / (1 + exp(-(lead + tempo) / spread)).
wins:
  -   1   17.0   14.0
  -   2   17.0   14.9
  -   3   17.0   16.0
  -   4   17.0   17.2
  -   5   17.0   18.6
  -   6   17.0   20.2
  -   7   17.0   22.2
  -   8   17.0   22.7
  -   9   17.0   23.3
  -  10   17.0   23.8
  -  11   17.0   24.4
  -  12   17.0   25.0
  -  13    0.4   13.5
  -  14    0.2    8.7
  -  15   -6.9   20.7
  -  16    6.9   16.0
  -  17   17.2   23.8
  -  18   -6.2   16.0
  -  19   15.0   31.3
  -  20   17.0   31.4
  -  21   12.8   31.7
