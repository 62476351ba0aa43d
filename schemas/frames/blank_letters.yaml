# A row for each letter that only a blank can play, beside the `scores` of its table.
schema_type: dataframe
checks:
  has_no_tile: {}
