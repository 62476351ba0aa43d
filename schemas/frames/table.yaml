# A row for each value of a table's full form, as text, under the column of its key.
schema_type: dataframe
columns:
  name: &text {required: false, nullable: true, checks: {plain_text: {}}}
  source: *text
  caveat: *text
  derived: *text
  aliases: {required: false, nullable: true, checks: {language_tag: {}}}
  independent_sources: {required: false, nullable: true, checks: {whole_number: {low: 0, high: 100}}}
  counts: {required: false, nullable: true, checks: {whole_number: {low: 0, high: 1000}}}
  blanks: {required: false, nullable: true, checks: {whole_number: {low: 0, high: 100}}}
  totals.tiles: &total {required: false, nullable: true, checks: {whole_number: {low: 0, high: 1000000}}}
  totals.points: *total
  spelling.case: {required: false, nullable: true, checks: {isin: [ignored, dotted-i, significant]}}
  spelling.marks: {required: false, nullable: true, checks: {isin: [ignored, significant]}}
  spelling.syllables: {required: false, nullable: true, checks: {isin: [whole, split]}}
  spelling.nouns: {required: false, nullable: true, checks: {isin: [plain, capitalised]}}
  spelling.ignore: &character
    required: false
    nullable: true
    checks:
      str_length:
        min_value: 1
        max_value: 1
        options: {description: 'list single characters, as in ["-", "\u200c"]'}
  spelling.distinct: *character
  spelling.breaks:
    required: false
    nullable: true
    checks:
      str_matches:
        pattern: '^[^|\s]+\|[^|\s]+$'
        options: {description: "put one | between the letters that are not a digraph, as in ban|gor"}
