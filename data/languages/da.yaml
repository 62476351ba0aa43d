# yaml-language-server: $schema=../../schemas/table.schema.json
# The scores and counts are in da.csv.
name: Danish
source:
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/Danish/info.txt
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Dansk_Scrabble.json
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (danish)
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
independent_sources: 2

blanks: 2
totals: {tiles: 100, points: 247}

alphabet: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, R, S, T, U, V, X, Y, Z, Æ, Ø, Å]
vowels: [A, E, I, O, U, Y, Æ, Ø, Å]
spelling:
  marks: ignored
  replace: {ä: æ, ö: ø, ü: y}
house_rules:
  - Accents are dropped, and ä, ö and ü are played as æ, ø and y, with which Danish dictionaries sort them (model-written).
omits: [Q, W]
examples:
  Blåbær: b l å b æ r
  Hygge: h y g g e
  Rødgrød: r ø d g r ø d
  Æble: æ b l e
  idé: i d e
