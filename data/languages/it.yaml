# yaml-language-server: $schema=../../schemas/table.schema.json
# The scores and counts are in it.csv.
name: Italian
source:
  - Scrabble3D/4.0 ScrDefaults.qml langItalian
  - cdot/Xanado editions/Italiano_Scrabble.json
  - Scrabble3D/3.1 df_italian.inc
  - wI2L/scrabbler cmd/distribution.go italian
independent_sources: 2
caveat: eehouse/xwords has another 120-tile set; this is the majority one.

blanks: 2
totals: {tiles: 120, points: 293}

spelling:
  marks: ignored
omits: [J, K, W, X, Y]
examples:
  Città: c i t t a
  Pizza: p i z z a
  perché: p e r c h e
