# A row for each thing that a file states about itself, beside what was found: totals, examples, tag.
schema_type: dataframe
checks:
  as_stated: {}
