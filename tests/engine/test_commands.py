"""The commands that run the engine, each in a process of its own."""

import json
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from tests.engine.small import (
    CAT,
    EMPTY,
    FEW_WORDS,
)
from tests.places import COMMAND, ROOT

ONE_OF_EACH = "counts: {A: 1, C: 1, S: 1, T: 1, V: 1}\nblanks: 0\n"


def test_commands_on_a_warm_cache_in_a_second_process(write, run):
    words = ["-l", "en", "--words", write("words", "at\ncat\nact\ncats\nscat")]
    first = run("moves", *words, "--summary", "--json", stdin=f"{EMPTY} CAT/\nnonsense\n")
    assert json.loads(first.stdout) == {"plays": 16, "score_sum": 136, "best_score": 10}
    assert (first.returncode, "line 2: 'nonsense' is not a position" in first.stderr) == (1, True)
    run("selfplay", *words, "--games", "2")
    second = run("selfplay", *words, "--games", "2", "--json", "--gcg", "games")
    assert (json.loads(second.stdout)["games"], "Compiling" in second.stderr) == (2, False)
    assert run("replay", "games/game-00001.gcg").returncode == 0
    headers = "#tile-distribution english\n#board-layout CrosswordGame\n"
    assert headers in Path("games/game-00001.gcg").read_text()
    assert "8E CATS" in run("moves", f"{EMPTY} CATS/", *words, "--top", "0").stdout


def test_a_position_may_name_its_language(write, run):
    options = ["--words", write("words", "kiwi"), "--summary", "--json"]
    french = f"{EMPTY} IIKW/ 0/0 0 lex FRA20;"
    assert json.loads(run("moves", french, *options).stdout)["best_score"] == 44
    mixed = run("moves", *options, stdin=f"cgp {french}\n{EMPTY} IIKW/ 0/0 0 lex CSW21;\n")
    assert json.loads(mixed.stdout)["best_score"] == 44
    assert "line 2: the position's tiles" in mixed.stderr
    assert "needs its language" in run("moves", f"{EMPTY} IIKW/", *options).stderr


CTRL_C_IN_A_FINALISER = """
import signal
from lexiconia.cli import main

class Finalised:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGALRM, lambda *_: Finalised())
signal.alarm(1)
main()
"""


def test_ctrl_c_stops_a_command_even_where_python_would_ignore_it():
    waiting_for_words = [sys.executable, "-c", CTRL_C_IN_A_FINALISER, "score", "-l", "en"]
    with subprocess.Popen(waiting_for_words, stdin=subprocess.PIPE) as process:
        assert process.wait(30) == 130


def test_the_first_run_says_that_it_compiles_and_ctrl_c_stops_it(write):
    words = ["-l", "en", "--words", write("words", "at")]
    command = [*COMMAND, "selfplay", *words, "--games", "99999999"]
    with subprocess.Popen(
        ["env", f"LEXICONIA_CACHE={Path.cwd()}", *command],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stderr.readline().startswith(b"Compiling")
        time.sleep(0.2)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130


def test_analyze_and_review_as_commands(write, run):
    options = ["--words", write("words", "\n".join(FEW_WORDS)), "--iterations", "10", "--json"]
    found = json.loads(run("analyze", f"{CAT} AESZQVV/ 0/10 0", "-l", "en", *options).stdout)
    assert (found["method"], found["best"]) == ("simulation", found["candidates"][0]["play"])
    turn = json.loads(run("review", write("g.gcg", ">a: ACTSZQV 8G AT +4 4"), *options).stdout)
    assert (turn["played"], turn["spread_lost"] > 0) == ("8G AT", True)


def test_a_turn_of_a_game_is_analysed_with_the_move_made_and_ones_own(write, run):
    options = ["--words", write("words", "\n".join(FEW_WORDS)), "--iterations", "10"]
    game = write("g.gcg", ">a: ACTSZQV 8G CAT +10 10\n>b: AEESZVV 8G CATS +6 6\n")
    found = run("analyze", game, "--turn", "2", "--move", "pass", "--json", *options)
    own = {move["play"] for move in json.loads(found.stdout)["candidates"] if move["own"]}
    assert own == {"8G ...S", "-"}
    assert "g.gcg has 2 turns; choose one with --turn" in run("analyze", game, *options).stderr
    printed = run("review", game, *options).stdout
    assert f"{CAT} AEESZVV/ 0/10 0 lm 8G CAT;" in printed
    assert [line.split()[:2] for line in printed.splitlines()[-2:]] == [["a", "1"], ["b", "1"]]


def test_an_endgames_line_shows_who_plays_which_word_for_how_much(write, run):
    write("data/languages/xx.yaml", "1: [A, S, T]\n3: [C]\n4: [V]\n" + ONE_OF_EACH)
    run("build")
    printed = run("analyze", f"{CAT} S/ 0/10 0", "-l", "xx", "--words", write("w", "cat\ncats"))
    assert printed.stdout.splitlines()[-3:] == [
        "Player  Plays                    Score  Spread",
        "You     8G (CAT)S                    6      +6",
        "You     tiles left on the racks      8     +14",
    ]
    assert "The opponent holds V" in printed.stdout


def checkpoints_of(games):
    """Other tests keep their checkpoints in the same folder, and may be running too."""
    found = set()
    for path in (ROOT / ".engine_cache/training").glob("*.checkpoint"):
        with suppress(FileNotFoundError):
            if f'"games": {games},'.encode() in path.read_bytes():
                found.add(path)
    return found


def test_a_killed_training_resumes_and_is_published_until_it_is_stale(write, run):
    table = "1: [A, T]\n3: [C]\ncounts: {A: 12, T: 9, C: 5}\nblanks: 1\n"
    write("data/languages/xx.yaml", table)
    write("data/words/xx.txt", "at ta cat act tat tact acta".replace(" ", "\n"))
    run("build")
    assert "no learnt strategy" in run("selfplay", "-l", "xx", "--games", "2").stderr
    training = ["train", "-l", "xx", "--games", "2000", "--threads", "1"]
    run(*training, "--out", "whole")
    before = checkpoints_of(games=2000)
    with subprocess.Popen([*COMMAND, *training]) as process:
        while process.poll() is None and checkpoints_of(games=2000) <= before:
            time.sleep(0.005)
        process.kill()
    assert "Resuming" in run(*training).stderr
    assert Path("data/strategy/xx.yaml").read_bytes() == Path("whole/xx.yaml").read_bytes()

    assert run("build").stderr == ""
    done = run("selfplay", "-l", "xx", "--games", "2")
    assert (done.returncode, "note" in done.stderr) == (0, False)
    write("data/languages/xx.yaml", table.replace("3:", "4:"))
    assert "stale-strategy" in run("build").stderr
    assert "is stale" in run("selfplay", "-l", "xx", "--games", "2").stderr
