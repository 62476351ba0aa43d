"""Readers of the files that people write. They keep text as text, with its place."""
