"""Timing of commands and calls, and the lines that report it."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
LEXICONIA = str(Path(sys.executable).with_name("lexiconia"))
Command = Sequence[str | Path]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(command: Command, cwd: Path = ROOT, stdin: Path | None = None) -> Cost:
    with Path(stdin or os.devnull).open("rb") as source:
        start = time.perf_counter()
        quiet = subprocess.DEVNULL
        process = subprocess.Popen(command, cwd=cwd, stdin=source, stdout=quiet, stderr=quiet)
        _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(time.perf_counter() - start, megabytes)


def side_by_side(runs: dict[str, Callable[[], Cost]], rounds: int) -> dict[str, Cost]:
    """Medians over rounds in which the runs take turns, so that noise falls on all alike."""
    costs = [[run() for run in runs.values()] for _ in range(rounds)]
    return {
        name: Cost(*map(median, zip(*column, strict=True)))
        for name, column in zip(runs, zip(*costs, strict=True), strict=True)
    }


def timed(work: Callable[[], object]) -> Callable[[], Cost]:
    def run() -> Cost:
        start = time.perf_counter()
        work()
        return Cost(time.perf_counter() - start, 0)

    return run


def show(what: str, figure: str, target: str = "") -> None:
    print(f"  {what:<46}{figure:<42}{target}".rstrip(), flush=True)
