"""The pipeline: extract, validate, transform, publish. `build` runs the four in turn."""
