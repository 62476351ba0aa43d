# yaml-language-server: $schema=../../schemas/table.schema.json
name: Arabic
source:
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/Arabic/info.txt
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
independent_sources: 2
# The sources store presentation forms. These are the ordinary letters, with yeh as U+064A.

scores:
  1: [ا, ج, ح, خ, ل, م, ن, ه, و, ي]
  2: [ب, ت, ث, د, ر, س]
  3: [ذ, ز, ش, ف, ق]
  4: [ص, ض, ط, ع, ك]
  5: [ظ]
  6: [ئ]
  8: [غ, ء]
  10: [أ, ؤ]

counts:
  ا: 8
  ب: 4
  ت: 4
  ث: 3
  ج: 4
  ح: 3
  خ: 3
  د: 3
  ذ: 3
  ر: 3
  ز: 3
  س: 3
  ش: 3
  ص: 3
  ض: 3
  ط: 2
  ظ: 2
  ع: 3
  غ: 2
  ف: 3
  ق: 3
  ك: 3
  ل: 4
  م: 3
  ن: 3
  ه: 3
  و: 3
  ي: 3
  ء: 2
  أ: 2
  ؤ: 2
  ئ: 2
blanks: 2
totals: {tiles: 100, points: 272}

alphabet: [ء, أ, ؤ, ئ, ا, ب, ت, ث, ج, ح, خ, د, ذ, ر, ز, س, ش, ص, ض, ط, ظ, ع, غ, ف, ق, ك, ل, م,
    ن, ه, و, ي]
spelling:
  replace:
    ة: ه
    ى: ي
    آ: ا
    إ: ا
    ٱ: ا
    ی: ي  # Persian yeh
    ک: ك  # Persian kaf
  # Vowel marks, the dagger alef, tatweel and direction marks.
  ignore: ["\u064b", "\u064c", "\u064d", "\u064e", "\u064f", "\u0650", "\u0651", "\u0652",
    "\u0670", "\u0640", "\u200e", "\u200f"]
house_rules:
  - Teh marbuta is played as heh, alef maksura as yeh, and alef with madda or a low hamza as bare alef, as Apache Lucene's ArabicNormalizer folds them.
  - Alef wasla is played as alef, the Persian yeh and kaf as the Arabic ones, and the dagger alef takes no tile (model-written).
examples:
  قلم: ق ل م
  سُؤَال: س ؤ ا ل
  كتاب: ك ت ا ب
  كِتَاب: ك ت ا ب
  ماء: م ا ء
  مدرسة: م د ر س ه
  على: ع ل ي
