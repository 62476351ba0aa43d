# A row for each rule that turns an `old` text into a `new` one, beside the `tiles` of its table.
schema_type: dataframe
checks:
  spares_tiles: {}
  gives_tiles: {}
