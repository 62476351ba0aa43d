# yaml-language-server: $schema=../../schemas/table.schema.json
name: Dutch (before March 1998, with IJ)
source:
  - http://www.gtoal.com/wordgames/details/dutch/ ("Dutch Scrabble", old style, unbracketed figures)
independent_sources: 1

scores:
  1: [A, E, I, N, O]
  2: [D, G, R, S, T]
  3: [B, K, L, M, P]
  4: [F, H, IJ, J, U, V, Z]
  5: [C, W]
  8: [X, Y]
  10: [Q]

counts: {
  A: 6, B: 2, C: 2, D: 5, E: 18, F: 1, G: 3, H: 2, I: 4, IJ: 2, J: 2, K: 3,
  L: 3, M: 3, N: 10, O: 6, P: 2, Q: 1, R: 5, S: 4, T: 5, U: 3, V: 2, W: 2, X: 1,
  Y: 1, Z: 2}
blanks: 2
totals: {tiles: 102, points: 229}

vowels: [A, E, I, IJ, O, U]
spelling:
  marks: ignored
  # A part that ends in i before one that starts with j. Found by benchmarks/digraphs.py in
  # OpenTaal's Hunspell dictionary; the loans and some last parts are model-written.
  breaks: [
    aai|j, axi|j, bi|jou, ei|ja, ei|jo, ei|ju, emi|joh, gummi|j, i|jack, i|jager, i|jarig, i|jasje,
    i|jazz, i|jeans, i|jeugd, i|jongen, i|jonmo, i|jonna, i|jood, i|jour, i|jubil, i|juf, i|jurk,
    i|jury, ki|ja, mini|j, nti|ja, nti|jo, nti|ju, oei|j, ooi|j, pi|jong, ski|jo, ui|ja, ui|jo,
    ui|ju]
examples:
  Wijn: w ij n
  ijsvrij: ij s v r ij
  IJs: ij s
  minijurk: m i n i j u r k
