# yaml-language-server: $schema=../../schemas/game.schema.json
name: Classic
source: The standard Scrabble board, checked against https://github.com/jvc56/MAGPIE-DATA/blob/HEAD/data/layouts/standard15.txt
rack: 7
bonus: {points: 50, tiles: 7}
exchange_minimum: 7
end: {going_out: double, scoreless_turns: 6}
board:
  start: H8
  rows:
    - 3W .  .  2L .  .  .  3W .  .  .  2L .  .  3W
    - .  2W .  .  .  3L .  .  .  3L .  .  .  2W .
    - .  .  2W .  .  .  2L .  2L .  .  .  2W .  .
    - 2L .  .  2W .  .  .  2L .  .  .  2W .  .  2L
    - .  .  .  .  2W .  .  .  .  .  2W .  .  .  .
    - .  3L .  .  .  3L .  .  .  3L .  .  .  3L .
    - .  .  2L .  .  .  2L .  2L .  .  .  2L .  .
    - 3W .  .  2L .  .  .  2W .  .  .  2L .  .  3W
    - .  .  2L .  .  .  2L .  2L .  .  .  2L .  .
    - .  3L .  .  .  3L .  .  .  3L .  .  .  3L .
    - .  .  .  .  2W .  .  .  .  .  2W .  .  .  .
    - 2L .  .  2W .  .  .  2L .  .  .  2W .  .  2L
    - .  .  2W .  .  .  2L .  2L .  .  .  2W .  .
    - .  2W .  .  .  3L .  .  .  3L .  .  .  2W .
    - 3W .  .  2L .  .  .  3W .  .  .  2L .  .  3W
