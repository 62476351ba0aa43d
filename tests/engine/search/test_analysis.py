import signal
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiconia import LexiconiaError, NotationError, WordList
from lexiconia.engine import Engine, EngineError
from lexiconia.engine.search.analysis import choose
from lexiconia.engine.search.context import Budget, Search
from lexiconia.engine.search.inference import unseen_tiles, with_bag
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
            move = choose(search, real, last_move=None, candidates=8, plies=2)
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


@pytest.mark.parametrize(
    ("written", "play"),
    [("8G CATS", "8G ...S"), ("8G (CAT)S", "8G ...S"), ("exchange VV", "-VV"), ("pass", "-")],
)
def test_ones_own_move_is_judged_to_the_end(english, classic, written, play):
    engine = Engine(classic, WordList(FEW_WORDS, english))
    found = engine.analyze(f"{CAT} AESZQVV/", iterations=400, candidates=2, include=[written])
    [own] = [candidate for candidate in found.candidates if candidate.is_own]
    assert (own.move.play, own.rollouts) == (play, found.best.rollouts)


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("8G CATZ", "'8G CATZ' is illegal: .*catz"),
        ("exchange X", "not on the rack"),
        ("-3", "must name its tiles"),
        ("CATS", "'CATS' is not a move here"),
    ],
)
def test_ones_own_move_must_be_legal(english, classic, written, complaint):
    engine = Engine(classic, WordList(FEW_WORDS, english))
    with pytest.raises(LexiconiaError, match=f"(?i){complaint}"):
        engine.analyze(f"{CAT} AESZQVV/", iterations=1, include=[written])


def test_the_bonus_that_a_position_states_is_scored(english, classic):
    engine = Engine(classic, WordList(["cat", "canister"], english))
    position = f"{CAT} AEINRST/ 0/10 0"
    assert engine.best(position).score - engine.best(f"{position} bb 35;").score == 15
    assert engine.analyze(f"{position} bb 35;", iterations=1).best.move.score == 47


@pytest.mark.parametrize("last_move", ["8G CAT", "(pass)"])
def test_any_seed_and_any_form_of_a_pass_will_do(english, classic, last_move):
    engine = Engine(classic, WordList(FEW_WORDS, english))
    found = engine.analyze(f"{CAT} AEINRST/ 0/10 0", iterations=2, seed=-1, last_move=last_move)
    assert found.method == "simulation"


def test_a_budget_must_be_above_zero(english, classic):
    engine = Engine(classic, WordList(FEW_WORDS, english))
    for call in (
        lambda: engine.analyze(f"{CAT} S/", seconds=0),
        lambda: list(engine.review("game.gcg", iterations=-1)),
        lambda: engine.selfplay(2, iterations=-5),
        lambda: engine.moves(f"{CAT} S/", -1),
    ):
        with pytest.raises(EngineError, match="give a number"):
            call()
