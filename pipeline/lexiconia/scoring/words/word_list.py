"""A word list, spelt in a language's tiles. One reader serves racks, boards and the engine."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from lexiconia.errors import WordListError, quote
from lexiconia.files.folders import StrPath
from lexiconia.scoring.language import Language
from lexiconia.scoring.words import word_files
from lexiconia.scoring.words.anagrams import Anagrams
from lexiconia.spelling import casing


class WordList:
    """The playable words among those given. They are sifted when first needed."""

    def __init__(
        self, words: Iterable[str], language: Language, *, origin: str = "the word list"
    ) -> None:
        self.language = language
        self._origin = origin
        self._content = "\n".join(words).encode(errors="replace")
        self._dropped: dict[str, list[str]] = defaultdict(list)
        self._code_page: str | None = None

    @classmethod
    def read(cls, path: StrPath, language: Language) -> "WordList":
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
        len(self)
        return dict(self._dropped)

    def summary(self) -> str:
        lines = [f"{self._origin}: {len(self):,} words"]
        if self._code_page:
            lines[0] += f", read as {self._code_page} since the file is not UTF-8"
        for reason, words in self._dropped.items():
            lines.append(f"  dropped {len(words):,} {reason}: {', '.join(map(quote, words[:3]))}")
            lines[-1] += ", …" * (len(words) > 3)
        return "\n".join(lines)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.has_tiles(
            self.language.spelling.try_split(word) or ()
        )

    def __iter__(self) -> Iterator[str]:
        unpack = self.language.spelling.unpack
        return (written or "".join(unpack(packed)) for packed, written in self._words.items())

    def __len__(self) -> int:
        return len(self._words)

    @property
    def is_sifted(self) -> bool:
        return "_words" in vars(self)

    def spelt_in(self, language: Language) -> "WordList":
        """The same entries, spelt in another table's tiles."""
        if language is self.language:
            return self
        return self._from_content(self._content, language, self._origin)

    def has_tiles(self, tiles: Iterable[str]) -> bool:
        return "".join(map(self.language.spelling.symbols.__getitem__, tiles)) in self._words

    @property
    def packed_words(self) -> Iterable[str]:
        """Each word with one character for each tile, as `Spelling.pack` writes it."""
        return self._words.keys()

    @cached_property
    def digest(self) -> str:
        """Of all that decides which words there are; it needs no sifting."""
        spelling = self.language.spelling
        rules = json.dumps([sorted(spelling.tiles), vars(spelling.rules)], sort_keys=True)
        return hashlib.sha256(rules.encode() + self._content).hexdigest()

    @cached_property
    def anagrams(self) -> Anagrams:
        return Anagrams(self._words, self.language)

    @cached_property
    def _words(self) -> dict[str, str | None]:
        """Each word, packed, with its spelling where that is not just its tiles."""
        spelling = self.language.spelling
        text, self._code_page = word_files.decode(self._content, spelling, self._origin)
        # One long text goes through the spelling rules many times faster than each word alone.
        text = "\n".join(self._without_names(word_files.entries(text)))
        folded = spelling.fold(text)
        forms = (casing.lower(text, spelling.rules.case), folded, spelling.pack(folded))
        is_spelt = re.compile(f"[{re.escape(''.join(spelling.symbols.values()))}]+").fullmatch
        words: dict[str, str | None] = {}
        for written, joined, packed in zip(*(form.split("\n") for form in forms), strict=True):
            if not is_spelt(packed):
                self._dropped["with a character that has no tile"].append(written)
            elif len(packed) < 2:
                self._dropped["of a single tile"].append(written)
            elif written == joined:
                words[packed] = None
            else:
                words.setdefault(packed, written)
        if not words:
            raise WordListError(
                f"{self._origin} has no word that the tiles of {self.language.tag} can spell; "
                "give a list of that language with one word a line"
            )
        return words

    def _without_names(self, entries: list[str]) -> list[str]:
        rules = self.language.spelling.rules
        # In a list that is all capitals, or has one on every word, they mark nothing.
        if rules.case == casing.SIGNIFICANT or 4 * sum(map(str.islower, entries)) < len(entries):
            return entries
        kept = []
        for entry in entries:
            if entry == entry.lower() or (rules.capitalises_nouns and entry.istitle()):
                kept.append(entry)
            else:
                self._dropped["as proper names or abbreviations"].append(entry)
        return kept
