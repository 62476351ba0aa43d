# yaml-language-server: $schema=../../schemas/table.schema.json
name: Georgian
source:
  - a public Georgian web word game
independent_sources: 1
caveat: One game's own set, not a published edition.

scores:
  1: [ა, ე, ი, ნ, ო, ს, უ]
  2: [გ, დ, ლ, რ]
  3: [ბ, თ, მ, ტ, ც, ხ]
  4: [ვ, ზ, პ, ქ, შ, ჩ]
  5: [კ, ფ, ჯ]
  6: [ღ, წ, ჭ]
  7: [ყ, ძ]
  8: [ჟ]
  10: [ჰ]

counts: {
  ა: 10, ბ: 5, გ: 4, დ: 6, ე: 8, ვ: 3, ზ: 3, თ: 5, ი: 10, კ: 2, ლ: 6, მ: 5,
  ნ: 8, ო: 8, პ: 3, ჟ: 1, რ: 6, ს: 8, ტ: 5, უ: 7, ფ: 2, ქ: 3, ღ: 2, ყ: 1, შ: 2,
  ჩ: 2, ც: 2, ძ: 1, წ: 2, ჭ: 2, ხ: 2, ჯ: 2, ჰ: 2}
blanks: 3
totals: {tiles: 141, points: 347}

vowels: [ა, ე, ი, ო, უ]
examples:
  ღვინო: ღ ვ ი ნ ო
  საქართველო: ს ა ქ ა რ თ ვ ე ლ ო
  ᲬᲧᲐᲚᲘ: წ ყ ა ლ ი
