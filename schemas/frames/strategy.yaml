# A row for each value of a learnt strategy, as text, under the column of its key.
schema_type: dataframe
columns:
  game: {required: false, nullable: true, checks: {plain_text: {}}}
  seed: &number {required: false, nullable: true, checks: {whole_number: {low: 0, high: 999999999}}}
  games: *number
  worth:
    required: false
    nullable: true
    checks:
      str_matches: {pattern: '^-?[0-9]{1,3}(\.[0-9]+)?$', options: {description: write a number such as -1.5}}
  synergy:
    required: false
    nullable: true
    checks:
      str_matches:
        pattern: '^[^\s,]+ -?[0-9]{1,3}(\.[0-9]+)?(, +[^\s,]+ -?[0-9]{1,3}(\.[0-9]+)?)*$'
        options: {description: "write tiles with numbers, as in 'a -3.8, b 0.4'"}
  balance:
    required: false
    nullable: true
    checks:
      str_matches:
        pattern: '^-?[0-9]{1,3}(\.[0-9]+)?( +-?[0-9]{1,3}(\.[0-9]+)?){0,6}$'
        options: {description: write up to seven numbers with spaces between}
  turnover: &term
    required: false
    nullable: true
    checks:
      str_matches: {pattern: '^[0-9](\.[0-9]+)?$', options: {description: write a number from 0 to 9}}
  opening: *term
  access: *term
  wins:
    required: false
    nullable: true
    checks:
      str_matches:
        # A spread above zero is what makes the chance of winning rise with the lead.
        pattern: '^[0-9]{1,3} +-?[0-9]{1,4}(\.[0-9]+)? +([1-9][0-9]{0,3}(\.[0-9]+)?|0\.[1-9][0-9]*)$'
        options: {description: "write the tiles unseen, the tempo, and a spread above zero"}
