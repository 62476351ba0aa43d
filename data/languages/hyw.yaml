# yaml-language-server: $schema=../../schemas/table.schema.json
name: Western Armenian
source:
  - "Letter frequencies in the Hunspell dictionary of npm's dictionary-hyw (licence: GPL-2.0, LGPL-2.1 or MPL-1.1)"
derived: "By lexiconia derive from index.dic in dictionary-hyw, with --bag 100 --blanks 2 --top-score 10"
caveat: Not a published edition. No native speaker has reviewed it.
house_rules:
  - Punctuation that stands inside a word takes no tile (model-written).

# Letters by score. A digraph is written together, as in CH.
scores:
  1: [Ա, Ե, Է, Ի, Կ, Ն, Ո, Ս, Ր, Ւ]
  2: [Դ, Լ, Ղ, Մ, Տ, Ց]
  3: [Գ, Թ, Խ, Ծ, Ք]
  4: [Բ, Ը, Հ, Յ, Շ, Պ, Ռ, Վ]
  5: [Զ, Չ, Փ]
  6: [Ճ, Ջ]
  7: [Ձ, Օ]
  8: [Ժ]
  10: [Ֆ]

# The bag. After changing a score or a count, update the totals.
counts: {Ա: 14, Բ: 1, Գ: 2, Դ: 3, Ե: 4, Զ: 1, Է: 3, Ը: 1, Թ: 1, Ժ: 1, Ի: 6, Լ: 2, Խ: 1, Ծ: 1,
    Կ: 3, Հ: 1, Ձ: 1, Ղ: 2, Ճ: 1, Մ: 3, Յ: 1, Ն: 8, Շ: 1, Ո: 7, Չ: 1, Պ: 1, Ջ: 1, Ռ: 1, Ս: 4,
    Վ: 1, Տ: 3, Ր: 6, Ց: 2, Ւ: 4, Փ: 1, Ք: 2, Օ: 1, Ֆ: 1}
blanks: 2
totals: {tiles: 100, points: 201}

# Check the order and the vowels: both may be guesses.
alphabet: [Ա, Բ, Գ, Դ, Ե, Զ, Է, Ը, Թ, Ժ, Ի, Լ, Խ, Ծ, Կ, Հ, Ձ, Ղ, Ճ, Մ, Յ, Ն, Շ, Ո, Չ, Պ, Ջ, Ռ,
    Ս, Վ, Տ, Ր, Ց, Ւ, Փ, Ք, Օ, Ֆ]
vowels: [Ա, Ե, Է, Ը, Ի, Ո, Օ]

# How words become tiles. With `marks: ignored`, an é that has no tile is played as e.
spelling:
  marks: significant
  ignore: [՚, "'", "’", "՛", "՜", "՞"]

# Words with their tiles, checked at every build, as in `Chorro: ch o rr o`.
examples:
  ինքս: ի ն ք ս
  մերը: մ ե ր ը
  քրոջ: ք ր ո ջ
