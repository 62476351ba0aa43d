"""Derived values against real editions, each language left out of its own estimate.

`python -m benchmarks.deriving` rewrites the calibration files from those editions.
"""

import math
import random
import sys
import tempfile
from argparse import Namespace
from pathlib import Path
from statistics import mean

import lexiconia
from benchmarks.measure import LEXICONIA, cost, show
from lexiconia.design.corpus import Corpus
from lexiconia.design.derive.letter_use import tile_shares
from lexiconia.design.derive.proposal import Targets, derive
from lexiconia.design.derive.scores_and_counts import BIAS, CALIBRATION
from lexiconia.design.dictionary.dictionary_search import choose
from lexiconia.wordlists.frequencies import word_frequencies

EDITIONS = "en fr de es ca pt it nl sv da no fi is pl cs sk sl hu ro tr el ru uk bg lv id ms he"
# The weights of a dictionary's words were chosen on the first of these, and checked on the second.
WITH_DICTIONARIES = "en de fr es it nl pt sv da no ca bg uk pl cs ro sl id ru sk"
AS_A_CHECK = "is lv lt hr et af fo ga el tr ms cy"
COUNT_WORDS = "import sys; print(sum(len(line.split()) for line in sys.stdin))"
SENTENCE_WORDS = 12
_SMOOTHING = 3e-3  # Added to both shares, since the ratio of two tiny ones says little.


def run(_: Namespace) -> None:
    """Measure the errors of derived values, and the speed of reading a corpus."""
    _show_errors("wordfreq", [Corpus(tag) for tag in EDITIONS.split()])
    _show_errors("dictionaries", _dictionaries(WITH_DICTIONARIES))
    _show_errors("other dictionaries", _dictionaries(AS_A_CHECK))

    with tempfile.TemporaryDirectory() as scratch:
        for tag, megabytes in (("hu", 100), ("hu", 1000), ("en", 1000)):
            corpus = _text(Path(scratch, "corpus.txt"), tag, megabytes)
            found = cost([LEXICONIA, "derive", "-l", tag, "--corpus", corpus])
            floor = cost([sys.executable, "-c", COUNT_WORDS], stdin=corpus)
            speed = corpus.stat().st_size / 1e6 / found.seconds
            ratio = found.seconds / floor.seconds
            figure = f"{speed:.0f} MB/s, {ratio:.1f} × a word count, {found.megabytes:.0f} MB"
            show(f"derive from {megabytes} MB of {tag}", figure)


def _show_errors(source: str, corpora: list[Corpus]) -> None:
    """The mean error of each language's tiles against its edition, averaged over the languages."""
    if not corpora:
        return
    scores, counts = [], []
    for corpus in corpora:
        language = lexiconia.load(corpus.tag)
        proposals = derive(corpus, language, Targets()).proposals
        scores.append(mean(abs(p.score - language.letters[p.tile]) for p in proposals))
        counts.append(mean(abs(p.count - (language.counts or {})[p.tile]) for p in proposals))
    show(
        f"from {source}, {len(corpora)} languages",
        f"{mean(scores):.3f} points, {mean(counts):.3f} tiles",
    )


def _dictionaries(tags: str) -> list[Corpus]:
    """The installed Hunspell dictionary of each language. Those that have none are named."""
    found = []
    for tag in tags.split():
        try:
            found.append(Corpus(tag, [choose(tag, lexiconia.load(tag), given=None).path]))
        except lexiconia.WordListError as error:
            print(f"  left out: {error}")
    return found


def _text(path: Path, tag: str, megabytes: int) -> Path:
    """Write a corpus of sentences whose words are drawn by their frequency."""
    shares = word_frequencies(tag) or {}
    words = random.Random(1).choices(list(shares), list(shares.values()), k=7_000_000)
    sentences = (words[n : n + SENTENCE_WORDS] for n in range(0, len(words), SENTENCE_WORDS))
    block = "\n".join(" ".join(sentence).capitalize() + "." for sentence in sentences)
    with path.open("wb") as file:
        while file.tell() < megabytes * 1e6:
            file.write(block.encode())
    return path


def calibrate() -> None:
    """Rewrite the calibration file from wordfreq and the published editions."""
    lines = [
        "# Each tile's share of use in wordfreq, and its score in the language's edition.",
        "# Made by: python -m benchmarks.deriving",
        "language,tile,share,score",
    ]
    for language in map(lexiconia.load, EDITIONS.split()):
        for tile, share in tile_shares(Corpus(language.tag), language.spelling).items():
            lines.append(f"{language.tag},{tile},{share:.6f},{language.letters[tile]}")
    CALIBRATION.write_text("\n".join(lines) + "\n", "utf-8")


def calibrate_dictionaries(dictionaries: list[Corpus]) -> None:
    """Rewrite the file of how each tile's share in wordfreq differs from that in a dictionary."""
    lines = [
        "# The logarithm of each tile's share in wordfreq over its share in a Hunspell dictionary.",
        "# Made by: python -m benchmarks.deriving",
        "language,tile,bias",
    ]
    for dictionary in dictionaries:
        language = lexiconia.load(dictionary.tag)
        in_text = tile_shares(Corpus(language.tag), language.spelling)
        in_dictionary = tile_shares(dictionary, language.spelling)
        for tile in language.alphabet:
            bias = math.log((in_text[tile] + _SMOOTHING) / (in_dictionary[tile] + _SMOOTHING))
            lines.append(f"{language.tag},{tile},{bias:.3f}")
    BIAS.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    calibrate()
    installed = _dictionaries(WITH_DICTIONARIES)
    if len(installed) < len(WITH_DICTIONARIES.split()):
        sys.exit(f"{BIAS.name} is left as it is, since dictionaries are missing")
    calibrate_dictionaries(installed)
