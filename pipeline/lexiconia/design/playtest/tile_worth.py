"""What each tile is worth to the player who draws it, by a regression of results on tiles."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.estimate import Z_95, Estimate
from lexiconia.scoring.bag import full_bag
from lexiconia.scoring.notation import BLANK

GAMES_A_TILE = 5  # With fewer for each kind of tile, the fit would explain the noise as well.
# A rack's counts add up to its size, so one direction of the fit has no data. This cuts it off.
_SINGULAR = 1e-10


@dataclass(frozen=True)
class TileResult:
    """What a playtest has shown of one kind of tile.

    `worth` is what holding the tile, in place of an average one, adds to a player's result.
    `unused` is how often it stays on the rack: beside the best word, or at the end of a game.
    """

    tile: str
    score: int
    count: int
    worth: Estimate
    unused: Estimate


def tile_results(
    compiled: CompiledGame,
    *,
    results: NDArray[Any],
    causes: NDArray[Any],
    held: NDArray[Any],
    unused: NDArray[Any],
) -> list[TileResult]:
    """Measure each tile of the bag. Every array has a row for each deal or game.

    The others count tiles by their number: `causes` those that explain the `results`, `held` those
    that were on a rack, and `unused` those of them that stayed there.
    """
    language, bag = compiled.language, full_bag(compiled.language)
    tiles = [tile for tile in (*language.alphabet, BLANK) if bag[tile]]
    numbers = [compiled.numbers[tile] for tile in tiles]
    shares = np.array([bag[tile] for tile in tiles]) / bag.total()
    worths = effects_of_tiles(causes[:, numbers], results, shares)
    return [
        TileResult(
            tile=tile,
            score=language.values.get(tile, 0),
            count=bag[tile],
            worth=worth,
            unused=_rate(unused[:, number], held[:, number]),
        )
        for tile, number, worth in zip(tiles, numbers, worths, strict=True)
    ]


def effects_of_tiles(
    counts: NDArray[Any], results: NDArray[Any], shares: NDArray[Any]
) -> list[Estimate]:
    """Regress the results on the counts, and take each weight against the bag's average."""
    games, kinds = counts.shape
    features, target = counts - counts.mean(axis=0), results - results.mean()
    inverse = np.linalg.pinv(features.T @ features, rcond=_SINGULAR, hermitian=True)
    weights = inverse @ (features.T @ target)
    noise = np.nan
    if games >= GAMES_A_TILE * kinds:
        noise = ((target - features @ weights) ** 2).sum() / (games - kinds)
    against_average = np.eye(kinds) - shares
    variances = np.abs(noise * np.diag(against_average @ inverse @ against_average.T))
    return [
        Estimate(float(worth), float(Z_95 * np.sqrt(variance)))
        for worth, variance in zip(against_average @ weights, variances, strict=True)
    ]


def _rate(part: NDArray[Any], whole: NDArray[Any]) -> Estimate:
    """The ratio of two sums, whose terms are independent from row to row."""
    total = max(int(whole.sum()), 1)
    rate = int(part.sum()) / total
    standard_error = float(np.linalg.norm(part - rate * whole)) / total
    return Estimate(rate, Z_95 * standard_error)
