import json
import signal
import subprocess
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lexiconia
from lexiconia import WordList
from lexiconia.engine import Engine, EngineError
from lexiconia.engine.cache import cached_array
from lexiconia.engine.moves import placements
from lexiconia.scoring.notation import Play
from lexiconia.scoring.records.gcg import read_gcg
from lexiconia.scoring.records.replay import replay
from tests.engine.small import GAME, LANGUAGE, WORDS, brute_force, random_position
from tests.places import COMMAND, outside

CLASSIC = lexiconia.load_game("classic")
EMPTY = "/".join(["15"] * 15)
randoms = st.randoms(use_true_random=True)


@pytest.mark.parametrize("start", [GAME.start, None])
@settings(max_examples=15)
@given(random=randoms)
def test_the_plain_generator_equals_brute_force_and_the_scoring_module(start, random):
    engine = Engine(replace(GAME, start=start), WORDS)
    position = random_position(engine, random)
    plays = [move for move in engine.moves(position) if move.play[0] != "-"]
    board, found = position.board, {}
    for move in plays:
        play = Play.parse(move.play, LANGUAGE, join_digraphs=False)
        found[frozenset(board.placement(play).tiles.items())] = move.score
    expected = brute_force(board, position.racks[0])
    assert found == {tiles: score for tiles, (_, score) in expected.items()}
    assert len(plays) == len(found)


@pytest.mark.parametrize("rack_size", [3, 7])
@settings(max_examples=100)
@given(random=randoms)
def test_the_pruned_generator_finds_the_plain_ones_best(rack_size, random):
    engine = Engine(replace(GAME, rack_size=rack_size), WORDS)
    if random.random() < 0.7:  # Otherwise many moves tie.
        engine._strategy = replace(engine._strategy, turnover=1, opening=2, access=1.5)
    else:
        engine._strategy = replace(engine._strategy, greedy=True)
    position = random_position(engine, random, random.choice([None, None, 0]))
    assert engine.best(position) == engine.moves(position, 30)[0] == engine.moves(position, 1)[0]


@pytest.mark.parametrize(("tag", "words"), [("en", "enable.txt.gz"), ("ca", "words-ca.txt.gz")])
def test_reference_positions(tag, words):
    engine = Engine(CLASSIC, WordList.read(outside(words), lexiconia.load(tag)))
    for row in map(json.loads, outside(f"plays-{tag}.jsonl").read_bytes().splitlines()):
        position = engine._position(row["cgp"])
        scores = placements(engine._table, engine._table.state(position)).score
        found = len(scores), scores.sum(), scores.max(initial=0)
        assert found == (row["plays"], row["score_sum"], row["best_score"])
        assert engine.best(position) == engine.moves(position, 1)[0]


def test_the_largest_rack_board_and_alphabet():
    letters = [chr(0x4E00 + n) for n in range(63)]
    values = dict.fromkeys(letters, 2)
    document = LANGUAGE.document | {"letters": values, "counts": values, "alphabet": letters}
    word = "".join(letters[-21:])
    game = replace(lexiconia.load_game("super"), rack_size=13)
    engine = Engine(game, WordList([word, word + word[0]], lexiconia.Language(document)))
    cgp = "/".join(["21"] * 10 + [f"7{word[7:15]}6"] + ["21"] * 10) + f" ?{word[1:7]}{word[15:]}/"
    assert engine.best(cgp) == engine.moves(cgp)[0]
    assert engine.best(cgp).play == f"11A [?{word[0]}]{word[1:7]}........{word[15:]}"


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


@pytest.mark.parametrize(
    ("tag", "game", "complaint"),
    [
        ("vi", "classic", "89 kinds of letter"),
        ("en", "lexiconia", "no board"),
        ("hy", "classic", "no counts"),
    ],
)
def test_what_the_engine_cannot_play_is_refused(tag, game, complaint):
    language = lexiconia.load(tag)
    with pytest.raises(lexiconia.LexiconiaError, match=complaint):
        Engine(lexiconia.load_game(game), WordList([language.alphabet[0] * 2], language)).selfplay(
            2
        )


def test_a_position_of_another_game_is_refused():
    with pytest.raises(lexiconia.NotationError, match="not one of"):
        Engine(GAME, WORDS).best(lexiconia.Position.from_cgp(f"{EMPTY} A/", CLASSIC, LANGUAGE))
    with pytest.raises(EngineError, match="not two of"):
        Engine(GAME, WORDS).selfplay(2, ["static"])


@settings(max_examples=200)
@given(st.integers(0, 30), st.integers(0, 2), st.text("AaZ?[]CH/ 0179-.", max_size=3))
def test_no_position_crashes_the_engine(at, length, replacement):
    cgp = "7/3Z3/2A[CH]e2/7/7 AE?/CH 5/-3 2"
    try:
        assert Engine(GAME, WORDS).best(cgp[:at] + replacement + cgp[at + length :]).play
    except lexiconia.NotationError as error:
        assert str(error)  # noqa: PT017


@pytest.mark.parametrize(
    "damage", [lambda b: b[:-5], lambda b: b[:9] + b"\xff" + b[10:], lambda b: b""]
)
def test_a_damaged_cache_is_rebuilt(tmp_path, monkeypatch, damage):
    monkeypatch.setenv("LEXICONIA_CACHE", str(tmp_path))
    cached_array("numbers", np.int32, lambda: np.arange(9, dtype=np.int32))
    assert cached_array("numbers", np.int32, None).sum() == 36
    path = tmp_path / "lexicons/numbers"
    path.write_bytes(damage(path.read_bytes()))
    assert cached_array("numbers", np.int32, lambda: np.ones(2, np.int32)).sum() == 2


def test_commands_on_a_warm_cache_in_a_second_process(write, run):
    words = ["-l", "en", "--words", write("words", "at\ncat\nact\ncats\nscat")]
    first = run("moves", *words, "--summary", "--json", stdin=f"{EMPTY} CAT/\nnonsense\n")
    assert json.loads(first.stdout) == {"plays": 16, "score_sum": 136, "best_score": 10}
    assert (first.returncode, "line 2: 'nonsense' is not a position" in first.stderr) == (1, True)
    run("selfplay", *words, "--games", "2")
    second = run("selfplay", *words, "--games", "2", "--json", "--gcg", "games")
    assert (json.loads(second.stdout)["games"], "Compiling" in second.stderr) == (2, False)
    assert run("replay", "games/game-00001.gcg").returncode == 0
    assert "8E CATS" in run("moves", f"{EMPTY} CATS/", *words, "--top", "0").stdout


def test_the_first_run_says_that_it_compiles_and_ctrl_c_stops_it(write):
    command = [
        *COMMAND,
        "selfplay",
        "-l",
        "en",
        "--words",
        write("words", "at"),
        "--games",
        "99999999",
    ]
    with subprocess.Popen(
        ["env", f"LEXICONIA_CACHE={Path.cwd()}", *command],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stderr.readline().startswith(b"Compiling")
        time.sleep(0.2)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
