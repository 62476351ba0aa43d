"""Word frequencies from wordfreq (the `design` extra), and a starter word list made from them."""

import re

from lexiconia.errors import MissingExtraError, WordListError
from lexiconia.scoring.language import Language
from lexiconia.scoring.words.word_list import WordList

_STARTER_SIZE = 80_000
# Short strings are mostly abbreviations and noise, so a shorter word must be commoner.
_LEAST_FREQUENCY = {2: 2e-4, 3: 1.5e-5, 4: 2e-6}
_STRETCHED = re.compile(r"(.)\1\1")


def word_frequencies(tag: str) -> dict[str, float] | None:
    """Words, the commonest first; None if wordfreq does not have this very language."""
    try:
        import langcodes
        import wordfreq
    except ImportError as error:
        raise MissingExtraError("design", "wordfreq") from error
    # Left to itself wordfreq would fall back to a neighbour, as from Galician to Spanish.
    available, wanted = list(wordfreq.available_languages()), tag.partition("-x-")[0]
    match, _ = langcodes.closest_match(wanted, available, max_distance=5)
    if len(script := [*wanted.split("-"), ""][1]) == 4 and match != "und":
        match = match if langcodes.get(match).maximize().script == script else "und"
    return None if match == "und" else dict(wordfreq.get_frequency_dict(match))


def starter_words(language: Language) -> WordList:
    """Common words to try things with. It has names and misspellings: it is no game dictionary."""
    if (frequencies := word_frequencies(language.tag)) is None:
        raise WordListError(f"wordfreq has no words in {language.tag}")
    vowels, words = set(language.vowels), list[str]()
    writes_vowels = language.script in ("Latn", "Cyrl", "Grek")
    for word, frequency in frequencies.items():
        tiles = language.spelling.try_split(word) or ()
        if len(tiles) < 2 or frequency < _LEAST_FREQUENCY.get(len(tiles), 0):
            continue
        if not _STRETCHED.search(word) and not (writes_vowels and vowels.isdisjoint(tiles)):
            words.append(word)
        if len(words) == _STARTER_SIZE:
            break
    return WordList(words, language, origin="wordfreq")
