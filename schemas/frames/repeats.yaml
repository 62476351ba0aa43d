# A row for each entry that a file may give only once: a count, a rule, an example, a worth.
schema_type: dataframe
unique: [language, key, form]
report_duplicates: exclude_first
