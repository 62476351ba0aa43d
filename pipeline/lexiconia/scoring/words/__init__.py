"""Word lists, and finding the words that a rack makes."""
