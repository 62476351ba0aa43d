# yaml-language-server: $schema=../../schemas/game.schema.json
# Made for a 200-tile bag, such as en-x-super.
name: Super
source: The Super Scrabble board, checked against https://github.com/jvc56/MAGPIE-DATA/blob/HEAD/data/layouts/standard21.txt
rack: 7
bonus: {points: 50, tiles: 7}
exchange_minimum: 7
end: {going_out: double, scoreless_turns: 6}
board:
  start: K11
  rows:
    - 4W .  .  2L .  .  .  3W .  .  2L .  .  3W .  .  .  2L .  .  4W
    - .  2W .  .  3L .  .  .  2W .  .  .  2W .  .  .  3L .  .  2W .
    - .  .  2W .  .  4L .  .  .  2W .  2W .  .  .  4L .  .  2W .  .
    - 2L .  .  3W .  .  2L .  .  .  3W .  .  .  2L .  .  3W .  .  2L
    - .  3L .  .  2W .  .  .  3L .  .  .  3L .  .  .  2W .  .  3L .
    - .  .  4L .  .  2W .  .  .  2L .  2L .  .  .  2W .  .  4L .  .
    - .  .  .  2L .  .  2W .  .  .  2L .  .  .  2W .  .  2L .  .  .
    - 3W .  .  .  .  .  .  2W .  .  .  .  .  2W .  .  .  .  .  .  3W
    - .  2W .  .  3L .  .  .  3L .  .  .  3L .  .  .  3L .  .  2W .
    - .  .  2W .  .  2L .  .  .  2L .  2L .  .  .  2L .  .  2W .  .
    - 2L .  .  3W .  .  2L .  .  .  2W .  .  .  2L .  .  3W .  .  2L
    - .  .  2W .  .  2L .  .  .  2L .  2L .  .  .  2L .  .  2W .  .
    - .  2W .  .  3L .  .  .  3L .  .  .  3L .  .  .  3L .  .  2W .
    - 3W .  .  .  .  .  .  2W .  .  .  .  .  2W .  .  .  .  .  .  3W
    - .  .  .  2L .  .  2W .  .  .  2L .  .  .  2W .  .  2L .  .  .
    - .  .  4L .  .  2W .  .  .  2L .  2L .  .  .  2W .  .  4L .  .
    - .  3L .  .  2W .  .  .  3L .  .  .  3L .  .  .  2W .  .  3L .
    - 2L .  .  3W .  .  2L .  .  .  3W .  .  .  2L .  .  3W .  .  2L
    - .  .  2W .  .  4L .  .  .  2W .  2W .  .  .  4L .  .  2W .  .
    - .  2W .  .  3L .  .  .  2W .  .  .  2W .  .  .  3L .  .  2W .
    - 4W .  .  2L .  .  .  3W .  .  2L .  .  3W .  .  .  2L .  .  4W
