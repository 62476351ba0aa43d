# yaml-language-server: $schema=../../schemas/table.schema.json
name: English (ACSL contest)
source: American Computer Science League, 2013-14, Intermediate division
independent_sources: 1
caveat: The ten letters of a programming contest, not a playable edition.

scores:
  1: [A, E]
  2: [D, R]
  3: [B, M]
  4: [V, Y]
  8: [J, X]

examples:
  Java: j a v a

# The contest has only these ten letters.
allow: [unplayable-letter]
