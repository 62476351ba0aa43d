"""Scores and counts from how much each tile is used. docs/deriving.md explains the method."""

import csv
import heapq
import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lexiconia.errors import LexiconiaError

CALIBRATION = Path(__file__).with_name("calibration.csv")
USUAL_TOP_SCORE = 10
_LEAST_SHARE = 3e-4  # No edition tells rarer letters apart.
_BANDWIDTH = 0.24  # In standard deviations of each feature.


@dataclass(frozen=True)
class Proposal:
    """For one tile. `frequency` is its share of all use."""

    tile: str
    score: int
    count: int
    frequency: float


def propose(
    shares: Mapping[str, float], tag: str, letters_in_bag: int, top_score: int
) -> list[Proposal]:
    """The commonest tile first."""
    tiles = sorted(shares, key=lambda tile: (-shares[tile], tile))
    ordered = np.array([shares[tile] for tile in tiles])
    scale = (top_score - 1) / (USUAL_TOP_SCORE - 1)
    scores = [1 + math.floor((score - 1) * scale + 0.5) for score in _scores(ordered, tag)]
    rows = zip(tiles, scores, _counts(ordered, letters_in_bag), ordered.tolist(), strict=True)
    return [Proposal(*row) for row in rows]


def _scores(shares: NDArray[np.float64], tag: str) -> list[int]:
    """The median score of the tiles most like each, in the editions of other languages."""
    editions: dict[str, list[tuple[float, int]]] = {}
    with CALIBRATION.open(encoding="utf-8") as file:
        for row in csv.DictReader(line for line in file if not line.startswith("#")):
            if row["language"] != tag.partition("-")[0]:
                editions.setdefault(row["language"], []).append(
                    (float(row["share"]), int(row["score"]))
                )
    known = [np.array(rows) for rows in editions.values()]
    features = np.vstack([_features(rows[:, 0]) for rows in known])
    scores = np.concatenate([rows[:, 1] for rows in known])

    offsets = (_features(shares)[:, None] - features) / (features.std(axis=0) * _BANDWIDTH)
    distances = (offsets**2).sum(axis=2)
    likeness = np.exp((distances.min(axis=1, keepdims=True) - distances) / 2)
    choices = np.arange(1, USUAL_TOP_SCORE + 1)
    medians = choices[(likeness @ np.abs(scores[:, None] - choices)).argmin(axis=1)]
    return list(map(int, np.maximum.accumulate(medians)))  # A rarer tile is never worth less.


def _features(shares: NDArray[np.float64]) -> NDArray[np.float64]:
    """How common each tile is beside an even share, and its rank as a fraction of the alphabet."""
    commonness = np.log(np.maximum(shares, _LEAST_SHARE) * len(shares))
    commoner = (shares[:, None] < shares).sum(axis=1) + (shares[:, None] == shares).sum(axis=1) / 2
    return np.column_stack([commonness, commoner / len(shares)])


def _counts(shares: NDArray[np.float64], size: int) -> list[int]:
    """Huntington-Hill apportionment: one each, then one at a time to whichever is owed most."""
    if size < len(shares):
        raise LexiconiaError(
            f"a bag with room for {size} letters cannot hold all {len(shares)}; raise --bag"
        )
    counts = [1] * len(shares)
    claims = [(-share / math.sqrt(2), index) for index, share in enumerate(shares)]
    for _ in range(size - len(shares)):
        index = claims[0][1]
        counts[index] += 1
        heapq.heapreplace(
            claims, (-shares[index] / math.sqrt(counts[index] * (counts[index] + 1)), index)
        )
    return counts
