# yaml-language-server: $schema=../../schemas/table.schema.json
# The scores and counts are in sl.csv.
name: Slovenian
source:
  - https://github.com/andy-k/wolges/blob/HEAD/src/alphabets/slovene.txt
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Slovenščina_Scrabble.json
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (slovenian)
  - https://github.com/domino14/macondo/blob/HEAD/data/letterdistributions/slovene
independent_sources: 2

blanks: 2
totals: {tiles: 100, points: 180}

spelling:
  marks: ignored
  distinct: [ć]
  blank_only: [Q, W, X, Y]
house_rules:
  - The stress marks that dictionaries print are dropped (model-written).
examples:
  Čebela: č e b e l a
  Žoga: ž o g a
  ljubezen: l j u b e z e n
  gôra: g o r a
