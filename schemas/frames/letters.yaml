# A row for each letter of every table, still as text. `tile` is the letter in lower case and NFC.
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
    checks:
      whole_number: {low: 0, high: 100}
      worth_points: {}  # a warning
checks:
  one_script: {}
  one_score: {columns: [language, tile]}
  # Warnings:
  listed_once: {columns: [language, tile]}
  one_reading: {}
  meant_as_a_tile: {}
  usual_script: {}
  in_line: {times: 2, always_fine: 20}
