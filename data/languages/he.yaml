# yaml-language-server: $schema=../../schemas/table.schema.json
name: Hebrew (Spear's, 104 tiles)
aliases: [iw]
source:
  - http://www.gtoal.com/wordgames/details/hebrew/ ("Hebrew Scrabble", Spear's figures)
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langHebrew)
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_hebrew.inc
independent_sources: 2
caveat: A newer 100-tile edition exists; its values were not available.

scores:
  1: [ה, ו, י, ר, ת]
  2: [א, ל, מ, ש]
  3: [ב, ד, נ]
  4: [ח, פ, ק]
  5: [ג, כ, ע]
  8: [ז, ט, ס, צ]

counts:
  א: 6
  ב: 4
  ג: 2
  ד: 4
  ה: 8
  ו: 12
  ז: 1
  ח: 3
  ט: 1
  י: 10
  כ: 2
  ל: 6
  מ: 6
  נ: 4
  ס: 1
  ע: 2
  פ: 3
  צ: 1
  ק: 3
  ר: 8
  ש: 6
  ת: 9
blanks: 2
totals: {tiles: 104, points: 229}

spelling:
  marks: ignored  # niqqud and cantillation
  replace:  # final forms
    ך: כ
    ם: מ
    ן: נ
    ף: פ
    ץ: צ
  # Geresh and gershayim, both as they are typed, and direction marks.
  ignore: ["\u05f3", "\u05f4", "'", "’", '"', "”", "\u200e", "\u200f",
    "\u202a", "\u202b", "\u202c", "\u2066", "\u2067", "\u2068", "\u2069"]
examples:
  שָׁלוֹם: ש ל ו מ
  שלום: ש ל ו מ
  מלך: מ ל כ
  ארץ: א ר צ
  כסף: כ ס פ
