"""What a change to a language does to the words that people play."""
