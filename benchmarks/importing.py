"""Importing Debian's Hunspell dictionaries, checked by Hunspell, and Polish beside a plain read."""

import gzip
import os
import random
import re
import sys
import tempfile
from argparse import Namespace
from functools import partial
from itertools import islice
from pathlib import Path

import lexiconia
from benchmarks.dictionaries import POLISH
from benchmarks.measure import LEXICONIA, Command, Cost, cost, show, side_by_side
from lexiconia.wordlists.frequencies import word_frequencies
from tests.hunspell_oracle import INSTALLED, LIBRARY, Hunspell

_DICTIONARIES = """
    en_US de_DE fr_FR es_ES it_IT nl_NL sv_SE pl_PL uk_UA cs_CZ tr_TR sw_TZ hu_HU ar he_IL ko_KR
"""
_SAMPLE, _COMMON, _MOST_TILES = 10_000, 5_000, 15
_WORDS_PER_FOLD = 100_000
_COMPOUNDING = re.compile(rb"(?m)^COMPOUND(FLAG|BEGIN|RULE)\b")


def run(_: Namespace) -> None:
    """Import each dictionary that is installed, by command."""
    if not LIBRARY:
        print("  libhunspell is absent; install Debian's libhunspell-1.7-0")
        return
    print("  The aims: Hunspell accepts 99.9 %; 99 % of the common words, compounds and cuts aside")
    for name in _DICTIONARIES.split():
        if (dic := INSTALLED / f"{name}.dic").exists():
            with tempfile.TemporaryDirectory() as scratch:
                _import(name.partition("_")[0], dic, Path(scratch))
        else:
            print(f"  {dic} is absent")


def _import(tag: str, dic: Path, project: Path) -> None:
    runs = {"import": partial(_cpu_cost, [LEXICONIA, "dictionary", tag, "--from", dic], project)}
    if tag == "pl" and POLISH.exists():
        runs["set"] = partial(_read_into_a_set, project)
    costs = side_by_side(runs, rounds=3 if "set" in runs else 1)
    seconds, megabytes = costs["import"]
    cost([LEXICONIA, "build"], project)
    graph = (project / f"artifacts/words/{tag}.kwg").stat().st_size // 4
    words = gzip.decompress((project / f"data/words/{tag}.txt.gz").read_bytes()).decode().split()
    is_cut = "  cut:" in (project / f"data/words/{tag}.yaml").read_text("utf-8")
    show(
        f"{dic.stem}: {len(words):,} words{', cut' if is_cut else ''}",
        f"{seconds:.0f} s, {megabytes:.0f} MB; {graph:,} nodes",
    )
    with Hunspell(dic) as hunspell:
        sample = random.Random(1).sample(words, min(_SAMPLE, len(words)))
        accepted = sum(map(hunspell.accepts, sample)) / len(sample)
        coverage = _coverage(lexiconia.load(tag, project / "artifacts"), words, hunspell, dic)
    show(f"  Hunspell accepts {accepted:.2%}", coverage)
    if "set" in costs:
        ratio = seconds / costs["set"].seconds
        yardstick = f"{ratio:.1f} × {costs['set'].seconds:.1f} s"
        show("  beside reading Debian's list into a set", yardstick, "at most 40 ×, under 1 GB")


def _cpu_cost(command: Command, project: Path) -> Cost:
    """As `cost`, in CPU time, which other work on the machine disturbs less."""
    before = os.times()
    megabytes = cost(command, project).megabytes
    after = os.times()
    user = after.children_user - before.children_user
    return Cost(user + after.children_system - before.children_system, megabytes)


def _read_into_a_set(project: Path) -> Cost:
    program = f"import os; w = set(open('{POLISH}', encoding='utf-8').read().split()); os._exit(0)"
    return _cpu_cost([sys.executable, "-c", program], project)


def _coverage(language: lexiconia.Language, words: list[str], hunspell: Hunspell, dic: Path) -> str:
    """The share that is listed of the common words which Hunspell accepts and the tiles spell."""
    if (frequencies := word_frequencies(language.tag)) is None:
        return "wordfreq lacks it"
    spelling = language.spelling
    common = [
        word
        for word in islice(frequencies, _COMMON)
        if 2 <= len(spelling.try_split(word) or ()) <= _MOST_TILES and hunspell.accepts(word)
    ]
    missing = set(map(spelling.fold, common))
    for start in range(0, len(words), _WORDS_PER_FOLD):
        lines = "\n".join(words[start : start + _WORDS_PER_FOLD])
        missing.difference_update(spelling.fold_lines(lines).split("\n"))

    def share(wanted: list[str]) -> str:
        return f"{sum(spelling.fold(word) not in missing for word in wanted) / len(wanted):.2%}"

    return f"common {share(common)}, less compounds {share(_less_compounds(common, dic))}"


def _less_compounds(words: list[str], dic: Path) -> list[str]:
    """The words that Hunspell still accepts when the dictionary's compounding is switched off."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, dic.name)
        copy.symlink_to(dic)
        affixes = dic.with_suffix(".aff").read_bytes()
        copy.with_suffix(".aff").write_bytes(_COMPOUNDING.sub(b"#", affixes))
        with Hunspell(copy) as hunspell:
            return list(filter(hunspell.accepts, words))
