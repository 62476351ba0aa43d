"""Judging a word with the rack made anew, beside the same steps in an earlier commit."""

import io
import json
import os
import random
import subprocess
import sys
import tempfile
import zipfile
from argparse import Namespace
from pathlib import Path
from statistics import median

import lexiconia
from benchmarks.measure import ROOT, show, word_list
from lexiconia.files import folders

BASE = "d105101"
_SERVER = Path(__file__).with_name("judging_server.py")
_RACKS, _ROUNDS = 400, 11
_FORMS = {
    "text": "the rack as text",
    "list": "the rack as a list of tiles",
}


def run(options: Namespace) -> None:
    """Print how many times faster `judge` is than `Rack(...)`, `word in words` and `make` were."""
    with tempfile.TemporaryDirectory() as scratch:
        if reason := _unpack_base(Path(scratch)):
            print(f"  skipped: {reason}")
            return
        words = word_list(options.words, lexiconia.load("en"))
        job = Path(scratch, "job.json")
        content = {"artifacts": str(folders.ARTIFACTS), "words": list(words)}
        job.write_text(json.dumps(content | {"requests": _requests(words)}))
        with _serve(Path(scratch), "steps", job) as old, _serve(ROOT, "judge", job) as new:
            for form, label in _FORMS.items():
                _compare(old, new, form, label)


def _unpack_base(folder: Path) -> str | None:
    """Put the earlier commit's code in the folder, or say why that cannot be done."""
    command = ["git", "archive", "--format=zip", BASE, "pipeline"]
    try:
        done = subprocess.run(command, cwd=ROOT, capture_output=True)
    except OSError:
        return "git is not installed"
    if done.returncode:
        return f"git does not have the commit {BASE} here"
    with zipfile.ZipFile(io.BytesIO(done.stdout)) as archive:
        archive.extractall(folder)
    return None


def _requests(words: lexiconia.WordList) -> list[tuple[tuple[str, ...], str]]:
    """Ten words for each rack: six that it makes, two that are no words, and two from elsewhere."""
    game, chance, listed = lexiconia.load_game("lexiconia"), random.Random(1), list(words)
    requests = []
    for seed in range(_RACKS):
        rack = lexiconia.deal(game, words.language, seed)
        made = [best.word for best in rack.best_words(words, limit=200)] or listed
        letters = [tile for tile in rack if tile != "?"]
        guesses = ["".join(chance.sample(letters, chance.randint(4, 7))) for _ in range(2)]
        submitted = [*chance.choices(made, k=6), *guesses, *chance.choices(listed, k=2)]
        requests += [(rack.tiles, word) for word in submitted]
    chance.shuffle(requests)
    return requests


def _serve(checkout: Path, way: str, job: Path) -> subprocess.Popen[str]:
    """Start a process that judges the job's requests with the code of this checkout."""
    code = checkout / "pipeline"
    return subprocess.Popen(
        [sys.executable, "-P", _SERVER, way, job, code],
        env=os.environ | {"PYTHONPATH": str(code)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def _round(server: subprocess.Popen[str], form: str) -> tuple[float, list[int | None]]:
    """The CPU time for all requests, and each one's score, which is None if it is refused."""
    print(form, file=server.stdin, flush=True)
    if not (answer := server.stdout.readline()):
        sys.exit("a judging process failed")
    seconds, scores = json.loads(answer)
    return seconds, scores


def _compare(old: subprocess.Popen[str], new: subprocess.Popen[str], form: str, label: str) -> None:
    old_times, new_times = [], []
    for _ in range(_ROUNDS):
        (old_time, expected), (new_time, scores) = _round(old, form), _round(new, form)
        if scores != expected:
            sys.exit(f"judge and the steps of {BASE} disagree on a word")
        old_times.append(old_time)
        new_times.append(new_time)
    then, now = len(scores) / median(old_times), len(scores) / median(new_times)
    accepted = 1 - scores.count(None) / len(scores)
    figure = f"{now / then:.1f} ×: {now:,.0f} a second against {then:,.0f}"
    show(f"{label}, {accepted:.0%} accepted", figure, "at least 2")
