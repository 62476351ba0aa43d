"""How much a dictionary's words are likely to be used, when there is no text to count them in.

Counting each form once would inflate the letters of endings, and of long and learned words.
"""

import zlib
from collections.abc import Sequence

from lexiconia.spelling.spelling import Spelling
from lexiconia.wordlists.hunspell.dictionary import HunspellDictionary
from lexiconia.wordlists.hunspell.expansion import forms_by_stem
from lexiconia.wordlists.hunspell.stems import Stem

# Each further letter makes a word this much less used. docs/figures.md says how both were chosen.
_PER_LETTER = 0.65
_SHARING = 0.75  # A form's weight is divided by the number of its stem's forms, to this power.
_SHORTEST = 4  # Shorter words weigh no more, since many are abbreviations.

_STEMS_SAMPLED = 40_000
_MOST_FORMS = 800_000
_CHANCE_PER_LETTER = 0.8  # Short stems matter most, so more of them are sampled.
_CHECKSUMS = 2**32  # How many values a CRC-32 has.


def likely_use(dictionary: HunspellDictionary, spelling: Spelling | None) -> dict[str, float]:
    """A sample of the words that are fit for a game, with weights whose mean is 1."""
    chances = _sample(dictionary.stems)
    use: dict[str, float] = {}
    for stem, forms in forms_by_stem(dictionary, spelling, chances.keys(), _MOST_FORMS):
        for form in forms:
            weight = _PER_LETTER ** max(len(form), _SHORTEST) / len(forms) ** _SHARING
            use[form] = use.get(form, 0) + weight / chances[stem]
    total = sum(use.values())
    return {word: weight * len(use) / total for word, weight in use.items()}


def _sample(stems: Sequence[Stem]) -> dict[Stem, float]:
    """Some stems, each with the chance that it had. A word's checksum decides, so runs agree."""
    if len(stems) <= _STEMS_SAMPLED:
        return dict.fromkeys(stems, 1)
    odds = [_CHANCE_PER_LETTER ** len(stem.word) for stem in stems]
    scale = _STEMS_SAMPLED / sum(odds)
    return {
        stem: min(1, scale * odd)
        for stem, odd in zip(stems, odds, strict=True)
        if zlib.crc32(stem.word.encode()) < scale * odd * _CHECKSUMS
    }
