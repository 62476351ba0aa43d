# yaml-language-server: $schema=../../schemas/table.schema.json
name: Romanian
source:
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/Romanian/info.txt
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Română_Scrabble.json
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langRomanian)
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_romanian.inc
  - https://github.com/kamilmielnik/scrabble-solver/blob/HEAD/packages/configs/src/languages/romanian.ts (romanianScrabble)
independent_sources: 4
caveat: Two tables circulate; this one has more sources.

scores:
  1: [A, C, E, I, L, N, O, R, S, T, U]
  2: [D, P]
  4: [M]
  8: [F, V]
  9: [B, G]
  10: [H, J, X, Z]

counts: {
  A: 11, B: 2, C: 5, D: 4, E: 9, F: 2, G: 2, H: 1, I: 10, J: 1, L: 4, M: 3,
  N: 6, O: 5, P: 4, R: 7, S: 5, T: 7, U: 6, V: 2, X: 1, Z: 1}
blanks: 2
totals: {tiles: 100, points: 211}

spelling:
  marks: ignored
omits: [K, Q, W, Y]
examples:
  Țară: t a r a
  ţară: t a r a
  Școală: s c o a l a
  România: r o m a n i a
  băț: b a t
