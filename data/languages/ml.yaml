# yaml-language-server: $schema=../../schemas/table.schema.json
name: Malayalam
source:
  - "Letter frequencies in the Hunspell dictionary of Debian's hunspell-ml, by Santhosh Thottingal (licence: GPL-3+)"
derived: "By lexiconia derive from ml_IN.dic, with --bag 400 --blanks 6 --top-score 3"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - "The virama and joiners take no tile, so a conjunct is played as its consonants (model-written)."
  - A letter that is typed in parts is played as one tile (model-written).
  - "A chillu is played as its consonant, and the two signs for au alike (model-written)."

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [അ, ക, ഗ, ച, ജ, ട, ണ, ത, ദ, ന, പ, ബ, മ, ം, യ, ര, ല, വ, ശ, ഷ, സ, ഹ, ള, റ, ാ, ി, ീ, ു, ൂ, െ,
    േ, ോ]
  2: [ആ, ഇ, ഉ, എ, ഖ, ങ, ഞ, ഡ, ഥ, ധ, ഫ, ഭ, ഴ, ൃ, ൈ, ൊ]
  3: [ഃ, ഈ, ഊ, ഋ, ഏ, ഐ, ഒ, ഓ, ഔ, ഘ, ഛ, ഝ, ഠ, ഢ, ൗ]

# The bag. After changing a score or a count, update the totals.
counts: {ഃ: 1, അ: 4, ആ: 2, ഇ: 2, ഈ: 1, ഉ: 1, ഊ: 1, ഋ: 1, എ: 2, ഏ: 1, ഐ: 1, ഒ: 1, ഓ: 1, ഔ: 1,
    ക: 22, ഖ: 1, ഗ: 4, ഘ: 1, ങ: 3, ച: 6, ഛ: 1, ജ: 4, ഝ: 1, ഞ: 2, ട: 10, ഠ: 1, ഡ: 2, ഢ: 1, ണ: 7,
    ത: 17, ഥ: 1, ദ: 5, ധ: 2, ന: 22, പ: 12, ഫ: 2, ബ: 4, ഭ: 2, മ: 15, ം: 16, യ: 15, ര: 19, ല: 14,
    വ: 14, ശ: 4, ഷ: 3, സ: 12, ഹ: 4, ള: 7, ഴ: 2, റ: 8, ാ: 24, ി: 29, ീ: 5, ു: 18, ൂ: 4, ൃ: 1,
    െ: 8, േ: 6, ൈ: 2, ൊ: 2, ോ: 8, ൗ: 1}
blanks: 6
totals: {tiles: 400, points: 453}

# Check the order and the vowels: both may be guesses.
alphabet: [ഃ, അ, ആ, ഇ, ഈ, ഉ, ഊ, ഋ, എ, ഏ, ഐ, ഒ, ഓ, ഔ, ക, ഖ, ഗ, ഘ, ങ, ച, ഛ, ജ, ഝ, ഞ, ട, ഠ, ഡ, ഢ,
    ണ, ത, ഥ, ദ, ധ, ന, പ, ഫ, ബ, ഭ, മ, ം, യ, ര, ല, വ, ശ, ഷ, സ, ഹ, ള, ഴ, റ, ാ, ി, ീ, ു, ൂ, ൃ, െ, േ,
    ൈ, ൊ, ോ, ൗ]
vowels: [അ, ആ, ഇ, ഈ, ഉ, ഊ, ഋ, എ, ഏ, ഐ, ഒ, ഓ, ഔ, ാ, ി, ീ, ു, ൂ, ൃ, െ, േ, ൈ, ൊ, ോ, ൗ]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: significant
  ignore: [്, "\u200c", "\u200d"]
  replace: {ഇൗ: ഈ, ഉൗ: ഊ, എെ: ഐ, ഒാ: ഓ, ഒൗ: ഔ, െെ: ൈ, ൌ: ൗ, ൺ: ണ, ൻ: ന, ർ: ര, ൽ: ല, ൾ: ള, ൿ: ക}

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  മലയാളം: മ ല യ ാ ള ം
  ജനുവരി: ജ ന ു വ ര ി
  ജൂലൈ: ജ ൂ ല ൈ
