# yaml-language-server: $schema=../../schemas/table.schema.json
name: Hindi
source:
  - Letter frequencies in wordfreq 3.1.1
derived: "By lexiconia derive from wordfreq 3.1.1, with --bag 120 --blanks 2 --top-score 10"
caveat: "Not a published edition. Vowel signs are tiles; the virama and the nukta take none."

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [क, त, द, न, प, म, य, र, ल, स, ह, ा, ि, ी, े, ो, ं]
  2: [ग, ज, ट, ब, व, श, ु]
  3: [अ, च, ड, भ, ू, ै]
  4: [आ, इ, उ, ए, ख, थ, ध, फ, ष]
  5: [ई, ण]
  7: [छ, ौ]
  8: [ओ, औ, घ, झ, ठ, ढ, ृ, ॉ, ँ]
  10: [ऊ, ऋ, ऐ, ऑ, ङ, ञ, ः]

# The bag. After changing a score or a count, update the totals.
counts: {अ: 1, आ: 1, इ: 1, ई: 1, उ: 1, ऊ: 1, ऋ: 1, ए: 1, ऐ: 1, ऑ: 1, ओ: 1, औ: 1, क: 5, ख: 1,
    ग: 2, घ: 1, ङ: 1, च: 1, छ: 1, ज: 2, झ: 1, ञ: 1, ट: 1, ठ: 1, ड: 1, ढ: 1, ण: 1, त: 4, थ: 1,
    द: 2, ध: 1, न: 5, प: 3, फ: 1, ब: 2, भ: 1, म: 3, य: 3, र: 7, ल: 3, व: 2, श: 1, ष: 1, स: 4,
    ह: 3, ा: 10, ि: 4, ी: 4, ु: 2, ू: 1, ृ: 1, े: 5, ै: 1, ॉ: 1, ो: 3, ौ: 1, ँ: 1, ं: 3, ः: 1}
blanks: 2
totals: {tiles: 120, points: 315}

# Check the order and the vowels: both may be guesses.
alphabet: [ं, ँ, ः, अ, आ, इ, ई, उ, ऊ, ऋ, ए, ऐ, ऑ, ओ, औ, क, ख, ग, घ, ङ, च, छ, ज, झ, ञ, ट, ठ, ड,
    ढ, ण, त, थ, द, ध, न, प, फ, ब, भ, म, य, र, ल, व, श, ष, स, ह, ा, ि, ी, ु, ू, ृ, े, ै, ॉ, ो, ौ]
vowels: [अ, आ, इ, ई, उ, ऊ, ऋ, ए, ऐ, ऑ, ओ, औ, ा, ि, ी, ु, ू, ृ, े, ै, ॉ, ो, ौ]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: significant
  ignore: [़, ्, "\u200c", "\u200d"]
  replace: {अा: आ, अाे: ओ, अाै: औ, अॉ: ऑ, अो: ओ, अौ: औ, आॅ: ऑ, आे: ओ, आै: औ, ऍं: अँ, एे: ऐ,
    ऩ: न, ऱ: र, ाॅ: ॉ, ाे: ो, ाै: ौ, ॅं: ँ, ॉं: ाँ, ॲं: अँ}
house_rules:
  - A vowel that is typed in parts is played as one, and the virama and the nukta take no tile (model-written).

omits: [ॐ, ऌ, ऍ, ळ, ऽ]
# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  हिन्दी: ह ि न द ी
  किताब: क ि त ा ब
  ज़मीन: ज म ी न
