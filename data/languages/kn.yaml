# yaml-language-server: $schema=../../schemas/table.schema.json
name: Kannada
source:
  - "Letter frequencies in the word list of Debian's aspell-kn (licence: GPL-3+)"
derived: "By lexiconia derive from kn.dic, with --bag 500 --blanks 6 --top-score 3"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - "The virama and joiners take no tile, so a conjunct is played as its consonants (model-written)."
  - A letter that is typed in parts is played as one tile (model-written).
  - Letters that are too rare for a tile are played with a blank (model-written).
omits: [ೠ, ಌ, ೡ, ೞ, ಽ]

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [ಅ, ಂ, ಕ, ಗ, ಚ, ಜ, ಟ, ಡ, ಣ, ತ, ದ, ನ, ಪ, ಬ, ಮ, ಯ, ರ, ಲ, ವ, ಶ, ಸ, ಹ, ಳ, ಾ, ಿ, ೀ, ು, ೂ, ೆ, ೇ,
    ೊ, ೋ]
  2: [ಆ, ಇ, ಉ, ಎ, ಒ, ಖ, ಥ, ಧ, ಫ, ಭ, ಷ, ೈ, ೌ]
  3: [ಈ, ಊ, ಋ, ಏ, ಐ, ಓ, ಔ, ಃ, ಘ, ಙ, ಛ, ಝ, ಞ, ಠ, ಢ, ೃ]
# Set aside as too rare: ೞ

# The bag. After changing a score or a count, update the totals.
# Racks can hardly play ಋ or ಞ, so that is left to the blanks.
counts: {ಅ: 5, ಆ: 3, ಇ: 2, ಈ: 1, ಉ: 1, ಊ: 1, ಋ: 0, ಎ: 2, ಏ: 1, ಐ: 1, ಒ: 1, ಓ: 1, ಔ: 1, ಂ: 14,
    ಃ: 1, ಕ: 22, ಖ: 2, ಗ: 20, ಘ: 1, ಙ: 1, ಚ: 4, ಛ: 1, ಜ: 5, ಝ: 1, ಞ: 0, ಟ: 9, ಠ: 1, ಡ: 10, ಢ: 1,
    ಣ: 4, ತ: 15, ಥ: 2, ದ: 21, ಧ: 2, ನ: 24, ಪ: 10, ಫ: 2, ಬ: 10, ಭ: 2, ಮ: 14, ಯ: 15, ರ: 32, ಲ: 19,
    ವ: 18, ಶ: 5, ಷ: 2, ಸ: 19, ಹ: 8, ಳ: 9, ಾ: 30, ಿ: 39, ೀ: 5, ು: 24, ೂ: 5, ೃ: 1, ೆ: 20, ೇ: 8,
    ೈ: 3, ೊ: 5, ೋ: 7, ೌ: 1}
blanks: 6
totals: {tiles: 500, points: 547}

# Check the order and the vowels: both may be guesses.
alphabet: [ಅ, ಆ, ಇ, ಈ, ಉ, ಊ, ಋ, ಎ, ಏ, ಐ, ಒ, ಓ, ಔ, ಂ, ಃ, ಕ, ಖ, ಗ, ಘ, ಙ, ಚ, ಛ, ಜ, ಝ, ಞ, ಟ, ಠ, ಡ,
    ಢ, ಣ, ತ, ಥ, ದ, ಧ, ನ, ಪ, ಫ, ಬ, ಭ, ಮ, ಯ, ರ, ಲ, ವ, ಶ, ಷ, ಸ, ಹ, ಳ, ಾ, ಿ, ೀ, ು, ೂ, ೃ, ೆ, ೇ, ೈ, ೊ,
    ೋ, ೌ]
vowels: [ಅ, ಆ, ಇ, ಈ, ಉ, ಊ, ಋ, ಎ, ಏ, ಐ, ಒ, ಓ, ಔ, ಾ, ಿ, ೀ, ು, ೂ, ೃ, ೆ, ೇ, ೈ, ೊ, ೋ, ೌ]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: significant
  ignore: [಼, ್, "\u200c", "\u200d"]
  replace: {ಒೌ: ಔ}
  blank_only: [ಱ]

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  ಕನ್ನಡ: ಕ ನ ನ ಡ
  ಭಾನುವಾರ: ಭ ಾ ನ ು ವ ಾ ರ
  ಸೋಮವಾರ: ಸ ೋ ಮ ವ ಾ ರ
