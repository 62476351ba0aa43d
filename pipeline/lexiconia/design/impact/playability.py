"""Many words at once against a language: what each scores, and whether its bag can make it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiconia.scoring.language import Language

_LEAST_TILES = 2  # As in a word list, a single tile is no word.


class Verdicts(NamedTuple):
    """An item for each word. A score means nothing where the word is not playable."""

    scores: NDArray[np.int64]
    is_spelt: NDArray[np.bool_]  # In two tiles or more.
    is_playable: NDArray[np.bool_]  # It is spelt, and a full bag has its tiles or blanks for them.
    needs_blank: NDArray[np.bool_]

    def score_at(self, row: int) -> int | None:
        """The score of one of the words, or None if it is not playable."""
        return int(self.scores[row]) if self.is_playable[row] else None


def judge(words: list[str], language: Language) -> Verdicts:
    """Score words at face value, and hold them against the bag if the language has one."""
    spelling = language.spelling
    tiles = sorted(spelling.symbols, key=spelling.symbols.__getitem__)
    symbols = np.array([ord(spelling.symbols[tile]) for tile in tiles])
    packed = spelling.pack(spelling.fold_lines("\n".join(words)))
    codes = np.frombuffer(packed.encode("utf-32-le"), "<u4")

    # For each character: the word that it is in, and which tile it is, if any.
    is_line_end = codes == ord("\n")
    rows, codes = np.cumsum(is_line_end)[~is_line_end], codes[~is_line_end]
    kinds = np.searchsorted(symbols, codes).clip(max=len(tiles) - 1)
    is_tile = symbols[kinds] == codes

    def sums(of_rows: NDArray[np.intp], values: NDArray[np.int64 | np.bool_]) -> NDArray[np.int64]:
        return np.bincount(of_rows, values, minlength=len(words)).astype(np.int64)

    is_spelt = (sums(rows, ~is_tile) == 0) & (sums(rows, is_tile) >= _LEAST_TILES)
    scores = sums(rows, np.array([language.values[tile] for tile in tiles])[kinds])
    lacking = np.zeros(len(words), np.int64)
    if counts := language.counts:
        # Each pair of a word and a kind of tile becomes one number, which NumPy can count.
        pairs, needed = np.unique(rows * len(tiles) + kinds, return_counts=True)
        pair_rows, pair_kinds = np.divmod(pairs, len(tiles))
        in_bag = np.array([counts.get(tile, 0) for tile in tiles])[pair_kinds]
        lacking = sums(pair_rows, (needed - in_bag).clip(min=0))
    is_playable = is_spelt & (lacking <= language.blanks)
    return Verdicts(scores, is_spelt, is_playable, needs_blank=lacking > 0)
