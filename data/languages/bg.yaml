# yaml-language-server: $schema=../../schemas/table.schema.json
# The scores and counts are in bg.csv.
name: Bulgarian
source:
  - wI2L/scrabbler cmd/distribution.go bulgarian
  - cdot/Xanado editions/Bulgarian_Scrabble.json
  - cdot/Xanado editions/Български_Scrabble.json
independent_sources: 1

blanks: 2
totals: {tiles: 102, points: 227}

vowels: [А, Е, И, О, У, Ъ, Ю, Я]
examples:
  Чай: ч а й
  Книга: к н и г а
  България: б ъ л г а р и я
  щастие: щ а с т и е
