"""Stage 4: rendering the artifacts, and putting them in place safely."""
