# A row for each total that a table states, beside the sum over its bag.
schema_type: dataframe
columns:
  stated: {dtype: Int64}
  sum: {dtype: Int64, nullable: true}
checks:
  adds_up: {}
