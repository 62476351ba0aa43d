# yaml-language-server: $schema=../../schemas/table.schema.json
# The scores and counts are in id.csv.
name: Indonesian
source:
  - wI2L/scrabbler cmd/distribution.go indonesian
  - cdot/Xanado editions/Indonesian_Scrabble.json
independent_sources: 1

blanks: 2
totals: {tiles: 100, points: 217}

omits: [Q, X]
examples:
  Rumah: r u m a h
  Kucing: k u c i n g
  Jakarta: j a k a r t a
