"""A suggested table: the limits that it keeps, what changes and why, and what stays mispriced."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiconia.design.playtest.bench import Playtest
from lexiconia.design.playtest.findings import (
    OVER_PRICED,
    UNDER_PRICED,
    hardly_playable,
    known_worths,
    mispriced,
)
from lexiconia.engine.estimate import Estimate
from lexiconia.scoring.language import Language

USUAL_MAX_CHANGE = 3
# The worth that a point of face value adds to a tile on a board, with premiums and cross-words.
# In classic English it ranges from 1.5 (Q) to 4 (X).
BOARD_GAIN_IN_WORTH = 3.0

_MEAN_KEPT = 0.02  # The share by which the mean score may miss the wanted one.
_NEARLY_FLAT = 0.8  # With this share of its letters at one value, a table hardly tells them apart.

_LEAST_GAIN = 0.1  # The least worth that a point adds. It avoids dividing by 0.
_HIGHEST_PIN = 100  # As in a table.


@dataclass(frozen=True)
class Wishes:
    """What the designer asks of one table. By default its mean score is kept."""

    pins: Mapping[str, int] = field(default_factory=dict)
    max_change: int = USUAL_MAX_CHANGE
    target_mean: float | None = None
    tunes_bag: bool = False


class ValueLimits:
    """The values that each tile may take, as arrays in the order of the alphabet.

    The order of values is kept: a cheaper tile never passes a dearer one, and of two equal tiles
    the commoner never passes the rarer. Pass a `language` to which the pins have been applied.
    """

    def __init__(self, language: Language, wishes: Wishes) -> None:
        alphabet, counts = language.alphabet, language.counts or {}
        self.start = np.array([language.values[tile] for tile in alphabet])
        count = np.array([counts[tile] for tile in alphabet])
        self._is_dealt = count > 0
        self.top = self.start[self._is_dealt].max()

        # A score of 0 is deliberate, so it stays. No other tile may fall to 0.
        is_fixed = np.array([tile in wishes.pins for tile in alphabet]) | (self.start == 0)
        lowest = np.maximum(self.start - wishes.max_change, 1)
        highest = np.minimum(self.start + wishes.max_change, self.start.max())
        self._lowest = np.where(is_fixed, self.start, lowest)
        self._highest = np.where(is_fixed, self.start, highest)

        # Tiles rank by their value, and those of one value by their rarity.
        rank = self.start * (count.max() + 1) - count
        self.at_most = rank[:, None] < rank  # Whether the row's tile must not pass the column's.

    def moved(self, tables: NDArray[Any], tiles: NDArray[Any], steps: NDArray[Any]) -> NDArray[Any]:
        """Each table with one tile moved by its step, and any others pushed along to keep order."""
        rows = np.arange(len(tables))
        value = (tables[rows, tiles] + steps)[:, None]
        moved = np.where(self.at_most[tiles], np.maximum(tables, value), tables)
        moved = np.where(self.at_most.T[tiles], np.minimum(moved, value), moved)
        moved[rows, tiles] = value[:, 0]
        return moved

    def allow(self, tables: NDArray[Any]) -> NDArray[np.bool_]:
        """Whether each table keeps every tile within its range, and keeps the top score."""
        return np.asarray(self.are_within(tables).all(axis=1) & self.keep_the_top(tables))

    def are_within(self, tables: NDArray[Any]) -> NDArray[np.bool_]:
        """Whether each tile of each table is within its range."""
        return np.asarray((tables >= self._lowest) & (tables <= self._highest))

    def keep_the_top(self, tables: NDArray[Any]) -> NDArray[np.bool_]:
        """Whether each table's dearest tile in the bag has the top score."""
        return np.asarray(tables[:, self._is_dealt].max(axis=1) == self.top)


class Change(NamedTuple):
    """A tile's present value or count, the one that is suggested, and the reason."""

    old: int
    new: int
    reason: str


@dataclass(frozen=True)
class Suggestion:
    """Playtests of a table and of its tuned variant, on seeds that the search did not see."""

    wishes: Wishes
    before: Playtest
    after: Playtest

    @property
    def wanted_mean(self) -> float:
        """The mean score that the tuned table should have."""
        return self.wishes.target_mean or self.before.measures.mean.value

    @property
    def has_its_mean(self) -> bool:
        """Whether the tuned table's mean score is the wanted one."""
        return _is_near(self.after.measures.mean.value, self.wanted_mean)

    @property
    def is_demanded(self) -> bool:
        """Whether a pin or a target mean requires a change, even one that adds luck."""
        values = self.before.language.values
        moves_a_tile = any(values[tile] != value for tile, value in self.wishes.pins.items())
        return moves_a_tile or not _is_near(self.before.measures.mean.value, self.wanted_mean)

    @property
    def is_confirmed(self) -> bool:
        """Whether the tuned table has the wanted mean, and is either better or demanded."""
        old, new = self.before.measures, self.after.measures
        is_better = _is_surely_less(new.luck, old.luck)
        if self.count_changes:
            difference = new.differences_from(old)
            if old.has_board:
                is_better |= difference["exchanges"].high < 0 or difference["turns"].high < 0
            else:
                is_better |= difference["word_length"].low > 0
        return self.has_its_mean and (is_better or self.is_demanded)

    @cached_property
    def limits(self) -> ValueLimits:
        """The limits that the search for values kept."""
        start = self.before.language.letters | dict(self.wishes.pins)
        return ValueLimits(self.after.language.with_values(start), self.wishes)

    @cached_property
    def changes(self) -> dict[str, Change]:
        """The changes of value: mispriced tiles first, and the further from average the sooner."""
        old, new = self.before.language.values, self.after.language.values
        prices, worths = mispriced(self.before), known_worths(self.before)
        changed = [tile for tile in self.before.language.alphabet if old[tile] != new[tile]]
        changed.sort(key=lambda x: (x not in prices, -abs(worths.get(x, 0)), -abs(new[x] - old[x])))
        return {tile: Change(old[tile], new[tile], self._why_value(tile)) for tile in changed}

    @property
    def count_changes(self) -> dict[str, Change]:
        """The changes to the bag, the greatest first."""
        old, new = self.before.language.counts or {}, self.after.language.counts or {}
        changed = [tile for tile in self.before.language.alphabet if old[tile] != new[tile]]
        changed.sort(key=lambda tile: -abs(new[tile] - old[tile]))
        return {
            tile: Change(old[tile], new[tile], self._why_count(tile, new[tile])) for tile in changed
        }

    @property
    def advice(self) -> str:
        """The outcome in a few sentences."""
        old, new = self.before.measures, self.after.measures
        unit = "games" if old.has_board else "deals"
        if self.after is self.before:
            said = (
                f"No table was found within the limits that is surely better on {old.games:,} "
                f"fresh {unit}, so nothing changes."
            )
        else:
            before, after = (run.luck.to_text(digits=2, percent=True) for run in (old, new))
            luck = f"luck goes from {before} to {after}{_by_how_much(old.luck, new.luck)}"
            mean = f"the mean score from {old.mean.value:.1f} to {new.mean.value:.1f}"
            said = f"On fresh {unit}, {luck}, and {mean}."
        if not self.has_its_mean:
            said += (
                f" That misses the wanted mean of {self.wanted_mean:.1f}. The search came no "
                "nearer with the top score and the order of values kept; try a greater "
                "--max-change, fewer pins, or a pin that moves the top score."
            )
        if _is_nearly_flat(self.after.language) and not _is_nearly_flat(self.before.language):
            said += (
                " Nearly all letters would have the same value. To keep them apart, try another "
                "--target-mean, or a pin that raises the top score."
            )
        return said

    def _why_value(self, tile: str) -> str:
        if tile in self.wishes.pins:
            return "pinned"
        rises = self.after.language.values[tile] > self.before.language.values[tile]
        price = mispriced(self.before).get(tile)
        was, now = self._worths(tile)
        if price and not math.isnan(now) and rises == (price == UNDER_PRICED):
            return f"{price}: its worth was {was:+z.1f}, and is now {now:+z.1f}"
        reason = self._why_sound_value(tile, rises=rises)
        return f"{reason}, although it is {price}" if price else reason

    def _why_sound_value(self, tile: str, *, rises: bool) -> str:
        """The reason for a change that does not correct a mispriced tile."""
        if other := self._pushed_by(tile, rises=rises):
            side = "cheaper" if rises else "dearer"
            return f"so as not to be {side} than {self.before.language.face(other)}"
        mean = self.before.measures.mean.value
        if not _is_near(mean, self.wanted_mean) and rises == (self.wanted_mean > mean):
            return f"to {'raise' if rises else 'lower'} the mean score to {self.wanted_mean:.1f}"
        was, now = self._worths(tile)
        if abs(now) < abs(was) and rises == (was < 0):
            return f"to bring its worth nearer the average, from {was:+z.1f} to {now:+z.1f}"
        return f"to make up for the {'falls' if rises else 'rises'}, with the least luck in all"

    def _worths(self, tile: str) -> list[float]:
        """The tile's worth before and after, or NaN where that is not known."""
        return [known_worths(run).get(tile, math.nan) for run in (self.before, self.after)]

    def _pushed_by(self, tile: str, *, rises: bool) -> str | None:
        """A tile that would be out of order with this one, had this one not moved."""
        alphabet, new = self.after.language.alphabet, self.after.language.values
        at_most = self.limits.at_most
        bound = at_most[:, alphabet.index(tile)] if rises else at_most[alphabet.index(tile)]
        others = (other for other, is_bound in zip(alphabet, bound, strict=True) if is_bound)
        return next((other for other in others if new[other] == new[tile]), None)

    def _why_count(self, tile: str, count: int) -> str:
        result = next(result for result in self.before.measures.letters if result.tile == tile)
        if tile in hardly_playable(self.before):
            return "it can hardly be played"
        return f"racks with it leave {'fewer' if count > result.count else 'more'} tiles unused"


def _is_near(mean: float, wanted: float) -> bool:
    return abs(mean - wanted) <= _MEAN_KEPT * wanted


def _is_nearly_flat(language: Language) -> bool:
    letters_of_value = Counter(language.letters.values())
    return max(letters_of_value.values()) >= _NEARLY_FLAT * len(language.letters)


def _is_surely_less(new: Estimate, old: Estimate) -> bool:
    return old.value - new.value > math.hypot(old.margin, new.margin)


def _by_how_much(old: Estimate, new: Estimate) -> str:
    if not old.value > 0:
        return ""
    if math.isnan(old.margin):
        return " (too few to tell)"
    if not (_is_surely_less(new, old) or _is_surely_less(old, new)):
        return " (within the margins)"
    change = new.value / old.value - 1
    return f" ({100 * abs(change):.0f} % {'more' if change > 0 else 'less'})"


class Obstacle(NamedTuple):
    """A tile that stays mispriced at this score. `pins` would lift the limit that holds it."""

    tile: str
    price: str
    score: int
    reason: str
    pins: dict[str, int]


def obstacles(suggestion: Suggestion) -> list[Obstacle]:
    """The mispriced tiles that are left alone or not moved far enough, the worst first."""
    changes, worths = suggestion.changes, known_worths(suggestion.after)
    left = {
        tile: price for tile, price in mispriced(suggestion.before).items() if tile not in changes
    }
    prices = mispriced(suggestion.after) | left
    scores = suggestion.after.language.values
    return [
        Obstacle(tile, prices[tile], scores[tile], *_cause(suggestion, tile, prices[tile]))
        for tile in sorted(prices.keys() & worths.keys(), key=lambda tile: -abs(worths[tile]))
    ]


def _cause(suggestion: Suggestion, tile: str, price: str) -> tuple[str, dict[str, int]]:
    """What keeps the tile from moving one more point, and the pins that lift that limit."""
    language, limits = suggestion.after.language, suggestion.limits
    score, index = language.values[tile], language.alphabet.index(tile)
    step = -1 if price == OVER_PRICED else 1
    if tile in suggestion.wishes.pins:
        return f"it is pinned there, so pin it {'lower' if step < 0 else 'higher'}", {}
    if score + step < 1:
        return "tuning gives no tile a lower score", {}
    if tile not in mispriced(suggestion.after):
        return "the other changes mend that", {}

    table = np.array([[language.values[letter] for letter in language.alphabet]])
    moved = limits.moved(table, np.array([index]), np.array([step]))
    cure = {tile: _fairer_score(suggestion, tile, step)}
    if score == 0:
        return "tuning leaves a score of 0 alone", cure
    if score + step > limits.top:
        return f"no tile may pass the top score of {limits.top}", cure
    if not limits.keep_the_top(moved)[0]:
        # Pin the dearer tiles down too, or one of them would be forced to keep the top score.
        starts = dict(zip(language.alphabet, limits.start, strict=True))
        dearer = (x for x in starts if starts[x] > cure[tile] and x not in suggestion.wishes.pins)
        lowered = {other: min(language.values[other], cure[tile]) for other in dearer}
        return f"one tile must keep the top score of {limits.top}", cure | lowered
    if not limits.are_within(moved)[0, index]:
        return f"no score may move by more than {suggestion.wishes.max_change}", cure
    shifts = zip(language.alphabet, (moved - table)[0], strict=True)
    if pushed := [language.face(other) for other, shift in shifts if shift and other != tile]:
        side = "cheaper" if step < 0 else "dearer"
        return f"it may not become {side} than {' '.join(pushed)}", cure
    return "no limit holds it, but no table that moves it was found to be surely better", {}


def _fairer_score(suggestion: Suggestion, tile: str, step: int) -> int:
    """A score on the way to an average worth. Where there is room, it keeps the order of values."""
    measures, old = suggestion.after.measures, suggestion.before.language.values
    result = next(result for result in measures.letters if result.tile == tile)
    # A point of score adds to a tile's worth as often as the tile is played.
    gain = BOARD_GAIN_IN_WORTH if measures.has_board else max(1 - result.unused.value, _LEAST_GAIN)
    ahead = (other for other in measures.letters if step * (old[other.tile] - old[tile]) > 0)
    room = min((step * (other.score - result.score) for other in ahead), default=0)
    points = min(math.ceil(abs(result.worth.value) / gain), room if room > 0 else USUAL_MAX_CHANGE)
    return min(max(result.score + step * points, 1), _HIGHEST_PIN)
