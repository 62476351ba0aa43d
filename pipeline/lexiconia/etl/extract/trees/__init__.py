"""Finding tables and settings in the nodes of a YAML or JSON file."""
