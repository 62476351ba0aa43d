"""A search for letter values that leave less to the luck of the draw."""

import math
import statistics
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from lexiconia.design.playtest.measuring import Playtest
from lexiconia.design.playtest.tile_worth import TileResult
from lexiconia.scoring.language import Language

_ROUNDS = 5
_LOWEST_VALUE = 1
_USUAL_HIGHEST_VALUE = 10  # A table that has a higher one may go on using that.
_BOARD_LEVERAGE = 2  # What premiums and cross-words make of a point of face value, roughly.
_LEAST_LEVERAGE = 0.7


class Change(NamedTuple):
    """A tile's present value, and the one that is suggested."""

    old: int
    new: int


@dataclass(frozen=True)
class Suggestion:
    """New values for some tiles.

    `before` and `after` are playtests of the old and the new, on seeds that the search did not see.
    """

    changes: dict[str, Change]
    before: Playtest
    after: Playtest

    @property
    def is_confirmed(self) -> bool:
        """Whether luck has fallen by more than the margins can explain."""
        old, new = self.before.luck, self.after.luck
        return old.value - new.value > math.hypot(old.margin, new.margin)

    @property
    def advice(self) -> str:
        """The suggestion in a sentence or two."""
        if not self.changes:
            return "No change of values was found that narrows the luck between letters."
        face = self.before.language.face
        changes = ", ".join(
            f"{face(tile)} {old} → {new}" for tile, (old, new) in self.changes.items()
        )
        before = self.before.luck.to_text(digits=2, percent=True)
        after = self.after.luck.to_text(digits=2, percent=True)
        verdict = "confirms it" if self.is_confirmed else "does not confirm it"
        return f"Suggested: {changes}. A fresh run {verdict}: luck goes from {before} to {after}."


def suggest(
    first: Playtest,
    *,
    try_out: Callable[[Language], Playtest],
    confirm: Callable[[Language], Playtest],
) -> Suggestion:
    """Move each value against its tile's worth, a few times over, and keep the least lucky values.

    `try_out` playtests a language on the seeds of `first`, and `confirm` does so on fresh ones.
    """
    highest = max(_USUAL_HIGHEST_VALUE, *first.language.values.values())
    best = latest = first
    for _ in range(_ROUNDS):
        values = _fairer_values(latest, highest)
        if values == latest.language.values:
            break
        latest = try_out(first.language.with_values(values))
        best = min(best, latest, key=lambda result: result.luck.value)
    old, new = first.language.values, best.language.values
    changed = [tile for tile in first.language.alphabet if old[tile] != new[tile]]
    return Suggestion(
        changes={tile: Change(old[tile], new[tile]) for tile in changed},
        before=confirm(first.language),
        after=confirm(best.language),
    )


def _fairer_values(result: Playtest, highest: int) -> dict[str, int]:
    values = dict(result.language.values)
    # Against the median, so that one wild value does not drag all the others after it.
    usual = statistics.median(tile.worth.value for tile in result.tiles for _ in range(tile.count))
    for tile in result.letters:
        excess = tile.worth.value - usual
        if abs(excess) > tile.worth.margin:
            fairer = tile.score - round(excess / _leverage(tile, result))
            values[tile.tile] = min(max(fairer, _LOWEST_VALUE), highest)
    return values


def _leverage(tile: TileResult, result: Playtest) -> float:
    """By how much a tile's worth rises for each point of its value."""
    if result.has_board:
        return _BOARD_LEVERAGE
    # A point counts only when the tile is played; being played more often adds to it.
    return max(1 - tile.unused.value, _LEAST_LEVERAGE)
