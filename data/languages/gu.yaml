# yaml-language-server: $schema=../../schemas/table.schema.json
name: Gujarati
source:
  - "Letter frequencies in the Hunspell dictionary of Debian's hunspell-gu, by the Utkarsh Project (licence: GPL)"
derived: "By lexiconia derive from gu_IN.dic, with --bag 300 --blanks 6 --top-score 3"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - "The virama and joiners take no tile, so a conjunct is played as its consonants (model-written)."
  - A letter that is typed in parts is played as one tile (model-written).
omits: [ૐ, ૠ, ઽ]

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [ં, અ, ક, ખ, ગ, ચ, જ, ટ, ડ, ણ, ત, દ, ધ, ન, પ, બ, ભ, મ, ય, ર, લ, વ, શ, સ, હ, ળ, ા, િ, ી, ુ,
    ૂ, ે, ો]
  2: [આ, ઇ, ઈ, ઉ, એ, ઓ, ઘ, છ, ઝ, ઠ, ઢ, થ, ફ, ષ]
  3: [ઃ, ઊ, ઋ, ઍ, ઐ, ઑ, ઔ, ઙ, ઞ, ૃ, ૅ, ૈ, ૉ, ૌ]

# The bag. After changing a score or a count, update the totals.
counts: {ં: 15, ઃ: 1, અ: 4, આ: 2, ઇ: 1, ઈ: 1, ઉ: 1, ઊ: 1, ઋ: 1, ઍ: 1, એ: 1, ઐ: 1, ઑ: 1, ઓ: 1,
    ઔ: 1, ક: 12, ખ: 4, ગ: 6, ઘ: 2, ઙ: 1, ચ: 4, છ: 2, જ: 5, ઝ: 1, ઞ: 1, ટ: 5, ઠ: 2, ડ: 7, ઢ: 1,
    ણ: 4, ત: 9, થ: 2, દ: 6, ધ: 3, ન: 12, પ: 4, ફ: 2, બ: 5, ભ: 3, મ: 9, ય: 5, ર: 17, લ: 9, વ: 13,
    શ: 3, ષ: 1, સ: 8, હ: 3, ળ: 4, ા: 28, િ: 6, ી: 13, ુ: 10, ૂ: 3, ૃ: 1, ૅ: 1, ે: 8, ૈ: 1, ૉ: 1,
    ો: 13, ૌ: 1}
blanks: 6
totals: {tiles: 300, points: 342}

# Check the order and the vowels: both may be guesses.
alphabet: [ં, ઃ, અ, આ, ઇ, ઈ, ઉ, ઊ, ઋ, ઍ, એ, ઐ, ઑ, ઓ, ઔ, ક, ખ, ગ, ઘ, ઙ, ચ, છ, જ, ઝ, ઞ, ટ, ઠ, ડ,
    ઢ, ણ, ત, થ, દ, ધ, ન, પ, ફ, બ, ભ, મ, ય, ર, લ, વ, શ, ષ, સ, હ, ળ, ા, િ, ી, ુ, ૂ, ૃ, ૅ, ે, ૈ, ૉ,
    ો, ૌ]
vowels: [અ, આ, ઇ, ઈ, ઉ, ઊ, ઋ, ઍ, એ, ઐ, ઑ, ઓ, ઔ, ા, િ, ી, ુ, ૂ, ૃ, ૅ, ે, ૈ, ૉ, ો, ૌ]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: significant
  ignore: [્, "\u200c", "\u200d"]
  replace: {અા: આ, અૅ: ઍ, અે: એ, અૈ: ઐ, અૉ: ઑ, અો: ઓ, અૌ: ઔ, આે: ઓ, આૈ: ઔ, ાૅ: ૉ, ાે: ો, ાૈ: ૌ}

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  ગુજરાતી: ગ ુ જ ર ા ત ી
  શુક્રવાર: શ ુ ક ર વ ા ર
  રવિવાર: ર વ િ વ ા ર
