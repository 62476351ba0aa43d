# yaml-language-server: $schema=../../schemas/table.schema.json
# The scores and counts are in lv.csv.
name: Latvian
source:
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (latvian)
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Latvijas_Scrabble.json
independent_sources: 1

blanks: 2
totals: {tiles: 104, points: 250}

omits: [Q, W, X, Y]
examples:
  Saule: s a u l e
  Ķirsis: ķ i r s i s
  Rīga: r ī g a
