# yaml-language-server: $schema=../../schemas/table.schema.json
name: Telugu
source:
  - "Letter frequencies in the Hunspell dictionary of Debian's hunspell-te, by IndLinux (licence: GPL-2+)"
derived: "By lexiconia derive from te_IN.dic, with --bag 300 --blanks 6 --top-score 3"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - "The virama and joiners take no tile, so a conjunct is played as its consonants (model-written)."
  - A letter that is typed in parts is played as one tile (model-written).
  - Letters that are too rare for a tile are played with a blank (model-written).
omits: [ౠ, ఌ, ౡ]

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [అ, ం, క, గ, చ, జ, ట, డ, త, ద, న, ప, బ, మ, య, ర, ల, వ, శ, స, ా, ి, ీ, ు, ూ, ె, ే, ై, ొ, ో]
  2: [ఆ, ఉ, ఎ, ఖ, ణ, థ, ధ, ఫ, భ, ష, హ, ళ]
  3: [ఇ, ఈ, ఊ, ఋ, ఏ, ఐ, ఒ, ఓ, ఔ, ః, ఘ, ఙ, ఛ, ఝ, ఞ, ఠ, ఢ, ఱ, ృ, ౌ]

# The bag. After changing a score or a count, update the totals.
counts: {అ: 3, ఆ: 1, ఇ: 1, ఈ: 1, ఉ: 1, ఊ: 1, ఋ: 1, ఎ: 1, ఏ: 1, ఐ: 1, ఒ: 1, ఓ: 1, ఔ: 1, ం: 13,
    ః: 1, క: 14, ఖ: 1, గ: 8, ఘ: 1, ఙ: 1, చ: 6, ఛ: 1, జ: 3, ఝ: 1, ఞ: 1, ట: 8, ఠ: 1, డ: 8, ఢ: 1,
    ణ: 2, త: 10, థ: 1, ద: 7, ధ: 2, న: 14, ప: 10, ఫ: 1, బ: 4, భ: 2, మ: 12, య: 6, ర: 15, ఱ: 1,
    ల: 12, వ: 10, శ: 2, ష: 2, స: 8, హ: 2, ళ: 1, ా: 15, ి: 19, ీ: 4, ు: 24, ూ: 3, ృ: 1, ె: 4,
    ే: 6, ై: 2, ొ: 2, ో: 5, ౌ: 1}
blanks: 6
totals: {tiles: 300, points: 351}

# Check the order and the vowels: both may be guesses.
alphabet: [అ, ఆ, ఇ, ఈ, ఉ, ఊ, ఋ, ఎ, ఏ, ఐ, ఒ, ఓ, ఔ, ం, ః, క, ఖ, గ, ఘ, ఙ, చ, ఛ, జ, ఝ, ఞ, ట, ఠ, డ,
    ఢ, ణ, త, థ, ద, ధ, న, ప, ఫ, బ, భ, మ, య, ర, ఱ, ల, వ, శ, ష, స, హ, ళ, ా, ి, ీ, ు, ూ, ృ, ె, ే, ై,
    ొ, ో, ౌ]
vowels: [అ, ఆ, ఇ, ఈ, ఉ, ఊ, ఋ, ఎ, ఏ, ఐ, ఒ, ఓ, ఔ, ా, ి, ీ, ు, ూ, ృ, ె, ే, ై, ొ, ో, ౌ]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: significant
  ignore: [్, "\u200c", "\u200d"]
  replace: {ఒౌ: ఔ}
  blank_only: [ఁ]

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  తెలుగు: త ె ల ు గ ు
  శుక్రవారం: శ ు క ర వ ా ర ం
  ఆదివారం: ఆ ద ి వ ా ర ం
