"""Word frequencies from wordfreq (the `design` extra), and a starter word list made from them."""

import re

from lexiconia.errors import MissingExtraError, WordListError
from lexiconia.scoring.language import Language
from lexiconia.scoring.words.word_list import WordList
from lexiconia.spelling import tags

_STARTER_SIZE = 80_000
# Short strings are mostly abbreviations and noise, so a shorter word must be commoner.
_LEAST_FREQUENCY = {2: 2e-4, 3: 1.5e-5, 4: 2e-6}
_STRETCHED = re.compile(r"(.)\1\1")  # As in sooo.
_SCRIPTS_THAT_WRITE_VOWELS = ("Latn", "Cyrl", "Grek")
_MOST_DISTANCE = 5  # On the scale of langcodes, this admits another region or name of a language.
_NO_MATCH = "und"


def word_frequencies(tag: str) -> dict[str, float] | None:
    """Each word's share of text, the commonest first; None if wordfreq lacks this very language."""
    try:
        import langcodes
        import wordfreq
    except ImportError as error:
        raise MissingExtraError("design", "wordfreq") from error
    # Left to itself wordfreq would fall back to a neighbour, as from Galician to Spanish.
    wanted = tags.without_edition(tag)
    available = list(wordfreq.available_languages())
    match, _ = langcodes.closest_match(wanted, available, max_distance=_MOST_DISTANCE)
    if match == _NO_MATCH:
        return None
    script = tags.script(wanted)
    if script and script != langcodes.get(match).maximize().script:
        return None
    return dict(wordfreq.get_frequency_dict(match))


def starter_words(language: Language) -> WordList:
    """A list of common words to try things with. It has names and misspellings in it."""
    if (frequencies := word_frequencies(language.tag)) is None:
        raise WordListError(f"wordfreq has no words in {language.tag}")
    vowels = set(language.vowels)
    writes_vowels = language.script in _SCRIPTS_THAT_WRITE_VOWELS
    words = []
    for word, frequency in frequencies.items():
        tiles = language.spelling.try_split(word) or ()
        if len(tiles) < 2 or frequency < _LEAST_FREQUENCY.get(len(tiles), 0):
            continue
        if _STRETCHED.search(word) or (writes_vowels and vowels.isdisjoint(tiles)):
            continue
        words.append(word)
        if len(words) == _STARTER_SIZE:
            break
    return WordList(words, language, origin="wordfreq")
