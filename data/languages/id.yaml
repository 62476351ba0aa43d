# yaml-language-server: $schema=../../schemas/table.schema.json
# The scores and counts are in id.csv.
name: Indonesian
source:
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (indonesian)
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Indonesian_Scrabble.json
independent_sources: 1

blanks: 2
totals: {tiles: 100, points: 217}

omits: [Q, X]
examples:
  Rumah: r u m a h
  Kucing: k u c i n g
  Jakarta: j a k a r t a
