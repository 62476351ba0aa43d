"""The commands that score words, racks and recorded games."""
