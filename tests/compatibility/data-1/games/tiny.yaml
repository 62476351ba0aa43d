name: Tiny
rack: 3
bonus: {points: 10, tiles: 3}
board:
  start: C2
  rows: [3W . . . 2L, . . 2W . ., 2L . . . 3W]
