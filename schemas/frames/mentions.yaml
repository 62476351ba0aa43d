# A row for each letter that a table names in its counts, alphabet or vowels.
schema_type: dataframe
checks:
  has_a_score: {}  # a warning in the alphabet
  given_once: {columns: [language, key, tile]}
