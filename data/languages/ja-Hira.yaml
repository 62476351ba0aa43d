# yaml-language-server: $schema=../../schemas/table.schema.json
name: Japanese (hiragana)
source:
  - A copy of https://en.wikipedia.org/wiki/Scrabble_letter_distributions
independent_sources: 1
caveat: Unofficial.

scores:
  1: [い, う, か, し, た, て, と, の, ん]
  2: [き, く, こ, つ, な, に, は, よ, れ]
  3: [あ, け, す, せ, も, ら, り, る, わ]
  4: [さ, そ, ち, ま]
  5: [お, ひ, ふ, ゆ]
  6: [ほ, め, や]
  8: [え, へ, み]
  10: [ね, む, ろ]
  12: [ぬ]

counts: {
  あ: 2, い: 4, う: 4, え: 1, お: 1, か: 4, き: 3, く: 3, け: 2, こ: 3, さ: 1, し: 4, す: 2,
  せ: 2, そ: 1, た: 4, ち: 1, つ: 3, て: 4, と: 4, な: 3, に: 3, ぬ: 1, ね: 1, の: 4, は: 3,
  ひ: 1, ふ: 1, へ: 1, ほ: 1, ま: 1, み: 1, む: 1, め: 1, も: 2, や: 1, ゆ: 1, よ: 3, ら: 1,
  り: 2, る: 2, れ: 3, ろ: 1, わ: 2, ん: 4}
blanks: 2
totals: {tiles: 100, points: 261}

vowels: [あ, い, う, え, お]
spelling:
  marks: ignored  # voiced kana score as plain ones
  ignore: [ー]
  replace: {ぁ: あ, ぃ: い, ぅ: う, ぇ: え, ぉ: お, っ: つ, ゃ: や, ゅ: ゆ, ょ: よ, ゎ: わ, ゕ: か, ゖ: け, を: お, ゐ: い,
    ゑ: え, ア: あ, イ: い, ウ: う, エ: え, オ: お, カ: か, キ: き, ク: く, ケ: け, コ: こ, サ: さ, シ: し, ス: す, セ: せ,
    ソ: そ, タ: た, チ: ち, ツ: つ, テ: て, ト: と, ナ: な, ニ: に, ヌ: ぬ, ネ: ね, ノ: の, ハ: は, ヒ: ひ, フ: ふ, ヘ: へ,
    ホ: ほ, マ: ま, ミ: み, ム: む, メ: め, モ: も, ヤ: や, ユ: ゆ, ヨ: よ, ラ: ら, リ: り, ル: る, レ: れ, ロ: ろ, ワ: わ,
    ン: ん, ァ: あ, ィ: い, ゥ: う, ェ: え, ォ: お, ッ: つ, ャ: や, ュ: ゆ, ョ: よ, ヮ: わ, ヵ: か, ヶ: け, ヲ: お, ヰ: い,
    ヱ: え}
house_rules:
  - Katakana are played as hiragana, since Japanese crosswords and shiritori do not tell them apart (model-written).
  - を is played as お, ゐ as い and ゑ as え, as they are spoken, and the length mark ー takes no tile (model-written).
examples:
  さくら: さ く ら
  りんご: り ん こ
  ぱん: は ん
  きって: き つ て
  いぬ: い ぬ
  ネコ: ね こ
  スープ: す ふ
