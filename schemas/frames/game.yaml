# A row for each value of a game's rules, as text, under the column of its key.
schema_type: dataframe
columns:
  name: &text {required: false, nullable: true, checks: {plain_text: {}}}
  source: *text
  rack: &tiles {required: false, nullable: true, checks: {whole_number: {low: 1, high: 30}}}
  bonus.tiles: *tiles
  bonus.points: {required: false, nullable: true, checks: {whole_number: {low: 0, high: 1000}}}
  exchange_minimum: {required: false, nullable: true, checks: {whole_number: {low: 1, high: 1000}}}
  end.going_out: {required: false, nullable: true, checks: {isin: [double, transfer]}}
  end.scoreless_turns: {required: false, nullable: true, checks: {whole_number: {low: 2, high: 20}}}
  board.word_premiums: {required: false, nullable: true, checks: {isin: [multiply, last]}}
  board.start:
    required: false
    nullable: true
    checks:
      str_matches:
        pattern: '^[A-Za-z][1-9][0-9]?$'
        options: {description: "write the column's letter and the row's number, as in H8"}
  board.rows:
    required: false
    nullable: true
    checks:
      str_matches:
        pattern: '^(\.|[2-9][LWlw])(\s+(\.|[2-9][LWlw]))*$'
        options: {description: "write squares with spaces between: . is plain, 2L a double letter, 3W a triple word"}
