from dataclasses import replace

import numpy as np
import pytest

from lexiconia import WordList
from lexiconia.engine import Engine, EngineError
from lexiconia.scoring.board.gcg import read_gcg
from lexiconia.scoring.board.replay import replay
from tests.engine.small import GAME, LANGUAGE, WORDS


@pytest.mark.parametrize("going_out", ["double", "transfer"])
def test_self_played_games_replay_with_no_mismatch(tmp_path, going_out):
    game = replace(GAME, going_out=going_out)
    match = Engine(game, WordList(list(WORDS)[::5], LANGUAGE)).selfplay(
        60, ("static", "greedy"), gcg=tmp_path
    )
    kinds, totals = set(), []
    for path in tmp_path.iterdir():
        turns = list(replay(read_gcg(path), game, LANGUAGE))
        assert [fault for turn in turns for fault in turn.faults] == []
        kinds |= {turn.event.kind for turn in turns}
        totals += {turn.event.player: turn.event.total for turn in turns}.values()
    assert kinds >= {"placement", "exchange", "pass", "last rack"}
    assert np.mean(totals) == pytest.approx(match.mean_score.value)


def test_results_depend_on_the_seed_and_not_on_threads():
    def result(seed, threads):
        match = Engine(GAME, WORDS).selfplay(301, ("static", "greedy"), seed=seed, threads=threads)
        return replace(match, games_per_second=0)

    assert result(1, 1) == result(1, 3) != result(2, 1)


def test_a_match_needs_two_players():
    with pytest.raises(EngineError, match="not two of"):
        Engine(GAME, WORDS).selfplay(2, ["static"])


def test_the_search_player_beats_static_in_games_that_replay(tmp_path):
    engine = Engine(GAME, WORDS)
    match = engine.selfplay(100, ("search", "static"), iterations=30, gcg=tmp_path)
    assert match.win_rate.value > 0.52
    assert len(list(tmp_path.iterdir())) == 100
    for path in tmp_path.iterdir():
        assert not any(turn.faults for turn in replay(read_gcg(path), GAME, LANGUAGE))
