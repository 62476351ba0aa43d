"""Which entries of a list are words that a language's tiles spell, and why the rest are not."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import compress, islice
from typing import NamedTuple

from lexiconia.errors import WordListError, quote
from lexiconia.progress import Progress, silent
from lexiconia.scoring.language import Language
from lexiconia.scoring.words import word_files
from lexiconia.scoring.words.word_files import Entries, Source
from lexiconia.scoring.words.word_filter import NAMES, NO_TILE, SINGLE_TILE, has_capitals_of_a_name
from lexiconia.spelling import casing
from lexiconia.spelling.spelling import Spelling, SpellingRules

# In a list with less lower case than this, such as one all in capitals, capitals mark no names.
LEAST_LOWER_CASE = 0.25
LONGEST_ENTRY = 200  # In characters.
SIFTING_VERSION = 2  # It rises when the same bytes come to give other words, to renew the caches.

_EXAMPLES_SHOWN = 3  # Of the entries that were dropped for one reason.


class Spelt(NamedTuple):
    """Some playable words in three forms, each list in the same order. `Spelling` explains them."""

    written: list[str]
    folded: list[str]
    packed: list[str]


@dataclass(frozen=True)
class Sieve:
    """Sifts sources into a language's words, and keeps account of what does not pass."""

    language: Language
    dropped: dict[str, dict[str, None]] = field(default_factory=dict)  # By reason, each once.
    notes: dict[str, list[str]] = field(default_factory=dict)  # On how each source was read.

    def sift(self, source: Source, progress: Progress = silent) -> Iterator[Spelt]:
        """The words of a source, a batch at a time. Raises WordListError if it has none."""
        entries = self.read(source)
        rules = self.language.spelling.rules
        has_names = capitals_mark_names(entries, rules)
        playable = 0
        for done, piece in enumerate(entries.pieces):
            progress("Reading the words", done, len(entries.pieces))
            kept = self._without_long_entries(piece.split("\n"))
            words = self.spell(self._without_names(kept, rules) if has_names else kept)
            playable += len(words.packed)
            yield words
        if not playable:
            raise WordListError(
                f"{source.origin} has no word that the tiles of {self.language.tag} can spell; "
                "give a list of that language with one word a line"
            )

    def read(self, source: Source) -> Entries:
        """All the entries of a source as they are written, names among them."""
        entries = word_files.entries_of(source, self.language)
        self.notes[source.origin] = entries.notes
        for reason, texts in entries.dropped.items():
            self.dropped.setdefault(reason, {}).update(texts)
        return entries

    def spell(self, entries: list[str]) -> Spelt:
        """Those of the entries that two or more tiles spell, whatever their case."""
        if not entries:
            return Spelt([], [], [])
        # One long text goes through the spelling rules many times faster than each word alone.
        spelling, lines = self.language.spelling, "\n".join(entries)
        folded_text = spelling.fold_lines(lines)
        texts = (casing.lower(lines, spelling.rules.case), folded_text, spelling.pack(folded_text))
        written, folded, packed = (text.split("\n") for text in texts)
        is_a_word = list(map(_word_pattern(spelling).fullmatch, packed))
        if all(is_a_word):
            return Spelt(written, folded, packed)
        symbols = set(spelling.symbols.values())
        for entry, form, passes in zip(written, packed, is_a_word, strict=True):
            if not passes:
                self._drop(SINGLE_TILE if form in symbols else NO_TILE, entry)
        return Spelt(*(list(compress(forms, is_a_word)) for forms in (written, folded, packed)))

    def account(self, headline: str) -> str:
        """The headline with how the sources were read, and then a line for each kind of drop."""
        names_sources = len(self.notes) > 1
        notes = (
            f"{origin} {note}" if names_sources else note
            for origin, notes in self.notes.items()
            for note in notes
        )
        drops = (tally("dropped", entries, reason) for reason, entries in self.dropped.items())
        return "\n".join([", ".join([headline, *notes]), *drops])

    def _drop(self, reason: str, entry: str) -> None:
        self.dropped.setdefault(reason, {})[entry] = None

    def _without_long_entries(self, entries: list[str]) -> list[str]:
        if max(map(len, entries)) <= LONGEST_ENTRY:
            return entries
        for entry in entries:
            if len(entry) > LONGEST_ENTRY:
                self._drop(f"of more than {LONGEST_ENTRY} characters", entry)
        return [entry for entry in entries if len(entry) <= LONGEST_ENTRY]

    def _without_names(self, entries: list[str], rules: SpellingRules) -> list[str]:
        """Drop the entries whose capitals mark them as names, as in Paris and NASA."""
        words, nouns = [], rules.capitalises_nouns
        for entry in entries:
            if has_capitals_of_a_name(entry, capitalises_nouns=nouns):
                self._drop(NAMES, entry)
            else:
                words.append(entry)
        return words


def tally(verb: str, entries: Collection[str], reason: str) -> str:
    """A line of a summary, such as `  dropped 2 of a single tile: 'a', 'i'`."""
    examples = [quote(entry) for entry in islice(entries, _EXAMPLES_SHOWN)]
    if len(entries) > _EXAMPLES_SHOWN:
        examples.append("…")
    return f"  {verb} {len(entries):,} {reason}: {', '.join(examples)}"


def capitals_mark_names(entries: Entries, rules: SpellingRules) -> bool:
    """Whether enough of a list is in lower case for a capital to mark a name in it."""
    has_lower_case = entries.lower_case >= LEAST_LOWER_CASE * entries.count
    return has_lower_case and rules.case != casing.SIGNIFICANT


def _word_pattern(spelling: Spelling) -> re.Pattern[str]:
    return re.compile(f"[{re.escape(''.join(spelling.symbols.values()))}]{{2,}}")
