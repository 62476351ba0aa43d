# yaml-language-server: $schema=../../schemas/table.schema.json
name: Thai (Kum Kom)
source:
  - https://github.com/AnMayVaa/modern-kum-kom/blob/HEAD/src/lib/constants.ts
independent_sources: 1
caveat: In Kum Kom eight tiles have a second face of equal score. Here a second face has a count of 0, so it takes a blank.

scores:
  1: [ก, ง, ด, น, บ, ม, ย, ร, ล, ว, อ, ะ, า, เ]
  2: [ค, จ, ท, ำ, แ, โ, ใ, ไ]
  3: [ข, ช, ต, ป, ผ, พ, ส]
  4: [ถ, ฝ, ฟ, ห]
  5: [ธ]
  6: [ฆ, ฉ, ซ, ฐ, ฑ, ฤ, ฦ, ศ, ฮ]
  7: [ฎ, ฏ, ฒ, ณ, ภ]
  8: [ฌ, ญ, ษ, ฬ]

counts: {
  ก: 4, ข: 2, ค: 2, ฆ: 1, ง: 3, จ: 2, ฉ: 1, ช: 2, ซ: 0, ฌ: 1, ญ: 0, ฎ: 1, ฏ: 0,
  ฐ: 1, ฑ: 0, ฒ: 1, ณ: 0, ด: 3, ต: 2, ถ: 1, ท: 2, ธ: 1, น: 3, บ: 3, ป: 2, ผ: 1,
  ฝ: 1, พ: 2, ฟ: 2, ภ: 1, ม: 3, ย: 3, ร: 3, ฤ: 0, ล: 3, ฦ: 0, ว: 3, ศ: 1, ษ: 0,
  ส: 3, ห: 2, ฬ: 1, อ: 3, ฮ: 1, ะ: 6, า: 5, ำ: 2, เ: 5, แ: 4, โ: 3, ใ: 2, ไ: 2}
blanks: 4
totals: {tiles: 104, points: 226}

vowels: [ะ, า, ำ, เ, แ, โ, ใ, ไ]
spelling:
  marks: ignored  # tone marks, and vowels above or below the line, are free
  ignore: [ๆ]
  replace:
    # Sara am typed in two parts, perhaps with a tone mark between them.
    "\u0e4d\u0e32": ำ
    "\u0e4d\u0e48\u0e32": ำ
    "\u0e4d\u0e49\u0e32": ำ
    "\u0e4d\u0e4a\u0e32": ำ
    "\u0e4d\u0e4b\u0e32": ำ
    "\u0e40\u0e40": แ  # sara ae typed as two sara e
    ๅ: า
    ฃ: ข
    ฅ: ค
house_rules:
  - The sign ๆ, which repeats a word, takes no tile (model-written).
  - The obsolete ฃ and ฅ are played as ข and ค, which took their place, and ๅ as า (model-written).
omits: [ฯ]
examples:
  น้ำ: น ำ
  บ้าน: บ า น
  กิน: ก น
  ฤๅษี: ฤ า ษ
