# A row for each input, named after its file: a game under game, the others under tag.
schema_type: dataframe
columns:
  tag:
    nullable: true
    checks:
      language_tag: {}
      real_region: {}
  game:
    nullable: true
    checks:
      str_matches:
        pattern: '^[a-z0-9]+(-[a-z0-9]+)*\Z'
        options: {description: "name the file with letters, digits and hyphens"}
