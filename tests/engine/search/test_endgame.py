import json
from dataclasses import replace

import pytest
from hypothesis import given, settings

from lexiconia import WordList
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
from tests.places import outside


@pytest.mark.parametrize(("rack", "every"), [(2, 1), (3, 5)])  # With few words, tiles get stuck.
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
