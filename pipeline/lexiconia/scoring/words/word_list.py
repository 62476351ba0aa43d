"""A word list, spelt in a language's tiles. One reader serves racks, boards and the engine."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from lexiconia.errors import ArgumentError, WordListError, expect, quote
from lexiconia.files.folders import StrPath
from lexiconia.scoring.language import Language, expect_language
from lexiconia.scoring.words import word_files
from lexiconia.scoring.words.anagrams import Anagrams
from lexiconia.spelling import casing
from lexiconia.spelling.spelling import Spelling, SpellingRules

_EXAMPLES_SHOWN = 3  # Of the entries that were dropped for one reason.
# In a list with less lower case than this, such as one all in capitals, capitals mark no names.
_LEAST_LOWER_CASE = 0.25


@dataclass(frozen=True)
class _Sifted:
    """What a list holds, once its entries have been spelt in tiles."""

    words: dict[str, str | None]  # Each word packed, and as written if that is not just its tiles.
    dropped: dict[str, list[str]]  # By reason.
    code_page: str | None


class WordList:
    """The playable words among those given. `origin` names the list in messages.

    The entries are sifted when first needed, so an engine that has the list in its cache never
    pays for that.
    """

    def __init__(
        self, words: Iterable[str], language: Language, *, origin: str = "the word list"
    ) -> None:
        expect_language(language)
        self.language = language
        self._origin = origin
        try:
            self._content = "\n".join(words).encode(errors="replace")
        except TypeError as error:
            raise ArgumentError(
                f"the words are not a collection of texts ({error}); leave out missing values, "
                "or open a file with WordList.read"
            ) from error

    @classmethod
    def read(cls, path: StrPath, language: Language) -> "WordList":
        """Open a file of words, in any of the forms that docs/scoring.md describes."""
        try:
            content = Path(path).read_bytes()
        except OSError as error:
            raise WordListError(f"cannot read the word list {path}: {error.strerror}") from error
        return cls._from_content(content, language, str(path))

    @classmethod
    def _from_content(cls, content: bytes, language: Language, origin: str) -> "WordList":
        words = cls([], language, origin=origin)
        words._content = content
        return words

    @property
    def dropped(self) -> dict[str, list[str]]:
        """The entries that were left out, by reason."""
        return dict(self._sifted.dropped)

    def summary(self) -> str:
        """A few lines that say how many words there are, and what was dropped and why."""
        heading = f"{self._origin}: {len(self):,} words"
        if code_page := self._sifted.code_page:
            heading += f", read as {code_page} since the file is not UTF-8"
        lines = [heading]
        for reason, entries in self._sifted.dropped.items():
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
        return self._from_content(self._content, language, self._origin)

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
        settings = json.dumps([sorted(spelling.tiles), vars(spelling.rules)], sort_keys=True)
        return hashlib.sha256(settings.encode() + self._content).hexdigest()

    @cached_property
    def anagrams(self) -> Anagrams:
        """The index that finds the words which a rack makes."""
        return Anagrams(self._sifted.words, self.language)

    @cached_property
    def _sifted(self) -> _Sifted:
        sifted = _sift(self._content, self.language.spelling, self._origin)
        if not sifted.words:
            raise WordListError(
                f"{self._origin} has no word that the tiles of {self.language.tag} can spell; "
                "give a list of that language with one word a line"
            )
        return sifted


def expect_word_list(value: object) -> None:
    """Raise ArgumentError unless the value is a WordList. A plain list is an easy slip."""
    expect(value, WordList, "a WordList, such as WordList(words, language)")


def _sift(content: bytes, spelling: Spelling, origin: str) -> _Sifted:
    text, code_page = word_files.decode(content, spelling, origin)
    entries, names = _set_names_aside(word_files.entries(text), spelling.rules)
    dropped: dict[str, list[str]] = defaultdict(list)
    if names:
        dropped["as proper names or abbreviations"] = names

    # One long text goes through the spelling rules many times faster than each word alone.
    text = "\n".join(entries)
    del entries  # Millions of small strings, in a large list.
    folded_text = spelling.fold(text)
    forms = (casing.lower(text, spelling.rules.case), folded_text, spelling.pack(folded_text))
    is_spelt = re.compile(f"[{re.escape(''.join(spelling.symbols.values()))}]+").fullmatch
    words: dict[str, str | None] = {}
    for written, folded, packed in zip(*(form.split("\n") for form in forms), strict=True):
        if not is_spelt(packed):
            dropped["with a character that has no tile"].append(written)
        elif len(packed) < 2:
            dropped["of a single tile"].append(written)
        elif written == folded:
            words[packed] = None
        else:
            words.setdefault(packed, written)
    return _Sifted(words, dropped, code_page)


def _set_names_aside(entries: list[str], rules: SpellingRules) -> tuple[list[str], list[str]]:
    """The ordinary words, and those whose capitals mark them as names, as in Paris and NASA."""
    if rules.case == casing.SIGNIFICANT:
        return entries, []
    if sum(map(str.islower, entries)) < _LEAST_LOWER_CASE * len(entries):
        return entries, []
    words, names = [], []
    for entry in entries:
        if entry == entry.lower() or (rules.capitalises_nouns and entry.istitle()):
            words.append(entry)
        else:
            names.append(entry)
    return words, names
