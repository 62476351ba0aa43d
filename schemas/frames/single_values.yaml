# A row for each value of a key that takes just one. The two files of a table may both state it.
schema_type: dataframe
checks:
  stated_alike: {}
