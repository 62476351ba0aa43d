# The output: a row for each tile of every language, just before it is published.
schema_type: dataframe
columns:
  language: {}
  letter: {}
  score:
    dtype: int64
    checks:
      in_range: {min_value: 0, max_value: 100}
  count:
    dtype: Int64
    nullable: true
    checks:
      in_range: {min_value: 0, max_value: 1000}
  rank: {dtype: int64}
  vowel: {dtype: bool}
unique: [language, letter]
report_duplicates: exclude_first
