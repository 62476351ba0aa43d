"""A published dictionary, beside reading Debian's Polish list into a set, and marisa-trie."""

import random
import shutil
import subprocess
import sys
import tempfile
from argparse import Namespace
from functools import partial
from pathlib import Path
from statistics import median

import marisa_trie

import lexiconia
from benchmarks.magpie import Magpie
from benchmarks.measure import LEXICONIA, Cost, cost, show, side_by_side, timed
from benchmarks.pipeline import FLOOR

POLISH = Path("/usr/share/dict/polish")
FRENCH = Path("/usr/share/hunspell/fr_FR.dic")
_MAGPIES_BOARD = 15  # It lists no word that is longer.
# Common letters and both blanks make the most words, and are rarely dealt.
_HARDEST_RACKS = ["AEINORSWZYK??", "AEIONRZWSYC??", "AEIOYPRZWNM??", "AAEIONKRSTW??"]

# Each program prints how long its work took, once Python itself has started.
_PROGRAMS = {
    "set": f"words = set(open('{POLISH}', encoding='utf-8').read().split())",
    "lexiconia": "words = lexiconia.load_words('pl', 'artifacts')",
    "marisa-trie": "words = marisa_trie.Trie(); words.mmap('pl.marisa')",
}
_TIMED = """
import time, {module}
start = time.perf_counter()
{opening}
assert 'gżegżółka' in words
print(time.perf_counter() - start)
"""


def run(options: Namespace) -> None:
    """Use Polish and French as a server does. With --magpie, have MAGPIE read English."""
    with tempfile.TemporaryDirectory() as scratch:
        if POLISH.exists():
            _polish(_project(Path(scratch, "pl"), "pl", POLISH))
        else:
            print(f"  {POLISH} is absent; install Debian's wpolish")
        if FRENCH.exists():
            _french(Path(scratch, "fr"))
        else:
            print(f"  {FRENCH} is absent; install Debian's hunspell-fr-classical")
        if options.magpie:
            project = _project(Path(scratch, "en"), "en", options.words)
            published = lexiconia.load_words("en", project / "artifacts")
            ours = [word for word in published if len(word) <= _MAGPIES_BOARD]
            theirs = Magpie(options.magpie).words_in(project / "artifacts/words/en.kwg")
            verdict = "the same" if sorted(theirs) == sorted(ours) else "DIFFERENT"
            show(f"MAGPIE reads {len(ours):,} English words back", verdict)


def _project(folder: Path, tag: str, words: Path) -> Path:
    subprocess.run([LEXICONIA, "init", folder, "-l", tag], check=True, capture_output=True)
    (folder / "data/words").mkdir()
    shutil.copy(words, folder / f"data/words/{tag}.txt{'.gz' if words.suffix == '.gz' else ''}")
    built = cost([LEXICONIA, "build"], cwd=folder)
    show(f"{tag}: the first build", f"{built.seconds:.1f} s, {built.megabytes:.0f} MB")
    return folder


def _polish(project: Path) -> None:
    words = lexiconia.load_words("pl", project / "artifacts")
    listed = list(words)
    trie = marisa_trie.Trie(listed)
    trie.save(str(project / "pl.marisa"))
    opened = side_by_side({name: partial(_opening, name, project) for name in _PROGRAMS}, rounds=5)
    yardstick = opened.pop("set")
    show(
        "yardstick: the list into a set", f"{yardstick.seconds:.2f} s, {yardstick.megabytes:.0f} MB"
    )

    files = {"lexiconia": "artifacts/words/pl.kwg", "marisa-trie": "pl.marisa"}
    for name, file in files.items():
        size = (project / file).stat().st_size / 1e6
        show(f"{name}: {len(listed):,} words", f"{size:.2f} MB")
        share = f"1/{yardstick.seconds / opened[name].seconds:,.0f} of the yardstick"
        show(f"{name}: open and look up", f"{share}, {opened[name].megabytes:.0f} MB")
    _download_and_lookups(words, trie, listed, project)

    game = lexiconia.load_game("lexiconia")
    dealt = [lexiconia.deal(game, words.language, seed) for seed in range(1000)]
    hardest = [lexiconia.Rack(tiles, words.language, game) for tiles in _HARDEST_RACKS]
    for label, racks in (("1,000 dealt racks", dealt), ("the hardest racks", hardest)):
        took = [timed(partial(rack.best_words, words))().seconds for rack in racks]
        worst = f"worst 1/{yardstick.seconds / max(took):.0f} of the yardstick"
        show(f"best words of {label}", f"median {1000 * median(took):.1f} ms, {worst}")

    runs = {"floor": FLOOR, "rebuild": [LEXICONIA, "build"]}
    costs = side_by_side({name: partial(cost, runs[name], cwd=project) for name in runs}, rounds=7)
    ratio = costs["rebuild"].seconds / costs["floor"].seconds
    show("a rebuild with nothing changed", f"{ratio:.2f} × the import floor")


def _french(project: Path) -> None:
    project.mkdir()
    for command in (["dictionary", "fr", "--from", FRENCH], ["build"]):
        took = cost([LEXICONIA, *command], cwd=project)
        show(f"fr: {command[0]}", f"{took.seconds:.1f} s, {took.megabytes:.0f} MB")
    words = lexiconia.load_words("fr", project / "artifacts")
    listed = list(words)
    _download_and_lookups(words, marisa_trie.Trie(listed), listed, project)


def _download_and_lookups(
    words: lexiconia.WordList, trie: marisa_trie.Trie, listed: list[str], project: Path
) -> None:
    tag = words.language.tag
    sizes = {path.suffix: path.stat().st_size for path in project.glob(f"artifacts/words/{tag}.*")}
    show(
        f"{tag}: all that a client downloads",
        f"{sum(sizes.values()) / sizes['.kwg']:.2f} × the graph",
    )
    sample = random.Random(1).sample(listed, 100_000)
    runs = {
        name: timed(lambda store=store: all(word in store for word in sample))
        for name, store in (("lexiconia", words), ("marisa-trie", trie))
    }
    ours, theirs = (found.seconds for found in side_by_side(runs, rounds=5).values())
    show(
        f"{tag}: lookups", f"{len(sample) / ours:,.0f} a second, {theirs / ours:.2f} × marisa-trie"
    )


def _opening(name: str, project: Path) -> Cost:
    module = "sys" if name == "set" else name.replace("-", "_")
    command = [sys.executable, "-c", _TIMED.format(module=module, opening=_PROGRAMS[name])]
    seconds = float(subprocess.check_output(command, cwd=project))
    return Cost(seconds, cost(command, cwd=project).megabytes)
