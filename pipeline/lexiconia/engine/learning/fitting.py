"""Fitting a strategy's models to samples from self-play. docs/strategy.md explains them."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiconia.engine.compiled_game import Table
from lexiconia.engine.kernels.games.learning import accumulate
from lexiconia.engine.kernels.layout import BLANK, KINDS, POINT, USUAL_LEAVE
from lexiconia.engine.strategy import Floats, Strategy

# Ridge penalties, as so many samples that say "nothing": a rare pair needs evidence to count.
_SHRINK_WORTH, _SHRINK_SYNERGY, _SHRINK_BALANCE = 1, 40, 4
_MOST_FEATURES = 2 + USUAL_LEAVE * (USUAL_LEAVE + 1) // 2
_NEWTON_STEPS = 16
_LEAD_UNIT = 100


class LeaveFit:
    """Least squares of a leave's gain on its tiles, its pairs and its vowels and consonants.

    The sums are whole numbers, so the order in which batches arrive cannot change the result.
    """

    def __init__(self, table: Table) -> None:
        self._rules, tiles = table.rules, [*range(len(table.tiles)), BLANK]
        self._shrink = [1e-9]
        self._singles, self._pairs = np.zeros(KINDS, np.int64), np.zeros((KINDS, KINDS), np.int64)
        self._shapes = np.zeros((16, 16), np.int64)
        for index, tile in enumerate(tiles):
            self._singles[tile] = self._feature(_SHRINK_WORTH)
            for other in tiles[: index + 1]:
                self._pairs[tile, other] = self._pairs[other, tile] = self._feature(_SHRINK_SYNERGY)
        for vowels, consonants in np.ndindex(self._shapes.shape):
            if 1 < vowels + consonants <= USUAL_LEAVE:  # One tile alone is just its worth.
                self._shapes[vowels, consonants] = self._feature(_SHRINK_BALANCE)
        self._products = np.zeros((len(self._shrink),) * 2, np.int64)
        self._gains = np.zeros(len(self._shrink), np.int64)

    def _feature(self, shrink: float) -> int:
        self._shrink.append(shrink)
        return len(self._shrink) - 1

    def add(self, samples: Any) -> None:
        features = self._singles, self._pairs, self._shapes.ravel()
        active = np.zeros(_MOST_FEATURES, np.int64)
        accumulate(samples, self._rules, *features, active, self._products, self._gains)

    def fitted(self, strategy: Strategy) -> Strategy:
        weights = np.linalg.solve(self._products + np.diag(self._shrink), self._gains / POINT)
        weights = np.round(np.append(0, weights[1:]), 1) + 0.0  # The sum turns -0.0 into 0.0.
        shapes = self._shapes[: USUAL_LEAVE + 1, : USUAL_LEAVE + 1]
        worth, synergy = weights[self._singles], weights[self._pairs]
        return replace(strategy, worth=worth, synergy=synergy, balance=weights[shapes])


def fit_wins(lead: NDArray[Any], unseen: NDArray[Any], result: Floats, prior: Strategy) -> Floats:
    """Logistic regression whose intercept and slope run straight between knots of `unseen`."""
    most = int(unseen.max())
    knots = np.array(
        sorted({*range(1, min(most, 12)), *np.linspace(min(most, 12), most, 10).round()})
    )
    situations, index = np.unique(
        unseen * 2**20 + np.clip(lead, -999, 999) + 999, return_inverse=True
    )
    games, wins = np.bincount(index), np.bincount(index, result)
    hats = np.column_stack(
        [np.interp(situations // 2**20, knots, row) for row in np.eye(len(knots))]
    )
    features = np.hstack([hats, hats * ((situations % 2**20 - 999) / _LEAD_UNIT)[:, None]])

    tempo, spread = prior.win_curve(knots)
    start = np.concatenate([tempo / spread, _LEAD_UNIT / spread])
    weights, pull = start * 0, np.eye(len(start))  # A weak pull to the prior, where data is thin.
    for _ in range(_NEWTON_STEPS):
        chance = (1 + np.tanh(features @ weights / 2)) / 2
        slope = features.T @ (wins - games * chance) - pull @ (weights - start)
        curvature = (features.T * games * chance * (1 - chance)) @ features + pull
        weights = weights + np.linalg.solve(curvature, slope)
    intercepts, slopes = weights[: len(knots)], np.maximum(weights[len(knots) :], 0.1) / _LEAD_UNIT
    return np.column_stack([knots, np.round(intercepts / slopes, 1), np.round(1 / slopes, 1)])


def calibration_error(chance: Floats, result: Floats) -> float:
    """The largest gap, in points, between forecast and outcome over ten equal groups of turns."""
    groups = np.array_split(np.argsort(chance, kind="stable"), 10)
    return max(100 * abs(float((chance - result)[group].mean())) for group in groups if len(group))
