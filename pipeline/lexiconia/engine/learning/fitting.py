"""Fitting a strategy's models to samples from self-play. engine/strategy.py explains them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.kernels.games.leave_samples import accumulate
from lexiconia.engine.kernels.games.position_samples import RIVALS
from lexiconia.engine.kernels.layout import (
    KINDS,
    LANE_CELLS,
    LANE_COLUMNS,
    LATE_ROWS,
    LATE_TERMS,
    ONE_VOWEL,
    POINT,
    USUAL_LEAVE,
)
from lexiconia.engine.kernels.movegen.leaves import BAG_EMPTIED, LEAVE, ONE, POINTS_KEPT
from lexiconia.engine.strategy import Floats, Strategy, logistic

# Ridge penalties. Each acts as so many samples with a gain of zero, so a rare pair counts little.
_SHRINK_CONSTANT, _SHRINK_WORTH, _SHRINK_SYNERGY, _SHRINK_BALANCE = 1e-9, 1, 40, 4
_CONSTANT = 0  # The number of that feature. In the tables of features it stands for none.
# Of one leave: the constant, its shape, and its tiles and their pairs.
_MOST_FEATURES = 2 + USUAL_LEAVE * (USUAL_LEAVE + 1) // 2

_NEWTON_STEPS = 16
_LEAD_UNIT = 100  # Points, so that slopes and intercepts are of one size.
_LEAST_SLOPE = 0.1  # So that the chance of winning always rises with the lead.
_LARGEST_LEAD = 999  # A larger one is as good as won.
_EVERY_TILE_UP_TO = 12  # Near the end each number of unseen tiles gets a knot of its own.
_LATER_KNOTS = 10
_CALIBRATION_GROUPS = 10

# Ridge penalties that pull lanes to zero, and the late turns to `plain_late`.
_SHRINK_LANES, _SHRINK_LATE = 200, 10
_CONTROLS = 2  # The score and the tiles of a move, whose effects must not pass for those of lanes.


class LeaveFit:
    """A least-squares fit of a leave's gain on its tiles, its pairs and its vowels and consonants.

    The sums are whole numbers, so the order in which batches arrive cannot change the result.
    """

    def __init__(self, compiled: CompiledGame) -> None:
        self._setup = compiled.setup
        self._shrink: list[float] = [_SHRINK_CONSTANT]  # By feature.
        self._singles = np.zeros(KINDS, np.int64)
        self._pairs = np.zeros((KINDS, KINDS), np.int64)
        self._shapes = np.zeros((ONE_VOWEL, ONE_VOWEL), np.int64)
        tiles = list(compiled.numbers.values())
        for index, tile in enumerate(tiles):
            self._singles[tile] = self._new_feature(_SHRINK_WORTH)
            for other in tiles[: index + 1]:
                feature = self._new_feature(_SHRINK_SYNERGY)
                self._pairs[tile, other] = self._pairs[other, tile] = feature
        for vowels, consonants in np.ndindex(self._shapes.shape):
            if 1 < vowels + consonants <= USUAL_LEAVE:  # One tile alone is just its worth.
                self._shapes[vowels, consonants] = self._new_feature(_SHRINK_BALANCE)
        features = len(self._shrink)
        self._products = np.zeros((features, features), np.int64)
        self._gains = np.zeros(features, np.int64)

    def _new_feature(self, shrink: float) -> int:
        self._shrink.append(shrink)
        return len(self._shrink) - 1

    def add(self, samples: Any) -> None:
        """Take an array of the kernels' `Sample` records into the fit."""
        features = self._singles, self._pairs, self._shapes.ravel()
        active = np.zeros(_MOST_FEATURES, np.int64)
        accumulate(samples, self._setup, *features, active, self._products, self._gains)

    def fitted(self, strategy: Strategy) -> Strategy:
        """Give a strategy the values of leaves that best fit the samples, to a tenth of a point."""
        weights = np.linalg.solve(self._products + np.diag(self._shrink), self._gains / POINT)
        weights[_CONSTANT] = 0
        weights = np.round(weights, 1) + 0.0  # The sum turns -0.0 into 0.0.
        shapes = self._shapes[: USUAL_LEAVE + 1, : USUAL_LEAVE + 1]
        worth, synergy = weights[self._singles], weights[self._pairs]
        return replace(strategy, worth=worth, synergy=synergy, balance=weights[shapes])


@dataclass(frozen=True)
class Situations:
    """Many turns, each with the mover's lead, the tiles unseen, and whether the mover won."""

    lead: NDArray[Any]
    unseen: NDArray[Any]
    won: Floats  # A tie is a half.


def fit_wins(situations: Situations, prior: Strategy) -> Floats:
    """Fit the rows of `Strategy.wins` by logistic regression.

    Its intercept and slope run straight between knots, which are numbers of unseen tiles.
    """
    knots = _knots(int(situations.unseen.max()))
    lead, unseen, games, wins = _grouped(situations)
    # Each knot's share in a situation: 1 at the knot, falling to 0 at its neighbours.
    shares = np.column_stack([np.interp(unseen, knots, row) for row in np.eye(len(knots))])
    features = np.hstack([shares, shares * (lead / _LEAD_UNIT)[:, None]])

    tempo, scale = prior.win_curve(knots)
    expected = np.concatenate([tempo / scale, _LEAD_UNIT / scale])
    pull = np.eye(len(expected))  # A weak pull to the prior, for where data is thin.
    weights = np.zeros_like(expected)
    for _ in range(_NEWTON_STEPS):
        chance = logistic(features @ weights)
        gradient = features.T @ (wins - games * chance) - pull @ (weights - expected)
        curvature = (features.T * games * chance * (1 - chance)) @ features + pull
        weights = weights + np.linalg.solve(curvature, gradient)
    intercepts, slopes = np.split(weights, 2)
    slopes = np.maximum(slopes, _LEAST_SLOPE) / _LEAD_UNIT
    return np.column_stack([knots, np.round(intercepts / slopes, 1), np.round(1 / slopes, 1)])


def _knots(most_unseen: int) -> NDArray[Any]:
    close = min(most_unseen, _EVERY_TILE_UP_TO)
    later = np.linspace(close, most_unseen, _LATER_KNOTS).round()
    return np.array(sorted({*range(1, close), *later}))


def _grouped(situations: Situations) -> tuple[NDArray[Any], ...]:
    """Each distinct lead and number of unseen tiles, with its games and its wins."""
    leads = 2 * _LARGEST_LEAD + 1
    lead_index = np.clip(situations.lead, -_LARGEST_LEAD, _LARGEST_LEAD) + _LARGEST_LEAD
    keys, group = np.unique(situations.unseen * leads + lead_index, return_inverse=True)
    unseen, lead_index = np.divmod(keys, leads)
    games, wins = np.bincount(group), np.bincount(group, weights=situations.won)
    return lead_index - _LARGEST_LEAD, unseen, games, wins


def calibration_error(strategy: Strategy, situations: Situations) -> float:
    """Find the largest gap between forecast and outcome, in percentage points.

    The turns are put into equal groups by their forecast, and each group's mean gap is taken.
    """
    forecast = strategy.chance(situations.lead, situations.unseen)
    errors = forecast - situations.won
    groups = np.array_split(np.argsort(forecast, kind="stable"), _CALIBRATION_GROUPS)
    return max(100 * abs(float(errors[group].mean())) for group in groups if len(group))


def fit_lanes(batches: Iterable[Any]) -> Floats:
    """Fit `Strategy.lanes` to arrays of `LaneSample` records, by least squares."""
    size = LANE_CELLS + _CONTROLS
    products, gains = np.zeros((size, size), np.int64), np.zeros(size, np.int64)
    for samples in batches:
        columns = [samples["cells"], samples["move"]["score"], samples["tiles"], samples["gain"]]
        by_board = np.column_stack(columns).reshape(-1, RIVALS, size + 1)
        # Each move less the mean of its board, times RIVALS so that the sums stay whole numbers.
        gaps = (RIVALS * by_board - by_board.sum(axis=1, keepdims=True)).reshape(-1, size + 1)
        features, gain = gaps[:, :size], gaps[:, size]
        products += features.T @ features
        gains += features.T @ gain
    shrink = _SHRINK_LANES * RIVALS**2 * np.eye(size)
    costs = np.linalg.solve(products + shrink, -gains / POINT)[:LANE_CELLS]
    return np.round(costs, 1).reshape(-1, LANE_COLUMNS) + 0.0  # The sum turns -0.0 into 0.0.


def plain_late() -> Floats:
    """Give the `Strategy.late` that values leaves as a strategy without late weights does.

    A leave has its usual value while the bag has tiles, and then costs twice its points plus ten.
    """
    late = np.zeros((LATE_ROWS, LATE_TERMS))
    late[:BAG_EMPTIED, ONE], late[:BAG_EMPTIED, POINTS_KEPT] = -10, -2
    late[BAG_EMPTIED:, LEAVE] = 1
    return late


def fit_late(batches: Iterable[Any]) -> Floats:
    """Fit each row of `Strategy.late` to arrays of `LateSample` records, by least squares."""
    samples = np.concatenate(list(batches))
    rows, terms, gains = samples["row"], samples["terms"], samples["gain"].astype(float)
    # Any play hands over the turn. Equity leaves out what that costs, so the rows must too.
    is_earlier = rows >= LATE_ROWS
    if is_earlier.any():
        gains[rows >= BAG_EMPTIED] -= (gains - terms[:, LEAVE])[is_earlier].mean()
    late = plain_late()
    for row, weights in enumerate(late):
        features, gain = terms[rows == row], gains[rows == row]
        products = features.T @ features + _SHRINK_LATE * np.eye(LATE_TERMS)
        late[row] += np.linalg.solve(products, features.T @ (gain - features @ weights))
    return np.round(late, 2) + 0.0
