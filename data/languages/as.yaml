# yaml-language-server: $schema=../../schemas/table.schema.json
name: Assamese
source:
  - "Letter frequencies in a Hunspell dictionary of LibreOffice/dictionaries, by Bitopan Das and Mridul Kumar Sharmah (licence: GPL-3)"
derived: "By lexiconia derive from as_IN.dic, with --bag 300 --blanks 6 --top-score 3"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - "The apostrophe, which marks a sound inside a word, takes no tile (model-written)."
  - "The virama and joiners take no tile, so a conjunct is played as its consonants (model-written)."
  - A letter that is typed in parts is played as one tile (model-written).
  - "Khanda ta is played as ta, since it is also typed as ta with a virama (model-written)."
  - The Bengali and the Assamese ra are played alike (model-written).

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [আ, ই, ঁ, ক, খ, গ, চ, ছ, জ, ট, ত, দ, ন, প, ব, ভ, ম, য়, ৰ, ল, ৱ, শ, স, হ, া, ি, ী, ু, ে, ৈ,
    ো]
  2: [অ, উ, এ, ও, ং, ঘ, ঙ, ঠ, ড, ণ, থ, ধ, ফ, য, ষ, ূ]
  3: [ঈ, ঊ, ঋ, ঐ, ঔ, ঃ, ঝ, ঞ, ড়, ঢ, ঢ়, ৃ, ৌ]
# Set aside as from another script: l

# The bag. After changing a score or a count, update the totals.
counts: {অ: 2, আ: 3, ই: 5, ঈ: 1, উ: 2, ঊ: 1, ঋ: 1, এ: 2, ঐ: 1, ও: 2, ঔ: 1, ং: 1, ঁ: 3, ঃ: 1,
    ক: 14, খ: 3, গ: 5, ঘ: 1, ঙ: 1, চ: 6, ছ: 3, জ: 5, ঝ: 1, ঞ: 1, ট: 7, ঠ: 1, ড: 2, ড়: 1, ঢ: 1,
    ঢ়: 1, ণ: 2, ত: 12, থ: 1, দ: 5, ধ: 2, ন: 13, প: 7, ফ: 2, ব: 10, ভ: 3, ম: 9, য: 2, য়: 3,
    ৰ: 23, ল: 13, ৱ: 3, শ: 3, ষ: 2, স: 5, হ: 6, া: 28, ি: 17, ী: 5, ু: 8, ূ: 1, ৃ: 1, ে: 15,
    ৈ: 3, ো: 10, ৌ: 1}
blanks: 6
totals: {tiles: 300, points: 346}

# Check the order and the vowels: both may be guesses.
alphabet: [অ, আ, ই, ঈ, উ, ঊ, ঋ, এ, ঐ, ও, ঔ, ং, ঁ, ঃ, ক, খ, গ, ঘ, ঙ, চ, ছ, জ, ঝ, ঞ, ট, ঠ, ড, ড়,
    ঢ, ঢ়, ণ, ত, থ, দ, ধ, ন, প, ফ, ব, ভ, ম, য, য়, ৰ, ল, ৱ, শ, ষ, স, হ, া, ি, ী, ু, ূ, ৃ, ে, ৈ,
    ো, ৌ]
vowels: [অ, আ, ই, ঈ, উ, ঊ, ঋ, এ, ঐ, ও, ঔ, া, ি, ী, ু, ূ, ৃ, ে, ৈ, ো, ৌ]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: significant
  ignore: ["'", ʼ, ্, "\u200c", "\u200d", "’"]
  replace: {অা: আ, ব়: ৰ, র: ৰ, ৎ: ত}

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  অসমীয়া: অ স ম ী য় া
  মঙ্গলবাৰ: ম ঙ গ ল ব া ৰ
  ইড়া: ই ড় া
  ঊঢ়ন: ঊ ঢ় ন
