# A row for each strategy: the hash of the letter values that it was learnt for, and that of its
# table.
schema_type: dataframe
columns:
  table_hash: {nullable: false}
checks:
  learnt_for_these_values: {}
