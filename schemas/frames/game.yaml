# A row for each value of a game, beside the size of its board and rack. An entry of
# length_bonuses also has its `length` as a number.
schema_type: dataframe
checks:
  rectangular: {side: 26}
  start_on_board: {}
  bonus_in_reach: {}
  min_length_in_reach: {}
  length_in_reach: {}
  length_given_once: {}
