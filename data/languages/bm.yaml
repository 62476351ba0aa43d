# yaml-language-server: $schema=../../schemas/table.schema.json
# The scores are in bm.csv.
name: Bambara
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
independent_sources: 1
caveat: Scores only.

alphabet: [A, B, C, D, E, Ɛ, F, G, H, I, J, K, L, M, N, Ɲ, Ŋ, O, Ɔ, P, R, S, T, U, W, Y, Z]
omits: [Q, V, X]
examples:
  Bamanankan: b a m a n a n k a n
  Muso: m u s o
  Ɲɛ: ɲ ɛ
  dɔgɔ: d ɔ g ɔ
