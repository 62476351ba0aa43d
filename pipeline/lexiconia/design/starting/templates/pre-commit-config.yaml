# `pre-commit install` turns this on. It runs the Lexiconia that builds the project.
repos:
  - repo: local
    hooks:
      - id: lexiconia-validate
        name: Validate letter-score tables
        entry: make validate
        language: system
        files: (^|/)(languages|games|strategy|words)/|(^|/)lexiconia\.toml$
        pass_filenames: false
