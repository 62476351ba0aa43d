# A row for each example, and for each spelling rule that replaces or ignores something.
schema_type: dataframe
checks:
  given_once: {columns: [language, key, form]}
  spares_tiles: {}
  gives_tiles: {}
