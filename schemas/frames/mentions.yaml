# A row for each letter that a table names in its counts, alphabet or vowels, with its score.
schema_type: dataframe
columns:
  score: {nullable: false}
