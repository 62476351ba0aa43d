# yaml-language-server: $schema=../../schemas/table.schema.json
# The scores and counts are in bg.csv.
name: Bulgarian
source:
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (bulgarian)
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Bulgarian_Scrabble.json
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Български_Scrabble.json
  - https://github.com/superscrabble/SuperScrabble/blob/HEAD/src/Services/SuperScrabble.Services.Game/TilesProviders/MyOldBoardTilesProvider.cs
independent_sources: 2
caveat: SuperScrabble's table is probably independent of the others.

blanks: 2
totals: {tiles: 102, points: 227}

vowels: [А, Е, И, О, У, Ъ, Ю, Я]
spelling:
  ignore: ["\u0301", "\u0300"]  # stress marks
  # The last four are Latin letters, which are often typed for stressed vowels.
  replace: {ѐ: е, ѝ: и, á: а, é: е, ó: о, ý: у}
house_rules:
  - Stress marks are dropped, also that of ѝ (model-written).
examples:
  Чай: ч а й
  Книга: к н и г а
  България: б ъ л г а р и я
  щастие: щ а с т и е
  въ́лна: в ъ л н а
