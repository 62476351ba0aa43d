# yaml-language-server: $schema=../../schemas/table.schema.json
name: Persian
source:
  - https://github.com/kamilmielnik/scrabble-solver/blob/HEAD/packages/configs/src/languages/persian.ts (persianScrabble)
independent_sources: 1
caveat: No boxed edition is known; Scrabble3D uses a different set.

scores:
  1: [ا, ب, ت, د, ر, م, ن, و, ه, ی]
  2: [س, ل]
  3: [ش, ک]
  4: [ز, ف, گ]
  5: [ج, خ, ع, ق]
  6: [پ, چ, ح, ص]
  8: [ض, ط, غ]
  10: [ث, ذ, ژ, ظ]

counts:
  ا: 12
  ب: 4
  پ: 1
  ت: 4
  ث: 1
  ج: 2
  چ: 1
  ح: 1
  خ: 2
  د: 6
  ذ: 1
  ر: 7
  ز: 3
  ژ: 1
  س: 3
  ش: 3
  ص: 1
  ض: 1
  ط: 1
  ظ: 1
  ع: 2
  غ: 1
  ف: 2
  ق: 2
  ک: 3
  گ: 2
  ل: 3
  م: 5
  ن: 6
  و: 5
  ه: 5
  ی: 8
blanks: 2
totals: {tiles: 102, points: 248}

alphabet: [ا, ب, پ, ت, ث, ج, چ, ح, خ, د, ذ, ر, ز, ژ, س, ش, ص, ض, ط, ظ, ع, غ, ف, ق, ک, گ, ل, م,
  ن, و, ه, ی]
spelling:
  replace:
    ي: ی  # Arabic yeh
    ك: ک  # Arabic kaf
    ى: ی
    ئ: ی
    آ: ا
    أ: ا
    إ: ا
    ؤ: و
    ة: ه
    ۀ: ه
  # Vowel marks, hamza, the dagger alef, tatweel, joiners and direction marks.
  ignore: ["\u064b", "\u064c", "\u064d", "\u064e", "\u064f", "\u0650", "\u0651", "\u0652",
    "\u0621", "\u0654", "\u0670", "\u0640", "\u200c", "\u200d", "\u200e", "\u200f"]
house_rules:
  - Alef with madda or hamza is played as bare alef, alef maksura as yeh, and teh marbuta and heh with hamza as heh, as Apache Lucene's ArabicNormalizer and PersianNormalizer fold them.
  - Hamza on waw or yeh is played as that letter, and a hamza that stands alone takes no tile (model-written).
examples:
  گل: گ ل
  كتاب: ک ت ا ب
  ايران: ا ی ر ا ن
  پژوهش: پ ژ و ه ش
  آب: ا ب
  مسئله: م س ی ل ه
