"""The commands that make a table, test it and hand it on."""
