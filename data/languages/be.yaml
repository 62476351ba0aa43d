# yaml-language-server: $schema=../../schemas/table.schema.json
name: Belarusian
source:
  - "Letter frequencies in the Hunspell dictionary of Debian's hunspell-be, by Mikalai Udodau (licence: CC-BY-SA)"
derived: "By lexiconia derive from be_BY.dic, with --bag 100 --blanks 2 --top-score 10"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - A marked letter that has no tile is played without its marks (model-written).
  - Each sign that people type for the apostrophe is played as one (model-written).
  - "Look-alikes from other keyboards are played as the language's own letters (model-written)."

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [А, Е, І, К, Л, Н, Р, С, Ы]
  2: [В, М, О, П, Т, У, Ц]
  3: [Д, З, Я]
  4: [Б, Г, Ў, Х, Ч, Ю]
  5: [Й, Ш, Ь, Э]
  6: [Ж]
  8: [Ё, Ф]
  10: ["'"]

# The bag. After changing a score or a count, update the totals.
counts: {А: 16, Б: 2, В: 3, Г: 2, Д: 3, Е: 4, Ё: 1, Ж: 1, З: 2, І: 4, Й: 1, К: 4, Л: 4, М: 3,
    Н: 6, О: 3, П: 3, Р: 5, С: 4, Т: 3, У: 3, Ў: 2, Ф: 1, Х: 1, Ц: 3, Ч: 2, Ш: 1, Ы: 4, Ь: 1,
    Э: 1, Ю: 1, Я: 3, "'": 1}
blanks: 2
totals: {tiles: 100, points: 209}

# Check the order and the vowels: both may be guesses.
alphabet: [А, Б, В, Г, Д, Е, Ё, Ж, З, І, Й, К, Л, М, Н, О, П, Р, С, Т, У, Ў, Ф, Х, Ц, Ч, Ш, Ы,
    Ь, Э, Ю, Я, "'"]
vowels: [А, Е, Ё, І, О, У, Ы, Э, Ю, Я]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored
  replace: {"`": "'", i: і, "´": "'", á: а, é: е, ë: ё, í: і, ó: о, ý: у, ŭ: ў, ʻ: "'",
    "‘": "'"}

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  беларуская: б е л а р у с к а я
  нядзеля: н я д з е л я
  панядзелак: п а н я д з е л а к
