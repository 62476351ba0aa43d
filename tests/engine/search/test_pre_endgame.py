import json
from collections import Counter
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings

from lexiconia import WordList
from lexiconia.engine import Engine
from lexiconia.scoring.board.position import unseen
from lexiconia.scoring.notation import Play
from lexiconia.scoring.rack import read_rack
from tests.engine.search.minimax import Minimax
from tests.engine.small import GAME, LANGUAGE, WORDS, random_position, randoms
from tests.places import outside


def tiles_of(play):
    return () if play == "-" else Play.parse(play, LANGUAGE, join_digraphs=False).tiles


@pytest.mark.parametrize("bag", [1, 2])
@settings(max_examples=4)
@given(random=randoms)
def test_pre_endgames_agree_with_plain_minimax(bag, random):
    game = replace(GAME, rack_size=2, bonus_tiles=2)
    engine = Engine(game, WordList(list(WORDS)[::2], LANGUAGE))
    position = random_position(Engine(game, WORDS), random, bag)
    hidden, plain = unseen(position), Minimax(engine)
    lead, cgp = position.scores[0] - position.scores[1], position.board.to_cgp()
    found = engine.analyze(position, candidates=1000)
    for candidate in found.candidates:
        results, losing = [], set()
        for draw in permutations(hidden.elements(), bag):
            theirs = tuple(sorted((hidden - Counter(draw)).elements()))
            gain = plain.after(candidate.move.play, cgp, position.racks[0], theirs, draw)
            results.append(np.sign(lead + gain))
            if lead + gain < 0:
                losing.add(tuple(sorted(draw)))
        named = (read_rack(draw, LANGUAGE, join_digraphs=False) for draw in candidate.losing_draws)
        assert {tuple(sorted(draw)) for draw in named} == losing
        drawn = sum(tile is not None for tile in tiles_of(candidate.move.play))
        assert (candidate.exact, candidate.open_draws) == (drawn >= bag, 0)
        assert candidate.outcomes == pytest.approx([results.count(sign) for sign in (1, 0, -1)])
    assert found.best.win.value == pytest.approx(max(c.win.value for c in found.candidates))
    assert (len(found.candidates), found.unsettled) == (len(engine.moves(position)), 0)
    alone = engine.analyze(position, candidates=1)
    assert (alone.best.win.value, alone.unsettled) == (pytest.approx(found.best.win.value), 0)


@settings(max_examples=10)
@given(random=randoms)
def test_a_short_search_counts_only_proved_draws_and_says_what_is_left(random):
    engine = Engine(replace(GAME, rack_size=5), WORDS)
    position = random_position(engine, random, bag=1)
    sure = engine.analyze(position, candidates=1000)
    truth = {candidate.move.play: candidate.outcomes for candidate in sure.candidates}
    hasty = engine.analyze(position, iterations=2)
    for candidate in hasty.candidates:
        wins, ties, _ = candidate.outcomes
        assert sum(candidate.outcomes) + candidate.open_draws == pytest.approx(6)
        assert (np.array(candidate.outcomes) <= np.array(truth[candidate.move.play]) + 1e-9).all()
        assert -1e-9 <= 6 * candidate.win.value - wins - ties / 2 <= candidate.open_draws + 1e-9
    assert hasty.unsettled or hasty.best.win.value == pytest.approx(sure.best.win.value)


def test_a_winning_play_is_found_far_down_the_list_by_equity(english, classic):
    engine = Engine(classic, WordList.read(outside("enable.txt.gz"), english))
    case = json.loads(outside("pre-endgames-en.jsonl").read_bytes().splitlines()[0])
    best = engine.analyze(case["cgp"], iterations=20_000).best
    assert best.move not in engine.moves(case["cgp"], 40)
    assert (best.outcomes, best.exact) == ((case["wins"], 0, 0), True)
