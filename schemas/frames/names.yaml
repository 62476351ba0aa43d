# A row for each input. Its name, taken from its file's name, stands under its kind.
schema_type: dataframe
columns:
  table:
    required: false
    nullable: true
    checks:
      language_tag: {}
