# yaml-language-server: $schema=../../schemas/table.schema.json
name: Central Kurdish
source:
  - "Letter frequencies in a Hunspell dictionary of LibreOffice/dictionaries, by Sina Ahmadi (licence: CC-BY-SA-4.0)"
derived: "By lexiconia derive from ckb.dic, with --bag 100 --blanks 2 --top-score 10"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - A marked letter that has no tile is played without its marks (model-written).
  - "Letters of other Arabic-script keyboards are played as the language's own (model-written)."
  - "Tatweel, joiners and direction marks take no tile (model-written)."

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [ا, ت, ر, ک, ن, ە, و, ی, ێ]
  2: [د, س, گ, ل, م, ۆ]
  3: [ب, ڕ, ش, ڵ]
  4: [ئ, پ, چ, ز, ه]
  5: [ج, خ, ف, ق]
  6: [ژ]
  8: [ح, ع, ڤ]
  10: [غ]

# The bag. After changing a score or a count, update the totals.
counts: {ئ: 1, ا: 10, ب: 2, پ: 2, ت: 4, ج: 1, چ: 1, ح: 1, خ: 1, د: 3, ر: 5, ز: 2, ڕ: 2, ژ: 1,
    س: 3, ش: 2, ع: 1, غ: 1, ف: 1, ڤ: 1, ق: 1, ک: 4, گ: 2, ل: 2, ڵ: 2, م: 4, ن: 8, ه: 1, ە: 9,
    و: 5, ۆ: 3, ی: 8, ێ: 4}
blanks: 2
totals: {tiles: 100, points: 203}

# Check the order and the vowels: both may be guesses.
alphabet: [ئ, ا, ب, پ, ت, ج, چ, ح, خ, د, ر, ز, ڕ, ژ, س, ش, ع, غ, ف, ڤ, ق, ک, گ, ل, ڵ, م, ن, ه,
    ە, و, ۆ, ی, ێ]
vowels: [ا, ە, و, ۆ, ی, ێ]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored
  ignore: [ـ, "\u200c", "\u200d", "\u200e", "\u200f"]
  replace: {ة: ە, ك: ک, "ه\u200c": ە, ى: ی, ي: ی, ٱ: ا, ھ: ه, ہ: ه, ۃ: ه}

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  یەکشەممە: ی ە ک ش ە م م ە
  دووشەممە: د و و ش ە م م ە
  سێشەممە: س ێ ش ە م م ە
