"""A user's program, written against the first release. It is never edited, only added to."""

import lexiconia
from lexiconia.engine import Engine


def main(artifacts):
    assert lexiconia.transform({1: ["A", "E"], 2: ["I"]}, language="tr") == {"a": 1, "e": 1, "ı": 2}
    assert lexiconia.languages(artifacts=artifacts) == ["xx"]
    language = lexiconia.load("xy", artifacts=artifacts)
    assert (language.tag, language.name, language.blanks) == ("xx", "Example", 1)
    assert (language.letters["ch"], language.counts["ch"], language.vowels) == (5, 3, ("a",))
    assert (language.tiles("Tach-kát"), language.score("Chát")) == (tuple("tachcat"), 7)
    assert list(language.score_many(["at", "cat"], missing=False)) == [2, 5]
    try:
        language.score("cot")
    except lexiconia.NoTileError as error:
        position = error.position
    assert position == 2

    game = lexiconia.load_game("tiny", artifacts=artifacts)
    words = lexiconia.WordList(["at", "cat", "chat", "act"], language)
    assert lexiconia.deal(game, language, seed=1).tiles == ("ch", "t", "a")
    rack = lexiconia.Rack("CHA?", language, game=game)
    assert (rack.can_make("chat"), rack.score("chat"), rack.make("chat").blanks) == (True, 16, (2,))
    assert [best.word for best in rack.best_words(words, limit=1)] == ["chat"]

    board = lexiconia.Board(game, language, words=words)
    score = board.play("2B CAT", rack="CAT")
    assert (score.total, score.bonus, score.words[0].premiums) == (20, 10, (("C2", "2W"),))
    try:
        board.score({"A2": "A"})
    except lexiconia.IllegalPlayError as error:
        reason = error.reason
    assert reason == "not-a-word"
    position = lexiconia.Position.from_cgp(f"{board.to_cgp()} AAT/ 0/20 0", game, language)
    assert position.to_cgp() == "5/1CAT1/5 AAT/ 0/20 0"

    engine = Engine(game, words, artifacts=artifacts)
    assert engine.notes == []
    assert engine.best(position) == engine.moves(position, limit=1)[0]
    assert {move.play: move.score for move in engine.moves(position)}["B1 A.T"] == 5
    analysis = engine.analyze(position, iterations=10, candidates=3, plies=2, seed=1, threads=1)
    assert (analysis.method, len(analysis.candidates)) == ("simulation", 3)
    assert 0 <= analysis.best.win.value <= 1
    assert engine.selfplay(4, players=("static", "greedy"), seed=1, threads=1).games == 4
    return "all held"
