# A row for each tile that a strategy names, beside the `tiles` of its table.
schema_type: dataframe
checks:
  tile_of_the_table: {}
