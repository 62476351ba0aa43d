"""A word list, spelt in a language's tiles. One reader serves racks, boards and the engine."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from lexiconia.errors import WordListError, expect, quote
from lexiconia.files.folders import StrPath
from lexiconia.scoring.containers import one_column
from lexiconia.scoring.language import Language, expect_language
from lexiconia.scoring.words import word_files
from lexiconia.scoring.words.anagrams import Anagrams
from lexiconia.scoring.words.word_files import Entries, Source
from lexiconia.spelling import casing
from lexiconia.spelling.spelling import Spelling, SpellingRules

_EXAMPLES_SHOWN = 3  # Of the entries that were dropped for one reason.
# In a list with less lower case than this, such as one all in capitals, capitals mark no names.
LEAST_LOWER_CASE = 0.25
LONGEST_ENTRY = 200  # In characters.
_READING = 2  # Rises when the same bytes come to give other words, so that caches are made anew.


@dataclass(frozen=True)
class _Sifted:
    """What a list holds, once its entries have been spelt in tiles."""

    # Each word packed, and as written if that is not just its tiles.
    words: dict[str, str | None] = field(default_factory=dict)
    dropped: dict[str, dict[str, None]] = field(default_factory=dict)  # By reason, each once.
    notes: list[str] = field(default_factory=list)

    def drop(self, reason: str, entry: str) -> None:
        self.dropped.setdefault(reason, {})[entry] = None


class WordList:
    """The playable words among those given, each of which is one entry.

    `origin` names the list in messages. The entries are sifted when first needed, so an engine
    that has the list in its cache never pays for that.
    """

    def __init__(
        self, words: Iterable[str], language: Language, *, origin: str = "the word list"
    ) -> None:
        expect_language(language)
        self.language = language
        self._sources = [word_files.source_of_texts(_texts(words), origin)]

    @classmethod
    def read(cls, path: StrPath, language: Language) -> "WordList":
        """Open a file of words, in any of the forms that docs/scoring.md describes."""
        return cls.read_all([path], language)

    @classmethod
    def read_all(cls, paths: Iterable[StrPath], language: Language) -> "WordList":
        """Join several files into one list. Each is read in its own form."""
        return cls._from_sources([word_files.source_of_file(Path(p)) for p in paths], language)

    @classmethod
    def _from_sources(cls, sources: Sequence[Source], language: Language) -> "WordList":
        words = cls([], language)
        words._sources = list(sources)
        return words

    @property
    def dropped(self) -> dict[str, list[str]]:
        """The entries that were left out, by reason."""
        return {reason: list(entries) for reason, entries in self._sifted.dropped.items()}

    def summary(self) -> str:
        """A few lines that say how many words there are, and what was dropped and why."""
        origin = " + ".join(source.origin for source in self._sources)
        lines = [", ".join([f"{origin}: {len(self):,} words", *self._sifted.notes])]
        for reason, entries in self.dropped.items():
            examples = [quote(entry) for entry in entries[:_EXAMPLES_SHOWN]]
            if len(entries) > _EXAMPLES_SHOWN:
                examples.append("…")
            lines.append(f"  dropped {len(entries):,} {reason}: {', '.join(examples)}")
        return "\n".join(lines)

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        return self.has_tiles(self.language.spelling.try_split(word) or ())

    def __iter__(self) -> Iterator[str]:
        unpack = self.language.spelling.unpack
        words = self._sifted.words
        return (written or "".join(unpack(packed)) for packed, written in words.items())

    def __len__(self) -> int:
        return len(self._sifted.words)

    def has_tiles(self, tiles: Iterable[str]) -> bool:
        """Whether these very tiles make a word. Spanish ch, e does; c, h, e does not."""
        symbols = self.language.spelling.symbols
        try:
            packed = "".join(map(symbols.__getitem__, tiles))
        except KeyError:  # A board's language may have a tile that the list's language lacks.
            return False
        return packed in self._sifted.words

    def spelt_in(self, language: Language) -> "WordList":
        """The same entries, spelt in another language's tiles."""
        if language is self.language:
            return self
        return self._from_sources(self._sources, language)

    @property
    def is_sifted(self) -> bool:
        """Whether the entries have been sifted yet, so that `len` and `summary` cost nothing."""
        return "_sifted" in vars(self)

    @property
    def packed_words(self) -> Iterable[str]:
        """Each word with one character for each tile, as `Spelling.pack` writes it."""
        return self._sifted.words.keys()

    @cached_property
    def digest(self) -> str:
        """A hash of all that decides which words there are. It needs no sifting."""
        spelling = self.language.spelling
        sources = [(source.is_file, len(source.content)) for source in self._sources]
        settings = [_READING, sorted(spelling.tiles), vars(spelling.rules), sources]
        digest = hashlib.sha256(json.dumps(settings, sort_keys=True).encode())
        for source in self._sources:
            digest.update(source.content)
        return digest.hexdigest()

    @cached_property
    def anagrams(self) -> Anagrams:
        """The index that finds the words which a rack makes."""
        return Anagrams(self._sifted.words, self.language)

    @cached_property
    def _sifted(self) -> _Sifted:
        sifted = _Sifted()
        for source in self._sources:
            entries = word_files.entries_of(source, self.language)
            if not _sift(entries, self.language.spelling, sifted):
                raise WordListError(
                    f"{source.origin} has no word that the tiles of {self.language.tag} can spell; "
                    "give a list of that language with one word a line"
                )
            which = f"{source.origin} " if len(self._sources) > 1 else ""
            sifted.notes.extend(which + note for note in entries.notes)
        return sifted


def expect_word_list(value: object) -> None:
    """Raise ArgumentError unless the value is a WordList. A plain list is an easy slip."""
    expect(value, WordList, "a WordList, such as WordList(words, language)")


def _texts(words: Iterable[str]) -> Iterable[str]:
    column = one_column(words)
    texts: Iterable[str] = column.to_pylist() if hasattr(column, "to_pylist") else column
    return texts


def _sift(entries: Entries, spelling: Spelling, sifted: _Sifted) -> int:
    """Add one source's entries to the words or to what is dropped, and count the playable ones."""
    for reason, texts in entries.dropped.items():
        sifted.dropped.setdefault(reason, {}).update(texts)
    has_names = (
        spelling.rules.case != casing.SIGNIFICANT
        and entries.lower_case >= LEAST_LOWER_CASE * entries.count
    )
    playable = 0
    for piece in entries.pieces:
        kept = piece.split("\n")
        if max(map(len, kept)) > LONGEST_ENTRY:
            kept = _without_long_entries(kept, sifted)
        if has_names:
            kept = _without_names(kept, spelling.rules, sifted)
        if kept:
            playable += _spell("\n".join(kept), spelling, sifted)
    return playable


def _spell(lines: str, spelling: Spelling, sifted: _Sifted) -> int:
    # One long text goes through the spelling rules many times faster than each word alone.
    folded_text = spelling.fold_lines(lines)
    forms = (casing.lower(lines, spelling.rules.case), folded_text, spelling.pack(folded_text))
    is_spelt = re.compile(f"[{re.escape(''.join(spelling.symbols.values()))}]+").fullmatch
    words, playable = sifted.words, 0
    for written, folded, packed in zip(*(form.split("\n") for form in forms), strict=True):
        if not is_spelt(packed):
            sifted.drop("with a character that has no tile", written)
        elif len(packed) < 2:
            sifted.drop("of a single tile", written)
        else:
            playable += 1
            if written == folded:
                words[packed] = None
            else:
                words.setdefault(packed, written)
    return playable


def _without_long_entries(entries: list[str], sifted: _Sifted) -> list[str]:
    for entry in entries:
        if len(entry) > LONGEST_ENTRY:
            sifted.drop(f"of more than {LONGEST_ENTRY} characters", entry)
    return [entry for entry in entries if len(entry) <= LONGEST_ENTRY]


def _without_names(entries: list[str], rules: SpellingRules, sifted: _Sifted) -> list[str]:
    """Drop the entries whose capitals mark them as names, as in Paris and NASA."""
    words = []
    for entry in entries:
        if entry == entry.lower() or (rules.capitalises_nouns and entry.istitle()):
            words.append(entry)
        else:
            sifted.drop("as proper names or abbreviations", entry)
    return words
