"""From a user's file to words: lists, counts, logs and Hunspell dictionaries."""
