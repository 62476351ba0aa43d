# A row for each letter of every table. `tile` is the letter in lower case and NFC, and `score` is
# missing where the text is not a whole number. Add any of pandera's checks to a column.
schema_type: dataframe
columns:
  letter: {}
  tile: {}
  score:
    dtype: Int64
    nullable: false
    checks:
      in_range: {min_value: 0, max_value: 100}
  count:
    dtype: Int64
    nullable: true
unique: [language, tile]
report_duplicates: exclude_first
