# yaml-language-server: $schema=../../schemas/table.schema.json
# The scores and counts are in sl.csv.
name: Slovenian
source:
  - andy-k/wolges src/alphabets/slovene.txt
  - cdot/Xanado editions/Slovenščina_Scrabble.json
  - wI2L/scrabbler cmd/distribution.go slovenian
  - domino14/macondo data/letterdistributions/slovene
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
