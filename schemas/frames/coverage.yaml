# The rows of letters.yaml again, for tables whose letters are sound.
schema_type: dataframe
checks:
  counted_all_or_none: {column: count_text}
  in_alphabet: {}
