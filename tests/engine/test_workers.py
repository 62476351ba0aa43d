import json
import subprocess
import sys
from dataclasses import replace

import pytest
import wordfreq
from distributed import Client

from lexiconia.engine import Engine, EngineError, workers
from lexiconia.engine.workers import Workers
from tests.engine.small import GAME, WORDS, trained


@pytest.fixture
def cluster(tmp_path):
    """The address of a scheduler, and the processes of its two workers."""

    def dask(*arguments):
        options = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", "dask", *arguments, *options]
        return subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL)

    meeting = ["--scheduler-file", "scheduler.json"]
    scheduler = dask("scheduler", "--port", "0", *meeting)
    processes = [dask("worker", "--nthreads", "1", "--no-nanny", *meeting) for _ in range(2)]
    try:
        with Client(scheduler_file=str(tmp_path / "scheduler.json"), timeout=60) as client:
            client.wait_for_workers(2, timeout=60)
            address = client.scheduler.address
        yield address, processes
    finally:
        for process in (*processes, scheduler):
            process.kill()
            process.wait()


def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(cluster, write, run):
    address, processes = cluster

    def kill_midway(task, done, total):
        if task == "Playing" and done > total / 3:
            processes[1].kill()

    engine, match = Engine(GAME, WORDS, progress=kill_midway), (2000, ("static", "greedy"))
    there, here = engine.selfplay(*match, scheduler=address), engine.selfplay(*match)
    assert processes[1].wait(10) < 0
    assert replace(there, games_per_second=0) == replace(here, games_per_second=0)
    assert trained(scheduler=address) == trained()

    words = write("words", "\n".join(wordfreq.top_n_list("en", 3000)))
    playtest = ["playtest", "-l", "en", "--words", words, "--games=1000", "--suggest", "--json"]
    there, here = run(*playtest, "--scheduler", address), run(*playtest)
    assert json.loads(there.stdout) == json.loads(here.stdout)


def test_a_run_that_loses_its_last_worker_says_so_and_stops(cluster, monkeypatch):
    monkeypatch.setattr(workers, "SECONDS_FOR_A_WORKER", 3)
    (address, processes), tasks = cluster, []

    def kill_all(task, done, total):
        tasks.append(task)
        for process in processes if task == "Playing" else ():
            process.kill()

    with pytest.raises(EngineError, match="lost its last worker"):
        Engine(GAME, WORDS, progress=kill_all).selfplay(100_000, scheduler=address)
    assert "The cluster has no worker; waiting" in tasks


def test_an_address_that_is_no_cluster_is_refused():
    with pytest.raises(EngineError, match="dask scheduler"):
        Workers(scheduler="nonsense://127.0.0.1:1")
