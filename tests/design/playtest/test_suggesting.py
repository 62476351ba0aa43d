from functools import partial

import lexiconia
from lexiconia.design.playtest.suggesting import suggest


def test_a_dear_e_is_brought_down_and_a_fresh_run_confirms_it(play):
    first = play(lexiconia.load("en").with_values({"e": 10}))
    suggestion = suggest(first, try_out=play, confirm=partial(play, seed=2))
    assert suggestion.changes["e"].new <= 4
    assert suggestion.is_confirmed


def test_a_few_games_confirm_nothing(play):
    result = play(game="classic", games=20)
    assert not suggest(result, try_out=lambda _: result, confirm=lambda _: result).is_confirmed
