# yaml-language-server: $schema=../../schemas/table.schema.json
name: Chinese (zhuyin)
source:
  - https://github.com/quackle/quackle/blob/HEAD/data/alphabets/zhuyin.quackle_alphabet
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
independent_sources: 2

scores:
  1: [ㄧ, ㄨ]
  4: [ㄉ, ㄜ, ㄢ, ㄥ]
  5: [ㄐ, ㄚ, ㄠ, ㄣ]
  6: [ㄅ, ㄊ, ㄌ, ㄏ, ㄒ, ㄓ, ㄕ, ㄟ, ㄤ, ㄩ]
  7: [ㄍ, ㄛ, ㄞ, ㄡ]
  8: [ㄇ, ㄋ, ㄑ, ㄖ, ㄗ, ㄝ]

counts: {
  ㄅ: 2, ㄇ: 1, ㄉ: 8, ㄊ: 3, ㄋ: 1, ㄌ: 3, ㄍ: 2, ㄏ: 3, ㄐ: 4, ㄑ: 1, ㄒ: 2, ㄓ: 2, ㄕ: 3,
  ㄖ: 1, ㄗ: 1, ㄚ: 4, ㄛ: 2, ㄜ: 5, ㄝ: 1, ㄞ: 1, ㄟ: 2, ㄠ: 4, ㄡ: 2, ㄢ: 5, ㄣ: 3, ㄤ: 2,
  ㄥ: 5, ㄧ: 13, ㄨ: 10, ㄩ: 2}
blanks: 2
totals: {tiles: 100, points: 431}

vowels: [ㄚ, ㄛ, ㄜ, ㄝ, ㄞ, ㄟ, ㄠ, ㄡ, ㄢ, ㄣ, ㄤ, ㄥ, ㄧ, ㄨ, ㄩ]
examples:
  ㄇㄚ: ㄇ ㄚ
  ㄅㄟ: ㄅ ㄟ
  ㄓㄨㄥ: ㄓ ㄨ ㄥ
