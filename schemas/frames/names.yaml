# A row for each input. Its name, taken from its file's name, stands under its kind.
schema_type: dataframe
columns:
  table:
    required: false
    nullable: true
    checks:
      language_tag: {}
  game:
    required: false
    nullable: true
    checks:
      str_matches:
        pattern: '^[a-z0-9]+(-[a-z0-9]+)*$'
        options: {description: "name the file with letters, digits and hyphens"}
  strategy:
    required: false
    nullable: true
    checks:
      language_tag: {}
