# yaml-language-server: $schema=../../schemas/table.schema.json
name: Nepali
source:
  - "Letter frequencies in the Hunspell dictionary of Debian's hunspell-ne, by Madan Puraskar Pustakalaya (licence: LGPL-2.1)"
derived: "By lexiconia derive from ne_NP.dic, with --bag 300 --blanks 6 --top-score 3"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - "The virama and joiners take no tile, so a conjunct is played as its consonants (model-written)."
  - "The nukta, which is often left out, takes no tile (model-written)."
  - The avagraha takes no tile (model-written).
  - A letter that is typed in parts is played as one tile (model-written).
  - Letters that are too rare for a tile are played with a blank (model-written).
omits: [ॐ, ऌ, ऍ, ऑ, ळ]

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [ँ, अ, इ, क, ख, ग, च, छ, ज, ट, ड, त, द, न, प, ब, म, य, र, ल, व, स, ह, ा, ि, ी, ु, े, ो]
  2: [आ, ई, उ, ए, घ, ङ, झ, ठ, ढ, ण, थ, ध, फ, भ, श, ष, ू, ै, ौ]
  3: [ं, ऊ, ऋ, ऐ, ओ, औ, ञ, ृ]
# Set aside as too rare: ळ

# The bag. After changing a score or a count, update the totals.
counts: {ँ: 6, ं: 1, अ: 4, आ: 1, इ: 3, ई: 1, उ: 3, ऊ: 1, ऋ: 1, ए: 2, ऐ: 1, ओ: 1, औ: 1, क: 15,
    ख: 3, ग: 6, घ: 1, ङ: 2, च: 4, छ: 4, ज: 4, झ: 1, ञ: 1, ट: 6, ठ: 1, ड: 3, ढ: 1, ण: 1, त: 10,
    थ: 2, द: 6, ध: 2, न: 15, प: 8, फ: 2, ब: 5, भ: 3, म: 10, य: 5, र: 18, ल: 14, व: 5, श: 2,
    ष: 1, स: 13, ह: 5, ा: 32, ि: 14, ी: 8, ु: 9, ू: 2, ृ: 1, े: 10, ै: 2, ो: 9, ौ: 2}
blanks: 6
totals: {tiles: 300, points: 342}

# Check the order and the vowels: both may be guesses.
alphabet: [ँ, ं, अ, आ, इ, ई, उ, ऊ, ऋ, ए, ऐ, ओ, औ, क, ख, ग, घ, ङ, च, छ, ज, झ, ञ, ट, ठ, ड, ढ, ण,
    त, थ, द, ध, न, प, फ, ब, भ, म, य, र, ल, व, श, ष, स, ह, ा, ि, ी, ु, ू, ृ, े, ै, ो, ौ]
vowels: [अ, आ, इ, ई, उ, ऊ, ऋ, ए, ऐ, ओ, औ, ा, ि, ी, ु, ू, ृ, े, ै, ो, ौ]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: significant
  ignore: [़, ऽ, ्, "\u200c", "\u200d"]
  replace: {अा: आ, अाे: ओ, अाै: औ, अो: ओ, अौ: औ, आे: ओ, आै: औ, एे: ऐ, ऩ: न, ऱ: र, ाे: ो, ाै: ौ,
    ॅं: ँ, ॉं: ाँ}
  blank_only: [ः]

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  नेपाली: न े प ा ल ी
  मङ्गलबार: म ङ ग ल ब ा र
  आइतबार: आ इ त ब ा र
