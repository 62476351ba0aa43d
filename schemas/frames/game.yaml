# A row for each value of a game, beside the size of its board and rack.
schema_type: dataframe
checks:
  rectangular: {side: 26}
  start_on_board: {}
  bonus_in_reach: {}
