# yaml-language-server: $schema=../../schemas/table.schema.json
name: Ukrainian
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
  - https://github.com/cdot/Xanado/blob/HEAD/editions/українець_Scrabble.json
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (ukrainian)
independent_sources: 1
caveat: The apostrophe is a 10-point tile.

scores:
  1: [А, В, Е, И, І, Н, О, Р, Т]
  2: [Д, К, Л, М, П, С]
  3: [У]
  4: [Б, Г, З, Я]
  5: [Й, Х, Ч, Ь]
  6: [Ж, Ї, Ц, Ш]
  7: [Ю]
  8: [Є, Ф, Щ]
  10: [Ґ, "'"]

counts: {
  А: 8, Б: 2, В: 4, Г: 2, Ґ: 1, Д: 3, Е: 5, Є: 1, Ж: 1, З: 2, И: 7, І: 5, Ї: 1,
  Й: 1, К: 4, Л: 3, М: 4, Н: 7, О: 10, П: 3, Р: 5, С: 4, Т: 5, У: 3, Ф: 1, Х: 1,
  Ц: 1, Ч: 1, Ш: 1, Щ: 1, Ь: 1, Ю: 1, Я: 2, "'": 1}
blanks: 2
totals: {tiles: 104, points: 234}

alphabet: [А, Б, В, Г, Ґ, Д, Е, Є, Ж, З, И, І, Ї, Й, К, Л, М, Н, О, П, Р, С, Т, У, Ф, Х, Ц, Ч,
  Ш, Щ, Ь, Ю, Я, "'"]
spelling:
  ignore: ["\u0301", "\u0300"]  # stress marks
  # Latin letters are often typed for і and for stressed vowels.
  replace: {i: і, ѐ: е, ѝ: и, "`": "'", "´": "'", "‘": "'", "′": "'", ʻ: "'", ʹ: "'", á: а, é: е,
    ó: о, ý: у}
house_rules:
  - Stress marks are dropped, and each sign that people type for the apostrophe is played as its tile (model-written).
examples:
  Сім’я: с і м ' я
  Їжак: ї ж а к
  м'яч: м ' я ч
  Київ: к и ї в
  вода́: в о д а
  м`ята: м ' я т а
