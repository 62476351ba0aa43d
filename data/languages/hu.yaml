# yaml-language-server: $schema=../../schemas/table.schema.json
name: Hungarian
source:
  - eehouse/xwords xwords4/dawg/Hungarian/info.txt
  - cdot/Xanado editions/Magyar_Scrabble.json
  - Scrabble3D/4.0 ScrDefaults.qml langHungarian
  - andraaspar/skrabli src/model/LETTERS.ts
independent_sources: 4

scores:
  1: [A, Á, E, I, K, L, M, N, O, R, S, T]
  2: [B, D, G, Ó]
  3: [É, H, SZ, V]
  4: [F, GY, J, Ö, P, U, Ü, Z]
  5: [C, Í, NY]
  7: [CS, Ő, Ú, Ű]
  8: [LY, ZS]
  10: [TY]

counts: {
  A: 6, Á: 4, B: 3, C: 1, CS: 1, D: 3, E: 6, É: 3, F: 2, G: 3, GY: 2, H: 2,
  I: 3, Í: 1, J: 2, K: 6, L: 4, LY: 1, M: 3, N: 4, NY: 1, O: 3, Ó: 3, Ö: 2,
  Ő: 1, P: 2, R: 4, S: 3, SZ: 2, T: 5, TY: 1, U: 2, Ú: 1, Ü: 2, Ű: 1, V: 2,
  Z: 2, ZS: 1}
blanks: 2
totals: {tiles: 100, points: 235}

spelling:
  # The suffix -ság/-ség, a following sz, and stems that often begin a compound.
  breaks: [z|ság, z|ség, c|ság, c|ség, z|sz, c|sz, s|zsír, s|zsák, víz|s, ház|s, tűz|s, kéz|s,
    száz|s, tíz|s, pénz|s, méz|s, lánc|sor, arc|sér, nyolc|s]
examples:
  Asszony: a s sz o ny
  Tízszer: t í z sz e r
  gyermek: gy e r m e k
  király: k i r á ly
  csillag: cs i l l a g
