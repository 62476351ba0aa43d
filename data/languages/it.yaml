# yaml-language-server: $schema=../../schemas/table.schema.json
# The scores and counts are in it.csv.
name: Italian
source:
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langItalian)
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Italiano_Scrabble.json
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_italian.inc
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (italian)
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
