"""Which words a rack can make, found with one bit for each word in Python's big integers."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import repeat

from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import BLANK
from lexiconia.scoring.words.store import Anagram

_LONGEST_RACK = 30  # The most that a game may have. Longer words would only swell the index.


class Anagrams:
    """An index of a word list by the tiles that each word needs.

    A set of words is one integer, with a bit for each word; the word that scores most has the top
    bit. A rack is then tested against the whole list in a few operations for each tile.
    """

    def __init__(self, words: Mapping[str, str | None], language: Language) -> None:
        """`words` maps each packed word to how it is written, where that is not just its tiles."""
        self._written = words
        self._spelling = language.spelling
        symbols = self._spelling.symbols
        values = {symbols[tile]: score for tile, score in language.values.items()}
        self._value_of = values.__getitem__
        short = (word for word in words if len(word) <= _LONGEST_RACK)
        self._words = sorted(short, key=lambda word: -sum(map(self._value_of, word)))
        # _needs[tile][n] is the set of words with more than n of the tile.
        self._needs: dict[str, list[int]] = {}
        for tile, symbol in symbols.items():
            counts = bytes(map(str.count, self._words, repeat(symbol)))
            most = max(set(counts), default=0)
            self._needs[tile] = [_more_than(n, counts) for n in range(most)]

    def within(self, rack: Counter[str]) -> Iterator[Anagram]:
        """Each word that the rack makes, from the highest score down."""
        blanks = rack[BLANK]
        # lacking[n] is the set of words for which the rack lacks more than n tiles.
        lacking = [0] * (blanks + 1)
        for tile, needs in self._needs.items():
            for needs_one_more in needs[rack[tile] :]:
                for n in range(blanks, 0, -1):
                    lacking[n] |= lacking[n - 1] & needs_one_more
                lacking[0] |= needs_one_more
        for index in _clear_bits(lacking[blanks], len(self._words)):
            packed = self._words[index]
            tiles = self._spelling.unpack(packed)
            yield self._written[packed] or "".join(tiles), tiles, sum(map(self._value_of, packed))


def _more_than(n: int, counts: bytes) -> int:
    """An integer with a bit for each count, which is set where the count is more than n."""
    digit_of_count = (b"0" * (n + 1)).ljust(256, b"1")
    return int(counts.translate(digit_of_count), base=2)


def _clear_bits(bits: int, size: int) -> Iterator[int]:
    """The places of the zeros in a number of `size` bits, counted from the top bit."""
    digits = f"{bits:0{size}b}"
    index = -1
    while (index := digits.find("0", index + 1, size)) >= 0:
        yield index
