import json
from dataclasses import replace

import pytest
from hypothesis import given, settings

from lexiconia import Board, WordList
from lexiconia.engine import Engine
from lexiconia.scoring.board.position import unseen
from tests.engine.search.minimax import Minimax
from tests.engine.small import (
    GAME,
    LANGUAGE,
    WORDS,
    random_position,
    randoms,
)
from tests.places import ROOT, outside

HARD_ENDGAMES = ROOT / "benchmarks/hard-endgames-en.jsonl"


def total_of(steps):
    return sum((step.score + step.ending) * (-1 if step.is_opponents else 1) for step in steps)


@pytest.mark.parametrize(("rack", "every"), [(2, 1), (3, 5), (4, 12)])  # Tiles get stuck.
@settings(max_examples=15)
@given(random=randoms)
def test_endgames_agree_with_plain_minimax(rack, every, random):
    game = replace(GAME, rack_size=rack, bonus_tiles=rack)
    engine = Engine(game, WordList(list(WORDS)[::every], LANGUAGE))
    position = random_position(Engine(game, WORDS), random, bag=0)
    state = (
        position.board.to_cgp(),
        position.racks[0],
        tuple(sorted(unseen(position).elements())),
        (),
    )
    found, plain = engine.analyze(position, threads=2), Minimax(engine)
    assert (found.best.spread, found.best.exact) == (plain.value(*state), True)
    assert plain.after(found.line[0], *state) == found.best.spread
    assert total_of(found.best.steps) == found.best.spread

    values = {move.play: plain.after(move.play, *state) for move in engine.moves(position)}
    worst = min(values, key=values.get)
    several = engine.analyze(position, candidates=4, include=[worst])
    assert [found.spread for found in several.candidates[:4]] == sorted(values.values())[:-5:-1]
    assert all(found.spread == values[found.move.play] for found in several.candidates)
    assert [found.move.play for found in several.candidates if found.is_own] == [worst]


def test_reference_endgames_are_proved(english, classic):
    engine = Engine(classic, WordList.read(outside("enable.txt.gz"), english))
    rows = [json.loads(line) for line in outside("endgames-en.jsonl").read_bytes().splitlines()]
    for row in rows:
        best = engine.analyze(row["cgp"]).best
        assert (best.spread, best.exact) == (row["spread_gain"], True)


@settings(max_examples=30)
@given(randoms)
def test_exact_is_claimed_only_for_the_true_value(random):
    engine = Engine(replace(GAME, rack_size=5), WORDS)
    position = random_position(engine, random, bag=0)
    hasty, sure = engine.analyze(position, iterations=1).best, engine.analyze(position).best
    assert sure.exact
    assert hasty.spread == sure.spread or not hasty.exact
    assert total_of(hasty.steps) == hasty.spread


def test_a_line_that_is_not_proved_is_legal_and_comes_to_its_value(english, classic):
    words = WordList.read(outside("enable.txt.gz"), english)
    engine = Engine(classic, words)
    lone_v = json.loads(HARD_ENDGAMES.read_bytes().splitlines()[60])
    position = engine.read_position(lone_v["cgp"])
    best = engine.analyze(position, iterations=100).best
    board = Board.from_cgp(position.board.to_cgp(), classic, english, words)
    scores = [board.play(step.play).total if step.word else 0 for step in best.steps]
    assert not best.exact
    assert (scores, total_of(best.steps)) == ([step.score for step in best.steps], best.spread)
