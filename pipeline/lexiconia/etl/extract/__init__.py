"""Stage 1: reading the files that people write. Text stays text, and keeps its place."""
