"""A word list to try things with, made from the commonest words of wordfreq."""

import re

from lexiconia.errors import WordListError
from lexiconia.scoring.language import Language
from lexiconia.scoring.words.word_list import WordList
from lexiconia.wordlists.frequencies import word_frequencies

STARTER_ORIGIN = "wordfreq's starter list"

_STARTER_SIZE = 80_000
# Short strings are mostly abbreviations and noise, so a shorter word must be commoner.
_LEAST_FREQUENCY = {2: 2e-4, 3: 1.5e-5, 4: 2e-6}
_STRETCHED = re.compile(r"(.)\1\1")  # As in sooo.
_SCRIPTS_THAT_WRITE_VOWELS = ("Latn", "Cyrl", "Grek")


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
    return WordList(words, language, origin=STARTER_ORIGIN)
