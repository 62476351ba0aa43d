import signal
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiconia import NotationError, WordList
from lexiconia.engine import Engine
from lexiconia.engine.search.analysis import choose
from lexiconia.engine.search.budget import Budget
from lexiconia.engine.search.context import Search
from lexiconia.engine.search.hidden_tiles import unseen_tiles, with_bag
from tests.engine.small import CAT, FEW_WORDS, GAME, WORDS, random_position, randoms


@settings(max_examples=25)
@given(randoms, st.sampled_from([None, 1, 2]))
def test_changing_hidden_tiles_changes_no_choice(random, bag):
    engine = Engine(GAME, WORDS)
    state = engine.compiled.state_of(random_position(engine, random, bag))

    def choice():
        real = with_bag(engine.compiled, state, random.sample(unseen_tiles(state), state.bag_size))
        real.random = random.getrandbits(60)
        with Search(engine.compiled, engine.strategy, Budget(iterations=20, threads=1)) as search:
            move = choose(search, real, clue=None, candidates=8, plies=2)
        return move.line, move.start, move.used, move.score

    assert choice() == choice()


def test_a_finished_game_is_not_analysed(english, classic):
    with pytest.raises(NotationError, match="over after 6 scoreless turns"):
        Engine(classic, WordList(FEW_WORDS, english)).analyze(f"{CAT} AES/ 0/10 6")


def test_ctrl_c_gives_the_best_so_far(english, classic):
    engine, position = Engine(classic, WordList(FEW_WORDS, english)), f"{CAT} AEIOUVV/ 0/10 0"
    engine.analyze(position, iterations=1)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts without it.
    threading.Timer(1, signal.raise_signal, [signal.SIGINT]).start()
    found = engine.analyze(position, seconds=600, plies=50, candidates=200)
    assert (found.interrupted, found.best.rollouts > 0) == (True, True)
