"""Playing a table many times, to learn whether it makes a good game."""
