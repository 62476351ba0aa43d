from collections import Counter
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings

from lexiconia import WordList
from lexiconia.engine import Engine
from lexiconia.scoring.board.position import unseen
from tests.engine.search.minimax import Minimax
from tests.engine.small import GAME, LANGUAGE, WORDS, random_position, randoms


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
        results = []
        for draw in permutations(hidden.elements(), bag):
            theirs = tuple(sorted((hidden - Counter(draw)).elements()))
            gain = plain.after(candidate.move.play, cgp, position.racks[0], theirs, draw)
            results.append(np.sign(lead + gain))
        assert candidate.outcomes == pytest.approx([results.count(sign) for sign in (1, 0, -1)])
    assert found.best.win.value == pytest.approx(max(c.win.value for c in found.candidates))
