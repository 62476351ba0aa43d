"""Holding a table's values and bag against how often the word list uses each letter.

Each limit lies beyond what any real edition shows with a real dictionary. `make bench
ARGS=playtesting` tries them on those editions, and on tables that were broken on purpose.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiconia.design.playtest.findings import Finding
from lexiconia.design.playtest.measuring import Measures
from lexiconia.design.playtest.tile_worth import TileResult

_WEAKEST_CORRELATION = -0.55  # Of value with use, by rank. Arabic has -0.61, and most -0.9.
# A letter's commonness, in average letters, times the part of the scale that it is too dear by.
_TOO_DEAR = 0.72  # Arabic's أ has 0.65.
_SHORTEST_SCALE = 4  # A table with fewer steps of value has no room to set rare letters apart.
# In average letters: the use below which one letter, or two, must not have the lowest score.
_RAREST, _VERY_RARE = 0.06, 0.15  # Scottish Gaelic's PH has 0.09.
_COMMON = 1.3  # In average letters.
_SCARCE = 0.25  # A common letter's share of the bag, over its use. Hebrew's כ has 0.33.
# The tiles beyond twice a letter's use, and those of all letters beyond three times theirs.
_SURPLUS_OF_ONE, _SURPLUS_OF_ALL = 0.024, 0.06  # Of the bag. Haitian has 2.1 %, Arabic 4.6 %.
_VOWEL_GAP = 1.5  # The factor by which the bag's share of vowels may be off that of the words.
_LETTERS_NAMED = 5


def frequency_faults(measures: Measures) -> Iterator[Finding]:
    """The faults of the bag, and then those of the values."""
    yield from _vowel_faults(measures)
    yield from _surplus_faults(measures)
    yield from _scarcity_faults(measures)
    yield from _order_faults(measures)


def ample_count(measures: Measures, tile: str, times: float = 2) -> float:
    """The count at which the bag has a tile so many times as often as words do."""
    return max(1, times * measures.use[tile] * measures.letters_in_bag)


def _vowel_faults(measures: Measures) -> Iterator[Finding]:
    vowels = [tile for tile in measures.letters if tile.tile in measures.language.vowels]
    share = sum(tile.count for tile in vowels) / measures.letters_in_bag
    needed = sum(measures.use[vowel] for vowel in measures.language.vowels)
    if measures.language.vowels and not needed / _VOWEL_GAP < share < needed * _VOWEL_GAP:
        word = "few" if share < needed else "many"
        text = f"too {word} vowels: {share:.0%} of the bag's letters, against {needed:.0%} in words"
        yield Finding(f"too-{word}-vowels", list(measures.language.vowels), text, is_fault=True)


def _surplus_faults(measures: Measures) -> Iterator[Finding]:
    size = measures.letters_in_bag

    def surplus(tile: TileResult, times: float) -> float:
        return max(tile.count - ample_count(measures, tile.tile, times), 0) / size

    awkward = [tile for tile in measures.letters if surplus(tile, times=2) > _SURPLUS_OF_ONE]
    if sum(surplus(tile, times=3) for tile in measures.letters) > _SURPLUS_OF_ALL:
        awkward += [t for t in measures.letters if surplus(t, times=3) and t not in awkward]
    if awkward:
        share = sum(tile.count for tile in awkward) / size
        use = sum(measures.use[tile.tile] for tile in awkward)
        text = (
            f"too many awkward tiles: {share:.0%} of the bag's letters, "
            f"against {use:.1%} in words; lower their counts"
        )
        yield _fault(measures, awkward, "awkward-tiles", text)


def _scarcity_faults(measures: Measures) -> Iterator[Finding]:
    counts = measures.language.counts or {}
    size = measures.letters_in_bag
    scarce = [
        tile
        for tile, use in measures.use.items()
        if use * len(counts) > _COMMON and counts[tile] < _SCARCE * use * size
    ]
    if scarce:
        text = "common in words, yet nearly or wholly missing from the bag"
        yield Finding.about(scarce, measures.language, "scarce-tiles", text, is_fault=True)


def _order_faults(measures: Measures) -> Iterator[Finding]:
    letters = measures.letters
    values, use = np.array([(tile.score, measures.use[tile.tile]) for tile in letters]).T
    if np.ptp(values) == 0 or np.ptp(use) == 0:
        return
    # Where values follow use, a letter's two ranks add up to the same for all.
    misfit = _ranks(values) + _ranks(use)
    if np.corrcoef(_ranks(values), _ranks(use))[0, 1] > _WEAKEST_CORRELATION:
        worst = np.argsort(-abs(misfit - misfit.mean()), kind="stable")[:_LETTERS_NAMED]
        text = (
            "values run against frequency, these most of all; a commoner letter should score less"
        )
        yield _fault(measures, [letters[index] for index in worst], "against-frequency", text)
    elif dear := _dear_and_common(measures):
        text = "values run against frequency: common, yet worth far more than rarer letters"
        yield _fault(measures, dear, "against-frequency", text)
    elif cheap := _cheap_and_rare(measures):
        text = "values run against frequency: very rare, yet worth no more than any letter"
        yield _fault(measures, cheap, "against-frequency", text)


def _dear_and_common(measures: Measures) -> list[TileResult]:
    letters, use, size = measures.letters, measures.use, measures.letters_in_bag
    scale = max(np.ptp([tile.score for tile in letters]), _SHORTEST_SCALE)

    def excess(tile: TileResult) -> float:
        # A dictionary's prefix can make a rare letter look common, so the bag must agree.
        commonness = min(use[tile.tile], tile.count / size) * len(letters)
        cheapest_rarer = min(other.score for other in letters if use[other.tile] <= use[tile.tile])
        return float(commonness * (tile.score - cheapest_rarer) / scale)

    return [tile for tile in letters if excess(tile) > _TOO_DEAR]


def _cheap_and_rare(measures: Measures) -> list[TileResult]:
    letters = measures.letters
    scores = [tile.score for tile in letters]
    if np.ptp(scores) < _SHORTEST_SCALE:
        return []

    def cheap_and_rarer_than(limit: float) -> list[TileResult]:
        cheapest = [tile for tile in letters if tile.score == min(scores)]
        return [tile for tile in cheapest if measures.use[tile.tile] * len(letters) < limit]

    very_rare = cheap_and_rarer_than(_VERY_RARE)
    return very_rare if len(very_rare) > 1 else cheap_and_rarer_than(_RAREST)


def _ranks(numbers: NDArray[Any]) -> NDArray[Any]:
    """Each number's place among them. Equal numbers share the mean of their places."""
    ordered = np.sort(numbers)
    return (np.searchsorted(ordered, numbers) + np.searchsorted(ordered, numbers, "right")) / 2


def _fault(measures: Measures, tiles: list[TileResult], code: str, text: str) -> Finding:
    return Finding.about(
        (tile.tile for tile in tiles), measures.language, code, text, is_fault=True
    )
