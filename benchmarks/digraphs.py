"""False digraphs that the tables' breaks split, and true ones that they split by mistake.

`python -m benchmarks.digraphs TAG` prints the breaks that a table still lacks.
"""

import sys
import zlib
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace

import lexiconia
from benchmarks.break_finding import find_breaks
from benchmarks.digraph_samples import Sample, Samples
from benchmarks.measure import show
from benchmarks.word_parts import LANGUAGES, LIBRARY
from lexiconia.spelling.spelling import Spelling

_FOLDS = 5  # One stem in so many is held out.
_FAMILY_LETTERS = 6  # Words that begin alike are held out together.
_SEED_FOR_FINDING, _SEED_FOR_MEASURING = 1, 2


def run(_: Namespace) -> None:
    """Measure each table's breaks, and then breaks that are found anew without some stems."""
    for tag in LANGUAGES:
        if samples := _samples_of(tag):
            _measure(tag, samples)


def _measure(tag: str, samples: Samples) -> None:
    spelling = lexiconia.load(tag).spelling
    print(f"  {tag}, {len(spelling.rules.breaks)} breaks: false digraphs split; true ones split")
    _report("stems", spelling, samples.stems)
    _report("inflected forms", spelling, samples.forms)
    if samples.common:
        _report("common words", spelling, [word._replace(weight=1) for word in samples.common])
        _report("common words, by frequency", spelling, samples.common)
    _report("new compounds", spelling, samples.compounds(_SEED_FOR_MEASURING))

    # The shipped breaks have seen every stem, so this shows how the method does on other words.
    seen = (samples.stems + samples.common, samples.forms, samples.compounds(_SEED_FOR_FINDING))
    known, forms, compounds = ([s for s in group if not _is_held_out(s)] for group in seen)
    breaks = find_breaks(known, forms, compounds, worth_of_compounds=samples.worth_of_compounds)
    anew = Spelling(spelling.tiles, replace(spelling.rules, breaks=breaks), tag)
    _report("held-out stems, breaks found anew", anew, list(filter(_is_held_out, samples.stems)))


def _is_held_out(sample: Sample) -> bool:
    return zlib.crc32(sample.word[:_FAMILY_LETTERS].encode()) % _FOLDS == 0


def _report(what: str, spelling: Spelling, samples: Sequence[Sample]) -> None:
    false = false_split = true = true_split = 0.0
    for sample in samples:
        joined = {found.start() + 1 for found in spelling.digraph_pattern.finditer(sample.word)}
        false += sample.weight * len(sample.false)
        false_split += sample.weight * len(sample.false - joined)
        # In ház|szám the sz is lost only by missing the false zs, which is counted already.
        own = {middle for middle in sample.true if middle - 1 not in sample.false}
        true += sample.weight * len(own)
        true_split += sample.weight * len(own - joined)
    show(f"  {what}", _share(false_split, false, digits=1), _share(true_split, true, digits=3))


def _share(part: float, whole: float, digits: int) -> str:
    if not whole:
        return "none"
    share = f"{100 * part / whole:.{digits}f} %"
    return f"{share} ({part:,.0f} of {whole:,.0f})" if whole.is_integer() else share


def _samples_of(tag: str) -> Samples | None:
    parts = LANGUAGES[tag]
    if not LIBRARY:
        print(f"  {tag}: the Hunspell library is absent; install Debian's libhunspell-1.7-0")
    elif path := parts.path():
        return Samples(parts(lexiconia.load(tag), path))
    else:
        print(f"  {tag}: {parts.dictionary_name}.dic is absent; name its folder in DICPATH")
    return None


def print_missing_breaks(tag: str) -> None:
    """Print the breaks to add to a built table, the most useful first."""
    if samples := _samples_of(tag):
        given = lexiconia.load(tag).spelling.rules.breaks
        compounds = samples.compounds(_SEED_FOR_FINDING)
        known, worth = samples.stems + samples.common, samples.worth_of_compounds
        found = find_breaks(known, samples.forms, compounds, worth_of_compounds=worth, given=given)
        print(", ".join(found) or "No break is missing.")


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in LANGUAGES:
        sys.exit(f"Name one of {', '.join(LANGUAGES)}, or add the language to word_parts.py.")
    print_missing_breaks(sys.argv[1])
