# yaml-language-server: $schema=../../schemas/table.schema.json
name: Korean (jamo)
source:
  - https://github.com/quackle/quackle/blob/HEAD/data/alphabets/korean.quackle_alphabet
independent_sources: 1
caveat: One game's own set, not a published edition. The silent ㅇ that starts a syllable takes no tile, and the ㅇ that ends one does.
# The tiles are compatibility jamo (U+31xx), so that NFC does not fuse them.

scores:
  1: [ㄱ, ㄴ, ㄹ, ㅂ, ㅅ, ㅇ, ㅏ, ㅗ, ㅣ]
  2: [ㄷ, ㅁ, ㅈ, ㅎ, ㅓ, ㅕ, ㅜ, ㅡ]
  3: [ㅊ, ㅐ]
  4: [ㅍ]
  5: [ㅌ, ㅔ, ㅢ]
  6: [ㅘ, ㅛ]
  7: [ㅋ, ㅠ]
  8: [ㅑ, ㅚ]
  10: [ㅟ]

counts: {
  ㄱ: 8, ㄴ: 8, ㄷ: 3, ㄹ: 6, ㅁ: 3, ㅂ: 3, ㅅ: 4, ㅇ: 4, ㅈ: 4, ㅊ: 2, ㅋ: 1, ㅌ: 2, ㅍ: 2,
  ㅎ: 3, ㅏ: 10, ㅐ: 2, ㅑ: 1, ㅓ: 3, ㅔ: 2, ㅕ: 2, ㅗ: 4, ㅘ: 2, ㅚ: 1, ㅛ: 1, ㅜ: 3, ㅟ: 1,
  ㅠ: 1, ㅡ: 4, ㅢ: 2, ㅣ: 6}
blanks: 2
totals: {tiles: 100, points: 211}

vowels: [ㅏ, ㅐ, ㅑ, ㅓ, ㅔ, ㅕ, ㅗ, ㅘ, ㅚ, ㅛ, ㅜ, ㅟ, ㅠ, ㅡ, ㅢ, ㅣ]
spelling:
  syllables: split
  ignore: ["\u110b"]  # the silent initial ㅇ
  replace:  # These are the jamo inside a syllable, which most editors cannot show alone.
    "\u1101": ㄱㄱ  # ㄲ
    "\u1104": ㄷㄷ  # ㄸ
    "\u1108": ㅂㅂ  # ㅃ
    "\u110a": ㅅㅅ  # ㅆ
    "\u110d": ㅈㅈ  # ㅉ
    "\u1164": ㅑㅣ  # ㅒ
    "\u1168": ㅕㅣ  # ㅖ
    "\u116b": ㅗㅐ  # ㅙ
    "\u116f": ㅜㅓ  # ㅝ
    "\u1170": ㅜㅔ  # ㅞ
    "\u11a9": ㄱㄱ  # final ㄲ
    "\u11bb": ㅅㅅ  # final ㅆ
house_rules:
  - A tense consonant is played as two plain ones, and a vowel without a tile as the two that it is written with (model-written).
examples:
  닭: ㄷ ㅏ ㄹ ㄱ
  한글: ㅎ ㅏ ㄴ ㄱ ㅡ ㄹ
  사랑: ㅅ ㅏ ㄹ ㅏ ㅇ
  아이: ㅏ ㅣ
  고양이: ㄱ ㅗ ㅑ ㅇ ㅣ
  꽃: ㄱ ㄱ ㅗ ㅊ
  세계: ㅅ ㅔ ㄱ ㅕ ㅣ
  원: ㅜ ㅓ ㄴ
