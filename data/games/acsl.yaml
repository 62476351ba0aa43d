# yaml-language-server: $schema=../../schemas/game.schema.json
# Played with the table en-x-acsl. The contest numbers the squares 1 to 40 by rows.
name: ACSL
source: American Computer Science League, 2013-14, Intermediate division
rack: 10
board:
  word_premiums: last
  rows:
    - .  .  2L .  3L .  2W 3W 2L 3L
    - .  .  .  2W 2L 3W .  .  .  3L
    - 2L .  .  3W 3L .  2L 2W .  3L
    - .  3W 2L .  3L .  .  .  2L 3L
