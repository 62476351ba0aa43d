"""From a playtest's figures to what is wrong with the table, or worth a designer's thought.

The limits for faults lie beyond what any real edition shows with a real dictionary.
`make bench ARGS=playtesting` tries them on those editions, and on tables broken on purpose.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiconia.design.playtest.bench import RACK, Playtest
from lexiconia.design.playtest.measures import GAMES_A_TILE, Measures, TileResult
from lexiconia.engine.estimate import Estimate
from lexiconia.etl.reference.alphabets import edition_counts
from lexiconia.scoring.language import Language

# A tile is mispriced if its worth is further from 0 than this share of the mean score.
_REMARKABLE_IN_A_DEAL, _REMARKABLE_ON_A_BOARD = 0.08, 0.015
# A letter is dominant if it causes this share of all luck between letters, and if that luck is
# large beside the mean score. Arabic's أ brings 6 % in a deal.
_DOMINANT = 0.5
_MUCH_LUCK_IN_A_DEAL, _MUCH_LUCK_ON_A_BOARD = 0.07, 0.01
_MANY_POOR_RACKS = 0.1
_MANY_RACKS_WITHOUT_A_WORD = 0.05
_FEWEST_WORDS = 300
_OFTEN_STUCK = 0.15
_HARDLY_PLAYABLE = 0.17  # Of the racks that hold the tile.


OVER_PRICED, UNDER_PRICED = "over-priced", "under-priced"
PRICE_OF_CODE = {
    "dominant-tile": OVER_PRICED,
    "over-priced": OVER_PRICED,
    "under-priced": UNDER_PRICED,
}

# A table is flat if it has too few different values, or if they are too close together.
_FEWEST_VALUES = 5  # Danish, Irish and Latin have five.
# The standard deviation of the values in the bag, over their mean. Bopomofo has 0.49, English 0.95.
_LEAST_SPREAD = 0.45
# With more than this share of the bag at the lowest value, the others must be far above it.
_CROWDED, _LEAST_SPREAD_IF_CROWDED = 0.75, 0.8  # Malagasy has 81 % there, and a spread of 0.93.

# The rank correlation of values with use. Arabic has -0.61, and most editions -0.9.
_WEAKEST_CORRELATION = -0.55
# Below, a letter's commonness is its use divided by that of the average letter.
# Too dear: commonness × (its score - the lowest score of a rarer letter) / the range of scores.
_TOO_DEAR = 0.72  # Arabic's أ has 0.65.
_SHORTEST_SCALE = 4  # A table with fewer steps of value has no room to set rare letters apart.
# Too cheap: the lowest score goes to a letter rarer than _RAREST, or to two below _VERY_RARE.
_RAREST, _VERY_RARE = 0.06, 0.15  # Scottish Gaelic's PH has 0.09.
# Too scarce: a letter of this commonness has under a quarter of the tiles that its use calls for.
_COMMON, _SCARCE = 1.3, 0.25  # Hebrew's כ has a third.
# Too many: a letter's tiles beyond twice what its use calls for are 2.4 % of the bag. Or, summed
# over all letters, the tiles beyond three times what their use calls for are 6 % of it.
_SURPLUS_OF_ONE, _SURPLUS_OF_ALL = 0.024, 0.06  # Haitian has 2.1 %, and Arabic 4.6 %.
_VOWEL_GAP = 1.5  # The factor by which the bag's share of vowels may be off that of the words.
_LETTERS_NAMED = 5


@dataclass(frozen=True)
class Finding:
    """Something that stands out in a playtest.

    A fault is something that no sound table shows; the others are for the designer to weigh.
    """

    code: str
    tiles: list[str]
    message: str
    is_fault: bool = False

    @classmethod
    def about(
        cls,
        tiles: Iterable[str],
        language: Language,
        code: str,
        text: str,
        *,
        is_fault: bool = False,
    ) -> "Finding":
        """A finding whose message starts with these tiles."""
        named = list(tiles)
        return cls(code, named, f"{' '.join(map(language.face, named))}: {text}", is_fault)


_STARTER_NOTE = Finding(
    "starter-list",
    [],
    "a starter list is no dictionary, so nothing counts as a fault and the figures cannot be "
    "compared with another language's; import a dictionary with `lexiconia dictionary`",
)


def findings(playtest: Playtest) -> list[Finding]:
    """List what stands out, the faults first."""
    measures = playtest.measures
    if playtest.words.size < _FEWEST_WORDS:
        text = "too few words to hold the table against; give a dictionary of thousands"
        found = [Finding("too-few-words", [], text)]
    else:
        found = [*_frequency_faults(measures), *_unplayable(playtest)]
    found += _flat_table(measures)
    found += _rack_findings(measures)
    if math.isnan(measures.letter_luck.value):
        needed = GAMES_A_TILE * len(measures.tiles)
        text = f"too few games to judge tiles by; play at least {needed}, and better thousands"
        found.append(Finding("too-few-games", [], text))
    else:
        found += _letter_findings(measures)
    if playtest.words.is_starter:
        return [_STARTER_NOTE, *(replace(finding, is_fault=False) for finding in found)]
    return sorted(found, key=lambda finding: not finding.is_fault)


def hardly_playable(playtest: Playtest) -> list[str]:
    """The letters that few of the racks which hold them can play."""
    return [tile for tile, share in playtest.playable.items() if share < _HARDLY_PLAYABLE]


def _unplayable(playtest: Playtest) -> Iterator[Finding]:
    language = playtest.language
    counts, in_edition = language.counts or {}, edition_counts(language.tag)
    for tile in hardly_playable(playtest):
        text = (
            f"can hardly be played: even at a high score, only {playtest.playable[tile]:.0%} of "
            f"the racks of {RACK} that hold it would use it"
        )
        # If the published edition has as many of this tile, blame the word list and not the table.
        is_fault = counts[tile] > in_edition.get(tile, 0)
        advice = (
            "give it a count of 0, which leaves it to the blanks"
            if is_fault
            else "the language's usual edition has it too, so the word list may lack its words"
        )
        yield Finding.about(
            [tile], language, "unplayable-tile", f"{text}; {advice}", is_fault=is_fault
        )


def _flat_table(measures: Measures) -> Iterator[Finding]:
    if is_flat(measures.language):
        scores = [tile.score for tile in measures.letters for _ in range(tile.count)]
        low, top = min(scores), max(scores)
        text = (
            f"the table is flat: {scores.count(low) / len(scores):.0%} of the bag's letters are "
            f"worth {low} and the dearest {top}, so a word's score is little more than its length; "
            f"`lexiconia derive -l {measures.language.tag}` proposes a full scale"
        )
        yield Finding("flat-table", [], text, is_fault=True)


def _letter_findings(measures: Measures) -> list[Finding]:
    letters = sorted(measures.letters, key=lambda tile: -abs(tile.worth.value))
    bar = measures.scale * (_REMARKABLE_ON_A_BOARD if measures.has_board else _REMARKABLE_IN_A_DEAL)
    high = [tile for tile in letters if tile.worth.low > bar]
    dominant = [tile for tile in high if _is_dominant(tile, measures)]
    over = [tile for tile in high if tile not in dominant]
    under = [tile for tile in letters if tile.worth.high < -bar]
    stuck = [tile for tile in letters if measures.has_board and tile.unused.low > _OFTEN_STUCK]

    def about(tiles: list[TileResult], code: str, text: str, *, is_fault: bool = False) -> Finding:
        names = (tile.tile for tile in tiles)
        return Finding.about(names, measures.language, code, text, is_fault=is_fault)

    found = [
        about(
            dominant,
            "dominant-tile",
            "over-priced; most of the luck lies in drawing it",
            is_fault=True,
        ),
        about(over, "over-priced", "over-priced; worth much more than an average tile"),
        about(under, "under-priced", "under-priced; worth much less than an average tile"),
        about(stuck, "often-stuck", "often left on a rack at the end"),
    ]
    return [finding for finding in found if finding.tiles]


def _is_dominant(tile: TileResult, measures: Measures) -> bool:
    size = measures.letters_in_bag
    variance = sum(other.count * other.worth.value**2 for other in measures.letters) / size
    own = tile.count * tile.worth.low**2 / size
    much = _MUCH_LUCK_ON_A_BOARD if measures.has_board else _MUCH_LUCK_IN_A_DEAL
    return own > _DOMINANT * variance and math.sqrt(own) > much * measures.scale


def _rack_findings(measures: Measures) -> Iterator[Finding]:
    """Report poor racks. Short words alone are no fault, since most Thai words are short."""
    if measures.has_board:
        return
    no_word = measures.samples["no_word_rate"]
    poor = Estimate.of(measures.samples["poor_rate"] | no_word)
    is_fault = Estimate.of(no_word).low > _MANY_RACKS_WITHOUT_A_WORD
    if is_fault or poor.low > _MANY_POOR_RACKS:
        text = f"{poor.value:.0%} of racks make no word, or score most with a short one"
        advice = "check the bag and the word list"
        yield Finding("poor-racks", [], f"{text}; {advice}", is_fault=is_fault)


def mispriced(playtest: Playtest) -> dict[str, str]:
    """OVER_PRICED or UNDER_PRICED, for each tile that a finding calls so."""
    return {
        tile: PRICE_OF_CODE[finding.code]
        for finding in findings(playtest)
        if finding.code in PRICE_OF_CODE
        for tile in finding.tiles
    }


def known_worths(playtest: Playtest) -> dict[str, float]:
    """The worth of each letter in the bag. With too few games there are none."""
    letters = playtest.measures.letters
    if any(math.isnan(tile.worth.margin) for tile in letters):
        return {}
    return {tile.tile: tile.worth.value for tile in letters}


def is_flat(language: Language) -> bool:
    """Whether the values are so alike that a word's score is little more than its length."""
    values = [language.values[tile] for tile in language.alphabet]
    return bool(are_flat(np.array([values]), language)[0])


def are_flat(tables: NDArray[Any], language: Language) -> NDArray[np.bool_]:
    """Which tables are flat with the language's bag. Each is a row of values, by its alphabet."""
    counts = np.array([(language.counts or {})[tile] for tile in language.alphabet])
    tables, shares = tables[:, counts > 0], counts[counts > 0] / counts.sum()
    different = 1 + np.count_nonzero(np.diff(np.sort(tables)), axis=1)
    mean = tables @ shares
    deviation = np.sqrt((tables - mean[:, None]) ** 2 @ shares)
    at_lowest = (tables == tables.min(axis=1, keepdims=True)) @ shares
    least_spread = np.where(at_lowest > _CROWDED, _LEAST_SPREAD_IF_CROWDED, _LEAST_SPREAD)
    has_few_values = different < min(_FEWEST_VALUES, len(shares) // 2)
    return np.asarray(has_few_values | (deviation < least_spread * mean))


def _frequency_faults(measures: Measures) -> Iterator[Finding]:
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
