# The output: a row for each tile of every language, typed, just before it is published.
schema_type: dataframe
columns:
  language:
    checks:
      language_tag: {}
  letter:
    checks:
      plausible_tile: {}
      composed: {}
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
checks:
  given_once: {columns: [language, letter]}
  counted_all_or_none: {}
