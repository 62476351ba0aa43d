# A row for each example word, with what is `stated` for it and the `spelling` of its table.
schema_type: dataframe
checks:
  comes_out_as_stated: {}
