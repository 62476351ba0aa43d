# A row for each table without errors, with the `scores` of its tiles and its `spelling`.
schema_type: dataframe
checks:
  rare_letters_score_more: {doubtful_above: 0.8}
  plays_the_alphabet: {nearly_complete: 0.75}
