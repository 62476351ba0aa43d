# yaml-language-server: $schema=../../schemas/table.schema.json
name: Serbian
source:
  - "Letter frequencies in the Hunspell dictionary of Debian's hunspell-sr, by Goran Rakić (licence: GPL-2+, LGPL-2.1 or MPL-1.1)"
derived: "By lexiconia derive from sr_RS.dic, with --bag 100 --blanks 2 --top-score 10"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - A marked letter that has no tile is played without its marks (model-written).
  - "Look-alikes from other keyboards are played as the language's own letters (model-written)."

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [А, Е, И, Н, О, Р, Т, У]
  2: [В, К, Л, М, П, С]
  3: [Д, Ј]
  4: [Б, Г, З, Ц, Ч, Ш]
  5: [Љ, Њ, Ћ]
  6: [Х]
  7: [Ж]
  8: [Ђ, Ф]
  10: [Џ]
# Set aside as from another script: i v x

# The bag. After changing a score or a count, update the totals.
counts: {А: 11, Б: 2, В: 3, Г: 2, Д: 2, Ђ: 1, Е: 8, Ж: 1, З: 2, И: 9, Ј: 2, К: 4, Л: 3, Љ: 1,
    М: 4, Н: 5, Њ: 1, О: 8, П: 3, Р: 6, С: 4, Т: 4, Ћ: 1, У: 4, Ф: 1, Х: 1, Ц: 1, Ч: 2, Џ: 1,
    Ш: 1}
blanks: 2
totals: {tiles: 100, points: 203}

# Check the order and the vowels: both may be guesses.
alphabet: [А, Б, В, Г, Д, Ђ, Е, Ж, З, И, Ј, К, Л, Љ, М, Н, Њ, О, П, Р, С, Т, Ћ, У, Ф, Х, Ц, Ч,
    Џ, Ш]
vowels: [А, Е, И, О, У]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored
  replace: {j: ј, á: а, é: е, ó: о, ý: у}

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  српски: с р п с к и
  недеља: н е д е љ а
  понедељак: п о н е д е љ а к
