"""Sorting written words into those that tiles can play and those left out, with the reason."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import compress, filterfalse

from lexiconia.spelling.spelling import Spelling

NAMES = "as proper names or abbreviations"
NO_TILE = "with a character that has no tile"
SINGLE_TILE = "of a single tile"

_TEXTS_KEPT = 200_000  # For each reason. Beyond that, texts are only counted.


@dataclass
class LeftOut:
    """The texts that were left out for one reason, each once, in the order in which they came."""

    texts: dict[str, None] = field(default_factory=dict)
    more: int = 0  # Those beyond what is kept, among which a repeat may pass unnoticed.

    def __len__(self) -> int:
        return len(self.texts) + self.more

    def add(self, texts: Iterable[str]) -> None:
        """Record some more."""
        if len(self.texts) < _TEXTS_KEPT:
            self.texts.update(dict.fromkeys(texts))
        else:
            self.more += len(set(texts).difference(self.texts))


def has_capitals_of_a_name(word: str, *, capitalises_nouns: bool) -> bool:
    """Whether a word is written as Paris and NASA are, and as no ordinary noun of its language."""
    return word != word.lower() and not (capitalises_nouns and word.istitle())


class WordFilter:
    """Leaves out words, and records why. Without a spelling, each character passes for a tile."""

    def __init__(self, spelling: Spelling | None, most_tiles: int | None = None) -> None:
        self.spelling = spelling
        self.left_out: dict[str, LeftOut] = {}
        self._most_tiles = most_tiles
        symbols = re.escape("".join(spelling.symbols.values())) if spelling else r"\S"
        self._is_spelt = re.compile(f"[{symbols}]+").fullmatch

    def drop(self, reason: str, texts: list[str]) -> None:
        """Record texts as left out."""
        if texts:
            self.left_out.setdefault(reason, LeftOut()).add(texts)

    def without(
        self, is_unfit: Callable[[str], object], reason: str, words: list[str]
    ) -> list[str]:
        """The words, less those that are unfit."""
        if not (unfit := list(filter(is_unfit, words))):
            return words
        self.drop(reason, unfit)
        return list(filterfalse(set(unfit).__contains__, words))

    def playable(self, words: list[str]) -> list[str]:
        """The words that the tiles can spell, with two tiles or more and not too many."""
        packed = self.packed(words)
        is_spelt = list(map(self._is_spelt, packed))
        if not all(is_spelt):
            self.drop(NO_TILE, [w for w, spelt in zip(words, is_spelt, strict=True) if not spelt])
            words, packed = list(compress(words, is_spelt)), list(compress(packed, is_spelt))
        lengths = list(map(len, packed))
        most = self._most_tiles or max(lengths, default=0)
        if not words or (min(lengths) > 1 and max(lengths) <= most):
            return words
        measured = list(zip(words, lengths, strict=True))
        self.drop(SINGLE_TILE, [word for word, length in measured if length == 1])
        self.drop(
            f"of more than {most} tiles", [word for word, length in measured if length > most]
        )
        return [word for word, length in measured if 1 < length <= most]

    def packed(self, words: list[str]) -> list[str]:
        """Each word with one character for each tile."""
        if not self.spelling or not words:
            return words
        # One long text goes through the spelling rules many times faster than each word alone.
        return self.spelling.pack(self.spelling.fold_lines("\n".join(words))).split("\n")
