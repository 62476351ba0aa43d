# yaml-language-server: $schema=../../schemas/table.schema.json
name: Mongolian
source:
  - "Letter frequencies in the Hunspell dictionary of Debian's hunspell-mn, by Batmunkh Dorjgotov (licence: LPPL-1.3+)"
derived: "By lexiconia derive from mn_MN.dic, with --bag 150 --blanks 3 --top-score 4"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - A marked letter that has no tile is played without its marks (model-written).
  - "Look-alikes from other keyboards are played as the language's own letters (model-written)."

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [А, Г, Д, И, Й, Л, Н, О, Р, С, Т, У, Ү, Х, Ц, Ч, Э]
  2: [Б, В, Ж, З, М, Ө, Ш, Я]
  3: [Е, Ё, Ы, Ь]
  4: [К, П, Ф, Щ, Ъ, Ю]

# The bag. After changing a score or a count, update the totals.
# Racks can hardly play Щ, so that is left to the blanks.
counts: {А: 16, Б: 2, В: 2, Г: 11, Д: 8, Е: 1, Ё: 1, Ж: 2, З: 3, И: 7, Й: 5, К: 1, Л: 12, М: 3,
    Н: 6, О: 6, Ө: 3, П: 1, Р: 6, С: 4, Т: 4, У: 7, Ү: 5, Ф: 1, Х: 7, Ц: 4, Ч: 4, Ш: 1, Щ: 0,
    Ъ: 1, Ы: 1, Ь: 1, Э: 9, Ю: 1, Я: 1}
blanks: 3
totals: {tiles: 150, points: 187}

# Check the order and the vowels: both may be guesses.
alphabet: [А, Б, В, Г, Д, Е, Ё, Ж, З, И, Й, К, Л, М, Н, О, Ө, П, Р, С, Т, У, Ү, Ф, Х, Ц, Ч, Ш,
    Щ, Ъ, Ы, Ь, Э, Ю, Я]
vowels: [А, Е, Ё, И, О, Ө, У, Ү, Ы, Э, Ю, Я]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored
  replace: {á: а, é: е, ë: ё, ó: о, ý: у, є: ө, ї: ү}

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  монгол: м о н г о л
  Ням: н я м
  Даваа: д а в а а
