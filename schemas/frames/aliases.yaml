# A row for each alias of each table.
schema_type: dataframe
checks:
  finds_one_table: {}
