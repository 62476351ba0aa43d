"""From a written word to tiles, in the same way for the build and for the game."""
