"""How much a language's words are used, by a corpus or wordfreq, and which of them are common."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from importlib.metadata import version
from itertools import islice, takewhile

from lexiconia.design.corpus import AROUND_WORDS, Corpus
from lexiconia.errors import MissingExtraError, WordListError
from lexiconia.spelling.spelling import Spelling
from lexiconia.wordlists.frequencies import word_frequencies
from lexiconia.wordlists.hunspell.dictionary import HunspellDictionary
from lexiconia.wordlists.sieve import in_lower_case
from lexiconia.wordlists.word_usage import Usage

_COMMON = 1e-6  # A word's share of text: once in a million words, or Zipf 3.
_EVERYDAY_WORDS = 50_000  # Checking one takes up to two milliseconds.
_MOST_COUNTED = 2_000_000  # Different words of a corpus. Beyond that the rarer half is forgotten.
# An ending is in use if the source has this share of the forms that it makes of common stems. That
# rules out French -assiez. The test is skipped if the source has too few words.
_IN_USE, _ENOUGH_TO_TELL = 0.1, 20_000
_STEMS_AT_ONCE = 3_000  # A Hungarian stem takes hundreds of endings.
# A plain list has no affix rules. There, a suffix counts as an ending if this share of the common
# words is another common word plus that suffix.
_AN_ENDING, _LONGEST_ENDING, _SHORTEST_STEM = 0.01, 3, 3


@dataclass(frozen=True)
class Frequencies:
    """Each word's share of text, in lower case and with the commonest first."""

    source: str
    shares: Mapping[str, float]
    spelling: Spelling

    @classmethod
    def of_corpus(cls, corpus: Corpus, spelling: Spelling) -> "Frequencies":
        """The words of text, counts or a log of plays."""
        counts: Counter[str] = Counter()
        for lines, numbers, _ in corpus.batches(spelling):
            words = in_lower_case(AROUND_WORDS.sub("", lines), spelling.rules).split("\n")
            for word, count in zip(words, numbers.tolist(), strict=False):
                counts[word] += count
            if len(counts) > _MOST_COUNTED:
                counts = Counter(dict(counts.most_common(_MOST_COUNTED // 2)))
        del counts[""]
        if not (total := counts.total()):
            raise WordListError(f"{corpus} has no words; give text, word counts or a log of plays")
        return cls(str(corpus), {word: n / total for word, n in counts.most_common()}, spelling)

    def everyday(self) -> list[list[str]]:
        """The words that a dictionary should have, each in the ways that it may be written."""
        return [self._ways_to_write(word) for word in islice(self.shares, _EVERYDAY_WORDS)]

    def usage(
        self,
        is_listed: Callable[[str], bool],
        respelt: Mapping[str, list[str]],
        grammar: HunspellDictionary | None,
    ) -> Usage:
        """The listed words in order of use, and the common ones with their inflections.

        A log of plays has CAFE for café, so `respelt` gives the listed words with such tiles.
        """

        def listed(word: str) -> list[str]:
            return list(filter(is_listed, self._ways_to_write(word))) or respelt.get(word, [])

        frequent = [x for word in islice(self.shares, _EVERYDAY_WORDS) for x in listed(word)]
        used = takewhile(lambda word: self.shares[word] >= _COMMON, self.shares)
        common = {x for word in used for x in listed(word)}
        inflected = self._inflections(common, grammar) if grammar else _with_endings(common)
        common |= set(filter(is_listed, inflected))
        return Usage(self.source, list(dict.fromkeys(frequent)), sorted(common))

    def _ways_to_write(self, word: str) -> list[str]:
        if not self.spelling.rules.capitalises_nouns:
            return [word]
        # wordfreq has Fußball as fussball, and Straßenschluss as strassenschluss.
        sharp = [
            word[:at] + "ß" + word[at + 2 :] for at in range(len(word)) if word[at : at + 2] == "ss"
        ]
        ways = list(dict.fromkeys([word, *sharp, word.replace("ss", "ß")]))
        return ways + [way.capitalize() for way in ways]

    def _inflections(self, common: set[str], grammar: HunspellDictionary) -> Iterator[str]:
        stems = [stem for stem in grammar.stems if stem.word in common]
        out_of_use = set()
        if len(self.shares) >= _ENOUGH_TO_TELL:
            sample = stems[:: len(stems) // _STEMS_AT_ONCE + 1]
            for ending, forms in grammar.forms_by_ending(sample).items():
                seen = sum(form in self.shares or form.casefold() in self.shares for form in forms)
                if seen < _IN_USE * len(forms):
                    out_of_use.add(ending)
        for start in range(0, len(stems), _STEMS_AT_ONCE):
            made = grammar.forms_by_ending(stems[start : start + _STEMS_AT_ONCE])
            for ending in made.keys() - out_of_use:
                yield from made[ending]


def frequencies_of(
    spelling: Spelling, corpus: Corpus | None, notes: list[str]
) -> list[Frequencies]:
    """Those of the corpus and of wordfreq, in that order. If there is neither, a note says so."""
    found = [Frequencies.of_corpus(corpus, spelling)] if corpus else []
    cause = f"wordfreq has no words in {spelling.tag}"
    try:
        if shares := word_frequencies(spelling.tag):
            found.append(Frequencies(f"wordfreq {version('wordfreq')}", shares, spelling))
    except MissingExtraError as error:
        cause = str(error)
    if not found:
        notes.append(f"which words are common is not known ({cause}); --corpus takes text or a log")
    return found


def _with_endings(common: set[str]) -> Iterable[str]:
    """The common words with the endings that they often take, as -s and -ed in English."""
    endings = Counter(
        word[-length:]
        for word in common
        for length in range(1, _LONGEST_ENDING + 1)
        if len(word) - length >= _SHORTEST_STEM and word[:-length] in common
    )
    usual = [ending for ending, n in endings.items() if n >= max(2, _AN_ENDING * len(common))]
    return (word + ending for word in common if len(word) >= _SHORTEST_STEM for ending in usual)
