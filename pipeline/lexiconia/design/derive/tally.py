"""How much each letter and digraph is used in a vocabulary, before any has been given a tile."""

import re
import unicodedata

from lexiconia.design.derive.usage import character_totals
from lexiconia.design.derive.vocabulary import Vocabulary
from lexiconia.spelling.spelling import Spelling

_LEAST_WORDS = 3  # In a small corpus, one foreign word already gives its letters a fair share.


class Tally:
    """The letters of a vocabulary under one spelling. The c of a digraph ch is not counted as c."""

    def __init__(self, vocabulary: Vocabulary, spelling: Spelling) -> None:
        self._symbols = spelling.symbols
        self._lines = spelling.pack(spelling.fold_lines("\n".join(vocabulary)))
        tile_of = {symbol: tile for tile, symbol in self._symbols.items()}
        totals = character_totals(self._lines, list(vocabulary.values()))
        use = {
            tile_of.get(symbol, symbol): amount
            for symbol, amount in totals.items()
            if symbol in tile_of or _is_letter_or_mark(symbol)
        }
        total = sum(use.values())
        commonest_first = sorted(use, key=lambda letter: (-use[letter], letter))
        self.shares = {letter: use[letter] / total for letter in commonest_first}

    def share(self, letter: str) -> float:
        """A letter's share of all use, or 0."""
        return self.shares.get(letter, 0)

    def is_attested(self, letter: str) -> bool:
        """Whether a letter occurs in several different words."""
        symbol = self._symbols.get(letter, letter)
        words: set[str] = set()
        end = 0
        while len(words) < _LEAST_WORDS and (at := self._lines.find(symbol, end)) >= 0:
            start = self._lines.rfind("\n", 0, at) + 1
            end = self._lines.find("\n", at)
            if end < 0:
                end = len(self._lines)
            words.add(self._lines[start:end])
        return len(words) == _LEAST_WORDS

    def share_apart_from(self, letter: str, others: list[str]) -> float:
        """Of a letter's occurrences, the share that has none of the others beside it."""
        symbol = re.escape(self._symbols.get(letter, letter))
        # A class of characters cannot be empty, so NUL stands in where there are no others.
        near = re.escape("".join(self._symbols.get(other, other) for other in others)) or r"\0"
        apart = len(re.findall(f"(?<![{near}]){symbol}(?![{near}])", self._lines))
        return apart / max(1, len(re.findall(symbol, self._lines)))


def _is_letter_or_mark(character: str) -> bool:
    """Whether a character may be part of a tile. Indic vowel signs are marks."""
    return unicodedata.category(character).startswith(("L", "M"))
