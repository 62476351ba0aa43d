"""Which words a rack can make, found with one bit for each word in Python's big integers."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import repeat

from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import BLANK

_LONGEST_RACK = 30


class Anagrams:
    def __init__(self, words: Mapping[str, str | None], language: Language) -> None:
        """`words` maps each packed word to how it is written, where that is not just its tiles."""
        self._written, self._spelling = words, language.spelling
        symbols = self._spelling.symbols
        self._value = {symbols[tile]: score for tile, score in language.values.items()}.__getitem__
        short = (word for word in words if len(word) <= _LONGEST_RACK)
        self._words = sorted(short, key=lambda word: -sum(map(self._value, word)))
        # _needs[tile][n] has a bit set for each word with more than n of the tile.
        self._needs: dict[str, list[int]] = {}
        for tile, symbol in symbols.items():
            counts = bytes(map(str.count, self._words, repeat(symbol)))
            self._needs[tile] = [
                int(counts.translate(b"0" * (n + 1) + b"1" * (255 - n)), 2)
                for n in range(max(set(counts), default=0))
            ]

    def within(self, rack: Counter[str]) -> Iterator[tuple[str, tuple[str, ...], int]]:
        """Each word that the rack makes, with its tiles and its score if no blank were needed,
        the highest first."""
        # lacking[n] has a bit set for each word that lacks more than n tiles.
        lacking = [0] * (rack[BLANK] + 1)
        for tile, needs in self._needs.items():
            for one_more in needs[rack[tile] :]:
                for n in range(len(lacking) - 1, 0, -1):
                    lacking[n] |= lacking[n - 1] & one_more
                lacking[0] |= one_more
        bits, index = f"{lacking[-1]:0{len(self._words)}b}"[: len(self._words)], -1
        while (index := bits.find("0", index + 1)) >= 0:
            packed = self._words[index]
            tiles = self._spelling.unpack(packed)
            yield self._written[packed] or "".join(tiles), tiles, sum(map(self._value, packed))
