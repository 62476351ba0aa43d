# yaml-language-server: $schema=../../schemas/table.schema.json
name: Urdu
source:
  - Letter frequencies in wordfreq 3.1.1
derived: "By lexiconia derive from wordfreq 3.1.1, with --bag 100 --blanks 2 --top-score 10"
caveat: "Not a published edition. Arabic forms of yeh, kaf and heh are played as the Urdu ones."

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [ا, ب, ت, ر, س, ک, ل, م, ن, و, ہ, ی]
  2: [ج, د, ں, ھ, ے]
  3: [پ, ش, ع, ف, گ]
  4: [ٹ, چ, ح, خ, ز, ق, ئ]
  5: [آ, ص]
  6: [ڈ, ط]
  7: [ڑ]
  8: [ث, ذ, ض, ظ, غ]
  10: [ژ, ؤ, ء]

# The bag. After changing a score or a count, update the totals.
counts: {ا: 11, آ: 1, ب: 3, پ: 1, ت: 4, ٹ: 1, ث: 1, ج: 2, چ: 1, ح: 1, خ: 1, د: 3, ڈ: 1, ذ: 1,
    ر: 6, ڑ: 1, ز: 1, ژ: 1, س: 3, ش: 1, ص: 1, ض: 1, ط: 1, ظ: 1, ع: 1, غ: 1, ف: 1, ق: 1, ک: 4,
    گ: 1, ل: 4, م: 4, ن: 5, ں: 2, و: 5, ؤ: 1, ہ: 4, ھ: 1, ء: 1, ئ: 1, ی: 9, ے: 3}
blanks: 2
totals: {tiles: 100, points: 226}

# Check the order and the vowels: both may be guesses.
alphabet: [ا, آ, ب, پ, ت, ٹ, ث, ج, چ, ح, خ, د, ڈ, ذ, ر, ڑ, ز, ژ, س, ش, ص, ض, ط, ظ, ع, غ, ف, ق,
    ک, گ, ل, م, ن, ں, و, ؤ, ہ, ھ, ء, ی, ئ, ے]
vowels: [ا, آ, و, ی, ے]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored
  ignore: [ـ, "\u200c", "\u200d"]
  replace: {ي: ی, ى: ی, ك: ک, ه: ہ, ۃ: ہ, ة: ہ}

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  اُردُو: ا ر د و
  کتاب: ک ت ا ب
  پاکستان: پ ا ک س ت ا ن
