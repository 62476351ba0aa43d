# A row for each letter of every table. `tile` is the letter in lower case and NFC, and `score` is
# missing where the text is not a whole number.
schema_type: dataframe
columns:
  letter:
    checks:
      not_lost: {}
  tile:
    checks:
      plausible_tile: {}
      at_most: {letters: 3}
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
checks:
  one_script: {}
  worth_points: {}
  one_reading: {}
  meant_as_a_tile: {}
  usual_script: {}
  in_line: {times: 2, always_fine: 20}
  not_totals: {telling_letters: 5}
