"""Dictionaries in the build: a list and its edits become a published word graph."""
