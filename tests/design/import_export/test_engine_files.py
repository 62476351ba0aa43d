import json
import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

import lexiconia
from lexiconia.design.import_export.engine_files import magpie_files, quackle_files
from lexiconia.engine.kernels.layout import MAX_LETTERS
from lexiconia.engine.strategy import default_strategy
from lexiconia.scoring.peer_names import magpie_names
from tests.places import contents


@pytest.fixture
def without_numba(write):
    """The environment of a process in which Numba cannot be imported."""
    stand_in = write("hidden/numba.py", "raise ModuleNotFoundError(\"No module named 'numba'\")")
    folders = [str(stand_in.parent.resolve()), os.environ.get("PYTHONPATH")]
    return {"PYTHONPATH": os.pathsep.join(filter(None, folders))}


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


def test_every_format_is_exported_without_numba(without_numba, run):
    assert run("export", "-l", "en", env=without_numba).returncode == 0
    assert sorted(contents(Path("export"))) == [
        "magpie/letterdistributions/english_en.csv",
        "magpie/lexica/TWL_lexiconia_en.csv",
        "quackle/alphabets/en.quackle_alphabet",
        "quackle/strategy/en/bogowin",
        "quackle/strategy/en/superleaves",
        "quackle/strategy/en/syn2",
        "quackle/strategy/en/worths",
    ]


def test_without_numba_the_engine_itself_names_the_missing_extra(without_numba):
    command = [sys.executable, "-c", "from lexiconia.engine import Engine"]
    done = subprocess.run(command, env=os.environ | without_numba, capture_output=True, text=True)
    assert "MissingExtraError: this needs Numba, from the 'engine' extra" in done.stderr


def test_quackle_can_tell_every_tile_and_blank_apart_by_the_shortest_match():
    for language in map(lexiconia.load, lexiconia.languages()):
        if language.has_bag and len(language.playable) <= MAX_LETTERS:
            *letters, _ = next(iter(quackle_files(language, default_strategy(language)).values()))
            forms = sorted(form for line in letters for form in line.split("\t")[:2])
            assert [(a, b) for a, b in pairwise(forms) if b.startswith(a)] == [], language.tag


def test_more_letters_than_quackle_takes_get_a_warning(write, run):
    assert "Quackle takes at most 55" in run("export", "-l", "ml", "--format", "quackle").stderr
    assert "warning" not in run("export", "-l", "he", "--format", "quackle").stderr


@pytest.mark.parametrize(
    ("tag", "order"),
    [
        ("no", "?ABCDEFGHIJKLMNOPQRSTUVWXYÜZÆÄØÖÅ"),
        ("sl", "?ABCČDEFGHIJKLMNOPQRSŠTUVWXYZŽ"),
        ("sv", "?ABCDEFGHIJKLMNOPQRSTUVWXYÜZÅÄÆÖ"),
    ],
)
def test_letters_are_numbered_as_in_macondo_and_wolges(tag, order):
    language = lexiconia.load(tag)
    lines = next(iter(magpie_files(language, default_strategy(language)).values()))
    assert "".join(line[0] for line in lines) == order


@pytest.mark.parametrize(
    ("tag", "names"),
    [
        ("no", ("NSF_lexiconia_no", "norwegian_no")),
        ("en-x-super", ("TWL_lexiconia_en_x_super", "english_en_x_super")),
        ("ja-Hira", ("TWL_lexiconia_ja_hira", "english_lexiconia_ja_hira")),
    ],
)
def test_names_begin_as_magpie_demands(tag, names):
    assert magpie_names(tag) == names


@pytest.fixture
def small_project(write, run):
    """A language with a digraph, a letter for blanks alone, and words of 1 to 16 tiles."""
    table = "1: [A, N, Y]\n4: [NY]\ncounts: {A: 5, N: 3, Y: 1, NY: 1}\nblanks: 1\n"
    write("data/languages/qaa.yaml", table + "spelling: {blank_only: [x]}")
    write("data/words/qaa.txt", "\n".join(["a", "any", "ax", "ny", "ny" * 15, "a" * 16]))
    assert run("build").returncode == 0


def test_the_dictionary_is_written_in_each_engines_tiles_as_far_as_it_fits(small_project, run):
    said = run("export", "-l", "qaa").stderr
    for_magpie = Path("export/magpie/lexica/TWL_lexiconia_qaa.txt")
    assert set(for_magpie.read_text().split()) == {"A[NY]", "AX", "[NY]" * 15}
    assert "A|NY|\n" in Path("export/quackle/lexica/qaa.txt").read_text()
    assert "too short or long for classic: 1 word" in said
    assert "convert text2kwg TWL_lexiconia_qaa english_lexiconia_qaa" in said
    run("export", "-l", "qaa", "--game", "super")
    assert "A" * 16 in for_magpie.read_text().split()


@pytest.mark.parametrize(
    "header", ["#tile-distribution english_lexiconia_qaa", "#lexicon TWL_lexiconia_qaa"]
)
def test_a_game_with_an_export_that_passes_for_english_replays(small_project, write, run, header):
    done = run("replay", write("g.gcg", f"{header}\n>a: A[NY] 8G A[NY] +10 10"))
    assert (done.stdout, done.stderr) == ("1 placement, 0 disagreements.\n", "")


def test_magpie_writes_a_blank_without_lower_case_as_we_read_it():
    hebrew = lexiconia.load("he")
    lines = next(iter(magpie_files(hebrew, default_strategy(hebrew)).values()))
    assert lines[1].startswith("א,?א,")


@pytest.mark.parametrize(
    ("options", "code", "said"),
    [
        ("-l hi", 0, "MAGPIE's files are left out: hi has 51 letters"),
        ("-l ta --format magpie", 1, "more than the 5 bytes"),
        ("-l en --format quackle", 0, "en has no dictionary, so no word list is written"),
        ("-l en --game lexiconia", 1, "has no board"),
        ("-l en --words long.txt", 1, "no word of long.txt can be played in classic"),
    ],
)
def test_what_cannot_be_exported_is_said(write, run, options, code, said):
    write("long.txt", "counterrevolutionary")
    done = run("export", *options.split())
    assert (done.returncode, said in done.stderr) == (code, True)
    assert not Path("export/magpie").exists()
