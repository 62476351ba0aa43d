"""The reader of our own forms: YAML and JSON as the schemas have them, and sheets with a header.

Every row is parsed or is an error, and no value decides what a column or a key means.
"""
