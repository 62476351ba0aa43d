# yaml-language-server: $schema=../../schemas/table.schema.json
# The scores are in hy.csv.
name: Armenian
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
independent_sources: 1
caveat: Scores only.

vowels: [Ա, Ե, Է, Ը, Ի, Ո, Օ]
spelling:
  replace: {և: եվ, եւ: եվ}
  ignore: [՚, ՛, ՜, ՞]  # punctuation that stands inside a word
house_rules:
  - The ligature և is played as ե and վ, as it is written in capitals (model-written).
examples:
  Ջուր: ջ ո ւ ր
  Հայաստան: հ ա յ ա ս տ ա ն
  գիրք: գ ի ր ք
  Երևան: ե ր ե վ ա ն
