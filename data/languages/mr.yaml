# yaml-language-server: $schema=../../schemas/table.schema.json
name: Marathi
source:
  - "Letter frequencies in a Hunspell dictionary of LibreOffice/dictionaries (licence: GPL-2)"
derived: "By lexiconia derive from mr_IN.dic, with --bag 300 --blanks 6 --top-score 3"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - "The virama and joiners take no tile, so a conjunct is played as its consonants (model-written)."
  - "The nukta, which is often left out, takes no tile (model-written)."
  - The avagraha takes no tile (model-written).
  - A letter that is typed in parts is played as one tile (model-written).
  - The three ways to write an initial candra e are played alike (model-written).
omits: [ॐ, ऌ]

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [ं, क, ख, ग, च, ज, ट, ड, ण, त, द, ध, न, प, ब, भ, म, य, र, ल, व, श, स, ह, ळ, ा, ि, ी, ु, ू,
    े, ो]
  2: [अ, आ, उ, घ, झ, ठ, ढ, थ, फ, ष, ॅ, ॉ]
  3: [ँ, ः, इ, ई, ऊ, ऋ, ए, ऐ, ऑ, ओ, औ, ङ, छ, ञ, ृ, ै, ौ]
# Set aside as too rare: ॐ

# The bag. After changing a score or a count, update the totals.
# Racks can hardly play ङ, so that is left to the blanks.
counts: {ं: 8, ँ: 1, ः: 1, अ: 2, आ: 2, इ: 1, ई: 1, उ: 1, ऊ: 1, ऋ: 1, ए: 1, ऐ: 1, ऑ: 1, ओ: 1,
    औ: 1, क: 13, ख: 3, ग: 6, घ: 1, ङ: 0, च: 7, छ: 1, ज: 5, झ: 1, ञ: 1, ट: 6, ठ: 1, ड: 6, ढ: 1,
    ण: 4, त: 13, थ: 1, द: 5, ध: 2, न: 9, प: 8, फ: 2, ब: 5, भ: 3, म: 8, य: 6, र: 18, ल: 10,
    व: 11, श: 4, ष: 1, स: 11, ह: 4, ळ: 4, ा: 32, ि: 8, ी: 15, ु: 6, ू: 3, ृ: 1, ॅ: 1, े: 14,
    ै: 1, ॉ: 1, ो: 6, ौ: 1}
blanks: 6
totals: {tiles: 300, points: 341}

# Check the order and the vowels: both may be guesses.
alphabet: [ं, ँ, ः, अ, आ, इ, ई, उ, ऊ, ऋ, ए, ऐ, ऑ, ओ, औ, क, ख, ग, घ, ङ, च, छ, ज, झ, ञ, ट, ठ, ड,
    ढ, ण, त, थ, द, ध, न, प, फ, ब, भ, म, य, र, ल, व, श, ष, स, ह, ळ, ा, ि, ी, ु, ू, ृ, ॅ, े, ै, ॉ,
    ो, ौ]
vowels: [अ, आ, इ, ई, उ, ऊ, ऋ, ए, ऐ, ऑ, ओ, औ, ा, ि, ी, ु, ू, ृ, ॅ, े, ै, ॉ, ो, ौ]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: significant
  ignore: [़, ऽ, ्, "\u200c", "\u200d"]
  replace: {अा: आ, अाे: ओ, अाै: औ, अॉ: ऑ, अो: ओ, अौ: औ, आॅ: ऑ, आे: ओ, आै: औ, ऍ: अॅ, ऍं: अँ,
    एे: ऐ, ऩ: न, ऱ: र, ऴ: ळ, ाॅ: ॉ, ाे: ो, ाै: ौ, ॅं: ँ, ॉं: ाँ, ॲ: अॅ, ॲं: अँ}

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  मराठी: म र ा ठ ी
  शुक्रवार: श ु क र व ा र
  रविवार: र व ि व ा र
