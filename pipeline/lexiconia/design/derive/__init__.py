"""Deriving a table's values from how often each letter is used."""
