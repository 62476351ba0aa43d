# yaml-language-server: $schema=../../schemas/table.schema.json
name: Hungarian
source:
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/Hungarian/info.txt
  - https://github.com/cdot/Xanado/blob/HEAD/editions/Magyar_Scrabble.json
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langHungarian)
  - https://github.com/andraaspar/skrabli/blob/HEAD/src/model/LETTERS.ts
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
  # Found by benchmarks/digraphs.py in the compounds that the Hunspell dictionary Magyar Ispell
  # lists or allows. The suffixes -ság and -ség, z|sz, c|sz and a few first parts are model-written.
  breaks: [
    arc|sérü, arminc|s, bohóc|s, c|savak, c|segél, c|segít, c|sejt, c|stasy, c|sugár, c|sz, c|ság,
    c|ség, c|súly, férc|s, gerinc|s, harc|so, idérc|s, ilenc|s, kuruc|s, kvarc|s, lelenc|s, malac|s,
    ománc|s, polc|s, pác|só, rbánc|s, rnyolc|s, yolc|sav, yolc|sor, ánc|sor, ánc|sp, árbóc|s,
    arvas|z, as|zavar, as|zöld, atás|z, blues|ze, edés|z, es|zavar, es|zöld, ezés|z, fúvós|ze,
    gyors|za, is|zavar, is|zöld, izes|z, kis|zs, lás|zárak, lés|zene, nós|zene, odás|z, omás|z,
    os|zavar, os|zöld, ozás|z, rs|zöld, rtás|z, sztás|z, s|zacskó, s|zafír, s|zajl, s|zaklat,
    s|zebra, s|zeller, s|zempl, s|zenei, s|zeneka, s|zeneta, s|zengé, s|zengő, s|zenit, s|zenélé,
    s|zenélő, s|zenész, s|zeppel, s|zigót, s|zivata, s|zodiá, s|zombi, s|zongo, s|zoom, s|zsarg,
    s|zsarn, s|zsarol, s|zselé, s|zseml, s|zseni, s|zseto, s|zsidó, s|zsili, s|zsin, s|zsiráf,
    s|zsivá, s|zsold, s|zsolt, s|zsomb, s|zsugo, s|zsupp, s|zsáb, s|zsák, s|zsály, s|zsámo, s|zsír,
    s|zsöml, s|zsűri, s|zubbo, s|zugló, s|zugát, s|zuhan, s|zálog, s|zápor, s|záradé, s|zárha,
    s|zárla, s|zárás, s|záród, s|záróv, s|zászló, s|záton, s|zördü, s|zúgás, s|zűrza, tojás|z,
    tés|zene, tés|zár, us|zárak, us|zöld, város|zá, város|zö, yors|ze, yors|zár, zmus|z, állás|z,
    ás|zavar, ás|zene, ás|zöld, és|zóna, és|zöld, ítás|z, ös|zá, ődés|z, ős|zöld,
    alauz|s, bronz|s, bűz|s, erviz|s, gaz|se, gaz|so, gaz|st, grúz|s, gáz|sav, gáz|se, gáz|sor,
    gáz|sp, gáz|sug, gáz|sü, gőz|su, halmaz|s, hez|s, ház|sa, ház|se, ház|so, ház|st, ház|sé,
    irgiz|s, kalóz|s, kéz|s, köz|s, lemez|s, méz|s, nehéz|s, pénz|s, rajz|s, rház|s, réz|se, réz|so,
    szűz|s, tszáz|s, tíz|sav, tíz|sor, tűz|s, vitéz|s, víz|s, z|sajt, z|sapka, z|sark, z|sarok,
    z|savak, z|segé, z|sejt, z|soksz, z|sport, z|sz, z|ság, z|ség, z|sík, z|síp, z|sóly, z|súl,
    z|sült, z|süt, záraz|s, őz|sor, őz|sut]
omits: [Q, W, X, Y]
examples:
  Asszony: a s sz o ny
  Tízszer: t í z sz e r
  gyermek: gy e r m e k
  király: k i r á ly
  csillag: cs i l l a g
  gázsütő: g á z s ü t ő
  gázsi: g á zs i
