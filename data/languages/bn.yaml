# yaml-language-server: $schema=../../schemas/table.schema.json
name: Bangla
source:
  - "Letter frequencies in the Hunspell dictionary of Debian's hunspell-bn (licence: GPL-2)"
derived: "By lexiconia derive from bn_BD.dic, with --bag 300 --blanks 6 --top-score 3"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - "The virama and joiners take no tile, so a conjunct is played as its consonants (model-written)."
  - A letter that is typed in parts is played as one tile (model-written).
  - "Khanda ta is played as ta, since it is also typed as ta with a virama (model-written)."
  - The Bengali and the Assamese ra are played alike (model-written).
omits: [ৠ, ঌ, ৡ, ঽ]

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [ই, ঁ, ক, খ, গ, চ, ছ, জ, ট, ড়, ত, দ, ধ, ন, প, ব, ভ, ম, য়, র, ল, শ, স, হ, া, ি, ী, ু, ে,
    ো]
  2: [অ, আ, উ, ও, ঘ, ঙ, ঝ, ঠ, ড, ণ, থ, ফ, য, ষ]
  3: [ঈ, ঊ, ঋ, এ, ঐ, ঔ, ং, ঃ, ঞ, ঢ, ঢ়, ূ, ৃ, ৈ, ৌ]

# The bag. After changing a score or a count, update the totals.
counts: {অ: 1, আ: 2, ই: 5, ঈ: 1, উ: 1, ঊ: 1, ঋ: 1, এ: 1, ঐ: 1, ও: 2, ঔ: 1, ং: 1, ঃ: 1, ঁ: 4,
    ক: 12, খ: 3, গ: 5, ঘ: 2, ঙ: 1, চ: 6, ছ: 9, জ: 5, ঝ: 1, ঞ: 1, ট: 5, ঠ: 1, ড: 1, ড়: 3, ঢ: 1,
    ঢ়: 1, ণ: 1, ত: 13, থ: 1, দ: 5, ধ: 2, ন: 12, প: 7, ফ: 2, ব: 13, ভ: 3, ম: 10, য: 2, য়: 4,
    র: 12, ল: 16, শ: 3, ষ: 2, স: 8, হ: 3, া: 33, ি: 21, ী: 3, ু: 11, ূ: 1, ৃ: 1, ে: 17, ৈ: 1,
    ো: 6, ৌ: 1}
blanks: 6
totals: {tiles: 300, points: 344}

# Check the order and the vowels: both may be guesses.
alphabet: [অ, আ, ই, ঈ, উ, ঊ, ঋ, এ, ঐ, ও, ঔ, ং, ঃ, ঁ, ক, খ, গ, ঘ, ঙ, চ, ছ, জ, ঝ, ঞ, ট, ঠ, ড, ড়,
    ঢ, ঢ়, ণ, ত, থ, দ, ধ, ন, প, ফ, ব, ভ, ম, য, য়, র, ল, শ, ষ, স, হ, া, ি, ী, ু, ূ, ৃ, ে, ৈ, ো,
    ৌ]
vowels: [অ, আ, ই, ঈ, উ, ঊ, ঋ, এ, ঐ, ও, ঔ, া, ি, ী, ু, ূ, ৃ, ে, ৈ, ো, ৌ]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: significant
  ignore: [্, "\u200c", "\u200d"]
  replace: {অা: আ, ব়: র, ৎ: ত, ৰ: র}

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  বাংলা: ব া ং ল া
  মঙ্গলবার: ম ঙ গ ল ব া র
  জানুয়ারি: জ া ন ু য় া র ি
  অনড়: অ ন ড়
