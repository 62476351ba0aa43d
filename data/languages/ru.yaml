# yaml-language-server: $schema=../../schemas/table.schema.json
name: Russian
source:
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langRussian)
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_russian.inc
  - https://github.com/quackle/quackle/blob/HEAD/data/alphabets/russian.quackle_alphabet
independent_sources: 2
caveat: Quackle's file is probably independent. It has Ё, Й and Х, with the same values, only in comments.

scores:
  1: [А, В, Е, И, Н, О, Р, С, Т]
  2: [Д, К, Л, М, П, У]
  3: [Б, Г, Ё, Ь, Я]
  4: [Й, Ы]
  5: [Ж, З, Х, Ц, Ч]
  8: [Ш, Э, Ю]
  10: [Ф, Щ, Ъ]

counts: {
  А: 8, Б: 2, В: 4, Г: 2, Д: 4, Е: 8, Ё: 1, Ж: 1, З: 2, И: 5, Й: 1, К: 4, Л: 4,
  М: 3, Н: 5, О: 10, П: 4, Р: 5, С: 5, Т: 5, У: 4, Ф: 1, Х: 1, Ц: 1, Ч: 1, Ш: 1,
  Щ: 1, Ъ: 1, Ы: 2, Ь: 2, Э: 1, Ю: 1, Я: 2}
blanks: 2
totals: {tiles: 104, points: 224}

spelling:
  ignore: ["\u0301", "\u0300"]  # stress marks
  # The last four are Latin letters, which are often typed for stressed vowels.
  replace: {ѐ: е, ѝ: и, á: а, é: е, ó: о, ý: у}
house_rules:
  - Stress marks are dropped (model-written).
examples:
  Чай: ч а й
  Ёлка: ё л к а
  ёж: ё ж
  объём: о б ъ ё м
  хорошо: х о р о ш о
  вода́: в о д а
