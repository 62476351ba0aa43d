# yaml-language-server: $schema=../../schemas/table.schema.json
name: Kazakh
source:
  - "Letter frequencies in the Hunspell dictionary of Debian's hunspell-kk, by Akmaral Mussayeva, László Németh and Rail Aliev (licence: GPL-2+, LGPL-2.1+ or MPL-1.1+)"
derived: "By lexiconia derive from kk_KZ.dic, with --bag 100 --blanks 2 --top-score 6"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - A marked letter that has no tile is played without its marks (model-written).
  - "Look-alikes from other keyboards are played as the language's own letters (model-written)."

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [А, Д, Е, Қ, Л, М, Н, Р, С, Т, Ы, І]
  2: [Б, Ж, З, И, Й, К, Ң, О, П, Ш]
  3: [Ә, Г, Ғ, Ө, У, Ұ, Ү]
  5: [В, Ф, Х, Ц, Ь, Э, Ю, Я]
  6: [Ё, Һ, Ч, Щ, Ъ]

# The bag. After changing a score or a count, update the totals.
# Racks can hardly play Ё or Ъ, so that is left to the blanks.
counts: {А: 11, Ә: 1, Б: 1, В: 1, Г: 1, Ғ: 1, Д: 5, Е: 6, Ё: 0, Ж: 1, З: 2, И: 1, Й: 2, К: 2,
    Қ: 3, Л: 4, М: 3, Н: 5, Ң: 3, О: 2, Ө: 1, П: 1, Р: 5, С: 3, Т: 6, У: 1, Ұ: 1, Ү: 1, Ф: 1,
    Х: 1, Һ: 1, Ц: 1, Ч: 1, Ш: 1, Щ: 1, Ъ: 0, Ы: 9, І: 4, Ь: 1, Э: 1, Ю: 1, Я: 1}
blanks: 2
totals: {tiles: 100, points: 175}

# Check the order and the vowels: both may be guesses.
alphabet: [А, Ә, Б, В, Г, Ғ, Д, Е, Ё, Ж, З, И, Й, К, Қ, Л, М, Н, Ң, О, Ө, П, Р, С, Т, У, Ұ, Ү,
    Ф, Х, Һ, Ц, Ч, Ш, Щ, Ъ, Ы, І, Ь, Э, Ю, Я]
vowels: [А, Ә, Е, Ё, И, О, Ө, У, Ұ, Ү, Ы, І, Э, Ю, Я]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: ignored
  replace: {h: һ, i: і, á: а, é: е, ë: ё, í: і, ó: о, ý: у, ə: ә}

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  жексенбі: ж е к с е н б і
  дүйсенбі: д ү й с е н б і
  сейсенбі: с е й с е н б і
