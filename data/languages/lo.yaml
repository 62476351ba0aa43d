# yaml-language-server: $schema=../../schemas/table.schema.json
name: Lao
source:
  - "Letter frequencies in the Hunspell dictionary of Debian's hunspell-lo, by Brian Eugene Wilson and Robert Martin Campbell (licence: LGPL)"
derived: "By lexiconia derive from lo_LA.dic, with --bag 300 --blanks 6 --top-score 3"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - A letter that is typed in parts is played as one tile (model-written).
  - Tone marks and the signs for silence and repetition take no tile (model-written).
  - Ligatures and the subscript lo are played as their letters (model-written).
omits: [ຯ]

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [ກ, ຄ, ງ, ສ, ຊ, ຍ, ດ, ຕ, ທ, ນ, ບ, ປ, ມ, ລ, ວ, ຫ, ອ, ະ, ັ, າ, ິ, ີ, ຸ, ົ, ເ, ແ, ໂ]
  2: [ໍ, ຂ, ຈ, ຖ, ຜ, ພ, ຢ, ຣ, ຮ, ຳ, ື, ູ, ຽ, ໃ, ໄ]
  3: [ຝ, ຟ, ຶ]

# The bag. After changing a score or a count, update the totals.
counts: {ໍ: 2, ກ: 15, ຂ: 3, ຄ: 5, ງ: 11, ຈ: 4, ສ: 8, ຊ: 6, ຍ: 7, ດ: 12, ຕ: 5, ຖ: 2, ທ: 5, ນ: 20,
    ບ: 8, ປ: 5, ຜ: 2, ຝ: 1, ພ: 4, ຟ: 1, ມ: 12, ຢ: 2, ຣ: 2, ລ: 10, ວ: 9, ຫ: 8, ອ: 12, ຮ: 3,
    ະ: 12, ັ: 9, າ: 24, ຳ: 3, ິ: 7, ີ: 8, ຶ: 1, ື: 3, ຸ: 5, ູ: 4, ົ: 7, ຽ: 2, ເ: 11, ແ: 4, ໂ: 6,
    ໃ: 1, ໄ: 3}
blanks: 6
totals: {tiles: 300, points: 340}

# Check the order and the vowels: both may be guesses.
alphabet: [ໍ, ກ, ຂ, ຄ, ງ, ຈ, ສ, ຊ, ຍ, ດ, ຕ, ຖ, ທ, ນ, ບ, ປ, ຜ, ຝ, ພ, ຟ, ມ, ຢ, ຣ, ລ, ວ, ຫ, ອ, ຮ,
    ະ, ັ, າ, ຳ, ິ, ີ, ຶ, ື, ຸ, ູ, ົ, ຽ, ເ, ແ, ໂ, ໃ, ໄ]
vowels: [ໍ, ະ, ັ, າ, ຳ, ິ, ີ, ຶ, ື, ຸ, ູ, ົ, ຽ, ເ, ແ, ໂ, ໃ, ໄ]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: significant
  ignore: [ໆ, ່, ້, ໊, ໋, ໌]
  replace: {ຼ: ລ, ເເ: ແ, ໍາ: ຳ, ໍ່າ: ຳ, ໍ້າ: ຳ, ໜ: ຫນ, ໝ: ຫມ}

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  ລາວ: ລ າ ວ
  ວັນອາທິດ: ວ ັ ນ ອ າ ທ ິ ດ
  ວັນຈັນ: ວ ັ ນ ຈ ັ ນ
