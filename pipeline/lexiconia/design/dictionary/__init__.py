"""Importing a Hunspell dictionary or a plain list as a project's words for a language."""
