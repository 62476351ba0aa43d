# A row for each table that has a `language` key.
schema_type: dataframe
checks:
  named_as_stated: {}
