# yaml-language-server: $schema=../../schemas/table.schema.json
name: Macedonian
source:
  - https://github.com/martinakuzmanovska/Macedonian-Scrabble-App/blob/HEAD/server/game/constants.js
independent_sources: 1
caveat: One game's own set, not a published edition.

scores:
  1: [А, Е]
  2: [И, Н, О, Р]
  3: [С, Т, У]
  4: [В, К, Л]
  5: [П]
  6: [Г, Д, М]
  7: [Б, З, Ј]
  8: [Ц, Ч]
  9: [Ж, Ф, Ш]
  10: [Ѓ, Ѕ, Љ, Њ, Ќ, Х, Џ]

counts: {
  А: 9, Б: 2, В: 4, Г: 2, Д: 3, Ѓ: 1, Е: 6, Ж: 1, З: 2, Ѕ: 1, И: 7, Ј: 2, К: 4,
  Л: 4, Љ: 1, М: 3, Н: 6, Њ: 1, О: 7, П: 3, Р: 6, С: 5, Т: 5, Ќ: 1, У: 4, Ф: 1,
  Х: 1, Ц: 2, Ч: 2, Џ: 1, Ш: 1}
blanks: 2
totals: {tiles: 100, points: 391}

alphabet: [А, Б, В, Г, Д, Ѓ, Е, Ж, З, Ѕ, И, Ј, К, Л, Љ, М, Н, Њ, О, П, Р, С, Т, Ќ, У, Ф, Х, Ц,
  Ч, Џ, Ш]
spelling:
  ignore: ["\u0301", "\u0300", "'", "’", "`", "‘", ʼ]  # stress marks, and the apostrophe of 'рж
  # The Latin è is often typed for ѐ.
  replace: {ѐ: е, ѝ: и, è: е}
house_rules:
  - The grave accent of ѐ and ѝ is dropped, as are stress marks and the apostrophe before р (model-written).
examples:
  Ѓон: ѓ о н
  Куќа: к у ќ а
  љубов: љ у б о в
  ѕвезда: ѕ в е з д а
  сѐ: с е
