# yaml-language-server: $schema=../../schemas/table.schema.json
name: Norwegian
aliases: [nb, nn]
source:
  - https://github.com/andy-k/wolges/blob/HEAD/src/alphabets/norwegian.txt
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Norsk_Scrabble.json
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (norwegian)
  - https://github.com/quackle/quackle/blob/HEAD/data/alphabets/norwegian.quackle_alphabet
  - https://github.com/domino14/macondo/blob/HEAD/data/letterdistributions/norwegian
  - https://github.com/mideind/Netskrafl/blob/HEAD/src/languages.py (OriginalNorwegianTileSet)
independent_sources: 4

scores:
  1: [A, D, E, I, L, N, R, S, T]
  2: [F, G, K, M, O]
  3: [H]
  4: [B, J, P, U, V, Å]
  5: [Ø]
  6: [Y, Æ]
  8: [W]
  10: [C]

counts: {
  A: 7, B: 3, C: 1, D: 5, E: 9, F: 4, G: 4, H: 3, I: 5, J: 2, K: 4, L: 5, M: 3,
  N: 6, O: 4, P: 2, R: 6, S: 6, T: 6, U: 3, V: 3, W: 1, Y: 1, Æ: 1, Ø: 2, Å: 2}
blanks: 2
totals: {tiles: 100, points: 202}

alphabet: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, R, S, T, U, V, W, Y, Æ, Ø, Å]
vowels: [A, E, I, O, U, Y, Æ, Ø, Å]
spelling:
  marks: ignored
  blank_only: [Q, X, Z, Ü, Ä, Ö]
house_rules:
  - Accents are dropped, as in the language's crosswords (model-written).
examples:
  Fjord: f j o r d
  Cello: c e l l o
  Blåbær: b l å b æ r
  Øy: ø y
  kafé: k a f e
