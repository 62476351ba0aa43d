import json
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from distributed import Client

import lexiconia
from lexiconia import WordList
from lexiconia.design.exporting import magpie_files, quackle_files
from lexiconia.engine import Engine, EngineError
from lexiconia.engine.compiled_game import Table
from lexiconia.engine.learning.fitting import calibration_error, fit_wins
from lexiconia.engine.learning.training import train
from lexiconia.engine.strategy import Strategy, default_strategy, parse_strategy
from lexiconia.engine.workers import Workers
from lexiconia.scoring.notation import write_rack
from lexiconia.scoring.words.starter_list import starter_words
from tests.engine.small import GAME, LANGUAGE, WORDS
from tests.places import COMMAND, ROOT, outside

ENGLISH, CLASSIC = lexiconia.load("en"), lexiconia.load_game("classic")
# Quackle's English worths (data/strategy/default_english/worths), the best tile first.
QUACKLE_ORDER = "?szxehacmdrntliopkybfjguwvq"


def trained(**where):
    with Workers(**where) as workers:
        return train(Table(GAME, WORDS), 300, 1, workers, print)


def test_training_gives_the_same_on_any_number_of_threads():
    assert trained(threads=1) == trained(threads=2)


def test_a_short_training_learns_to_keep_blanks_and_beats_greedy():
    engine = Engine(CLASSIC, WordList(list(starter_words(ENGLISH))[:20_000], ENGLISH))
    with Workers() as workers:
        learnt = train(engine._table, 600, 1, workers, print)
    assert max(learnt["worth"], key=learnt["worth"].get) == "?"
    engine._strategy = parse_strategy(learnt, ENGLISH)
    wins = engine.selfplay(1500, ("static", "greedy"), seed=9).win_rate
    assert wins.value - wins.margin > 0.5


def test_the_win_table_recovers_a_known_law():
    random, law = np.random.default_rng(1), Strategy(wins=np.array([[1, 5, 12], [90, 20, 70.0]]))
    lead, unseen = random.integers(-150, 150, 200_000), random.integers(1, 91, 200_000)
    result = (random.random(200_000) < law.chance(lead, unseen)).astype(float)
    fitted = Strategy(wins=fit_wins(lead, unseen, result, Strategy()))
    assert np.abs(fitted.chance(lead, unseen) - law.chance(lead, unseen)).mean() < 0.01
    assert calibration_error(fitted.chance(lead, unseen), result) < 1
    assert calibration_error(fitted.chance(lead + 20, unseen), result) > 3


def test_the_shipped_english_worths_rank_like_quackles():
    worth = json.loads((ROOT / "artifacts/strategy/en.json").read_bytes())["worth"]
    ours = sorted(worth, key=worth.get, reverse=True)
    assert np.corrcoef(range(27), [ours.index(tile) for tile in QUACKLE_ORDER])[0, 1] >= 0.85


@pytest.mark.parametrize(("rack", "games", "least"), [(7, 2000, 0.62), (13, 400, 0.52)])
def test_the_shipped_english_strategy_beats_greedy(rack, games, least):
    engine = Engine(
        replace(CLASSIC, rack_size=rack), WordList.read(outside("enable.txt.gz"), ENGLISH)
    )
    assert engine.selfplay(games, ("static", "greedy"), seed=77).win_rate.value > least


def test_a_killed_training_resumes_and_is_published_until_it_is_stale(write, run):
    table = "1: [A, T]\n3: [C]\ncounts: {A: 12, T: 9, C: 5}\nblanks: 1\n"
    write("data/languages/xx.yaml", table)
    write("data/words/xx.txt", "at ta cat act tat tact acta".replace(" ", "\n"))
    run("build")
    assert "no learnt strategy" in run("selfplay", "-l", "xx", "--games", "2").stderr
    training = ["train", "-l", "xx", "--games", "2000", "--threads", "1"]
    run(*training, "--out", "whole")
    checkpoints = ROOT / ".engine_cache/training"
    before = set(checkpoints.glob("*.json"))
    with subprocess.Popen([*COMMAND, *training]) as process:
        while process.poll() is None and set(checkpoints.glob("*.json")) <= before:
            time.sleep(0.005)
        process.kill()
    assert "Resuming" in run(*training).stderr
    assert Path("data/strategy/xx.yaml").read_bytes() == Path("whole/xx.yaml").read_bytes()

    assert run("build").stderr == ""
    assert "note" not in run("selfplay", "-l", "xx", "--games", "2").stderr
    write("data/languages/xx.yaml", table.replace("3:", "4:"))
    assert "stale-strategy" in run("build").stderr
    assert "is stale" in run("selfplay", "-l", "xx", "--games", "2").stderr


def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(tmp_path):
    def dask(*arguments):
        command = [
            sys.executable,
            "-m",
            "dask",
            *arguments,
            "--host",
            "127.0.0.1",
            "--no-dashboard",
        ]
        return subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL)

    meeting = ["--scheduler-file", "scheduler.json"]
    processes = [dask("scheduler", "--port", "0", "--dashboard-address", "127.0.0.1:0", *meeting)]
    processes += [dask("worker", "--nthreads", "1", "--no-nanny", *meeting) for _ in range(2)]
    try:
        with Client(scheduler_file=str(tmp_path / "scheduler.json"), timeout=60) as client:
            client.wait_for_workers(2, timeout=60)
            address = client.scheduler.address

        def kill_midway(task, done, total):
            if task == "Playing" and done > total / 3:
                processes[1].kill()

        engine, match = Engine(GAME, WORDS, progress=kill_midway), (2000, ("static", "greedy"))
        there, here = engine.selfplay(*match, scheduler=address), engine.selfplay(*match)
        assert processes[1].wait(10) < 0
        assert replace(there, games_per_second=0) == replace(here, games_per_second=0)
        assert trained(scheduler=address) == trained()
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_an_address_that_is_no_cluster_is_refused():
    with pytest.raises(EngineError, match="dask scheduler"):
        Workers(scheduler="nonsense://127.0.0.1:1")


def test_exported_leaves_are_those_that_the_engine_plays_by():
    engine = Engine(replace(GAME, rack_size=7), WORDS)
    lines = magpie_files(LANGUAGE, engine._strategy)["magpie/lexica/xx_xx.csv"]
    exported = {leave: float(value) for leave, value in (line.split(",") for line in lines)}
    for move in engine.moves("7/7/7/7/7 AAC[CH]EZ?/"):
        if len(move.leave) > 0 and move.play != "-":
            leave = write_rack(lexiconia.Rack(move.leave + "[A]", LANGUAGE).tiles[:-1], LANGUAGE)
            assert exported["?" * leave.count("?") + leave.replace("?", "")] == pytest.approx(
                move.equity - move.score, abs=0.04
            )
    assert "ZZZ" not in exported


@pytest.mark.parametrize("files", [quackle_files, magpie_files])
def test_an_exported_alphabet_imports_back(write, run, files):
    catalan = lexiconia.load("ca")
    lines = next(iter(files(catalan, default_strategy(catalan)).values()))
    assert (
        json.loads(run("transform", write("alphabet", "\n".join(lines))).stdout) == catalan.letters
    )


def test_quackles_win_table_has_its_size_and_rises_with_the_lead(write, run):
    assert run("export", "-l", "en", "--format", "quackle").returncode == 0
    chances = np.loadtxt("export/quackle/strategy/en/bogowin")[:, 2].reshape(601, 94)
    assert (np.diff(chances, axis=0) >= 0).all()
