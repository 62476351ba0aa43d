# yaml-language-server: $schema=../../schemas/table.schema.json
name: Tamil (Solladukku)
source:
  - https://github.com/kupilikula/Solladukku/blob/HEAD/src/utils/TileSet.js and https://github.com/kupilikula/Solladukku/blob/HEAD/src/utils/initialLetterBags.js
independent_sources: 1
caveat: One game's own set, not a published edition. Consonant tiles are letter + virama.

scores:
  1: [அ, இ, உ, க், ட், த், ப், ம், ர்]
  2: [ஆ, ஐ, ச், ன், ற், ல், ள், வ்]
  3: [எ, ந், ய்]
  4: [ஈ, ஏ, ஒ, ஓ, ண்]
  5: [ஊ, ங், ழ்]
  6: [ஞ்]
  8: [ஔ, ஜ், ஷ், ஸ், ஹ்]

counts: {
  அ: 29, ஆ: 8, இ: 18, ஈ: 2, உ: 14, ஊ: 2, எ: 3, ஏ: 2, ஐ: 4, ஒ: 2, ஔ: 2, ஓ: 2,
  க்: 17, ங்: 2, ச்: 6, ஜ்: 2, ஞ்: 2, ட்: 8, ண்: 2, த்: 12, ந்: 3, ன்: 5,
  ப்: 12, ம்: 8, ய்: 3, ர்: 8, ற்: 5, ல்: 6, ள்: 4, ழ்: 2, வ்: 7, ஷ்: 2, ஸ்: 2,
  ஹ்: 2}
blanks: 4
totals: {tiles: 212, points: 405}

alphabet: [அ, ஆ, இ, ஈ, உ, ஊ, எ, ஏ, ஐ, ஒ, ஓ, ஔ, க், ங், ச், ஞ், ட், ண், த், ந், ப், ம், ய், ர்,
    ல், வ், ழ், ள், ற், ன், ஜ், ஷ், ஸ், ஹ்]
vowels: [அ, ஆ, இ, ஈ, உ, ஊ, எ, ஏ, ஐ, ஒ, ஓ, ஔ]
spelling:
  syllables: split
  ignore: [ஃ, "\u200c", "\u200d"]
  replace: {ஶ்: ஸ்}
house_rules:
  - The aytham ஃ takes no tile, and ஶ்ரீ is played as ஸ்ரீ (model-written).
examples:
  கொடி: க் ஒ ட் இ
  தமிழ்: த் அ ம் இ ழ்
  அம்மா: அ ம் ம் ஆ
