"""Scores and counts from how much each tile is used. docs/deriving.md explains the method.

`plan_for` chooses the size of the bag and the top score, and `propose` fills in the values. Scores
are learnt from the real editions in calibration.csv.
"""

import csv
import heapq
import math
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lexiconia.engine.limits import MAX_BLANKS
from lexiconia.errors import LexiconiaError
from lexiconia.scoring.bag import full_bag
from lexiconia.scoring.language import Language
from lexiconia.spelling import tags

CALIBRATION = Path(__file__).with_name("calibration.csv")
_USUAL_TOP_SCORE = 10
_LEAST_SHARE = 3e-4  # Rarer letters count as this rare, since editions score them all alike.
_BANDWIDTH = 0.24  # In standard deviations of each feature.

_USUAL_SIZE, _USUAL_BLANKS = 100, 2
_ROOM_FOR_EACH_TILE = 2  # In the bag of an alphabet too large for the usual one.

# An alphabet is crowded if it has many letters, or many rare ones. Each needs a tile, and racks
# would fill up with dear tiles that make no word together. So it gets a larger bag, and leaves its
# rarest letters to the blanks.
_MANY_LETTERS = 45  # Lao has as many, and the Indic alphabets a few more.
_RARE = 2.5e-3  # Of all use: a quarter of a tile in the usual bag.
_MANY_RARE = 7  # English has four such letters.
# Tamil's edition has 212 tiles, Thai's leaves eight letters to its blanks, and both end at 8.
_CROWDED_SIZE, _CROWDED_TOP_SCORE = 200, 8
_CROWDED_BLANKS = 0.03  # Of the bag. More than the usual 2 %, since they have more to do.
# A letter whose share of a crowded bag is less than this part of a tile gets none. A smaller
# alphabet makes longer words, so it can afford more of its rare letters.
_LEAST_OWED, _LEAST_OWED_AMONG_MANY = 0.1, 0.25

BIAS = Path(__file__).with_name("dictionary_bias.csv")
_DOUBT = 3  # Shrinks a tile's mean bias towards 0, as if so many more languages had none.


@dataclass(frozen=True)
class Proposal:
    """The score and count proposed for one tile. `frequency` is its share of all use."""

    tile: str
    score: int
    count: int
    frequency: float


def propose(
    shares: Mapping[str, float],
    tag: str,
    letters_in_bag: int,
    top_score: int,
    left_to_blanks: Collection[str] = (),
) -> list[Proposal]:
    """Propose values for tiles with these shares of use. The commonest tile comes first.

    Those `left_to_blanks` get the top score and a count of 0, and the scale spans the others.
    """
    tiles = sorted(shares, key=lambda tile: (-shares[tile], tile))
    dealt = [tile for tile in tiles if tile not in left_to_blanks]
    ordered = np.array([shares[tile] for tile in dealt])
    scores = [stretched(score, _USUAL_TOP_SCORE, top_score) for score in _scores(ordered, tag)]
    score_of = dict(zip(dealt, scores, strict=True))
    count_of = dict(zip(dealt, _counts(ordered, letters_in_bag), strict=True))
    return [
        Proposal(tile, score_of.get(tile, top_score), count_of.get(tile, 0), shares[tile])
        for tile in tiles
    ]


def stretched(score: int, top_before: int, top_score: int) -> int:
    """A score on the scale from 1 to `top_score`, in place of another. Halves are rounded up."""
    scale = (top_score - 1) / (top_before - 1)
    return 1 + math.floor((score - 1) * scale + 0.5)


def _scores(shares: NDArray[np.float64], tag: str) -> list[int]:
    """Give each tile the median score of similarly common tiles in other languages' editions."""
    known_features, known_scores = _calibration(leaving_out=tag)
    spread = known_features.std(axis=0) * _BANDWIDTH
    offsets = (_features(shares)[:, None] - known_features) / spread
    distances = (offsets**2).sum(axis=2)
    # A Gaussian kernel, scaled so that the nearest tile weighs 1 and no row is all zeros.
    likeness = np.exp((distances.min(axis=1, keepdims=True) - distances) / 2)
    # The weighted median is the choice with the least weighted error.
    choices = np.arange(1, _USUAL_TOP_SCORE + 1)
    errors = likeness @ np.abs(known_scores[:, None] - choices)
    medians = choices[errors.argmin(axis=1)]
    return list(map(int, np.maximum.accumulate(medians)))  # A rarer tile is never worth less.


def _calibration(leaving_out: str) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The features and the score of each tile of each real edition but one language's."""
    shares_by_language: dict[str, list[float]] = defaultdict(list)
    scores_by_language: dict[str, list[float]] = defaultdict(list)
    for row in _rows_of_other_languages(CALIBRATION, leaving_out):
        shares_by_language[row["language"]].append(float(row["share"]))
        scores_by_language[row["language"]].append(float(row["score"]))
    features = np.vstack([_features(np.array(shares)) for shares in shares_by_language.values()])
    return features, np.concatenate(list(scores_by_language.values()))


def _features(shares: NDArray[np.float64]) -> NDArray[np.float64]:
    """Each tile's use relative to the average tile, and its rank as a fraction of the alphabet."""
    commonness = np.log(np.maximum(shares, _LEAST_SHARE) * len(shares))
    commoner = (shares[:, None] < shares).sum(axis=1)
    tied = (shares[:, None] == shares).sum(axis=1)
    return np.column_stack([commonness, (commoner + tied / 2) / len(shares)])


def _counts(shares: NDArray[np.float64], size: int) -> list[int]:
    """Huntington-Hill apportionment: one each, then one at a time to whichever is owed most."""
    if size < len(shares):
        raise LexiconiaError(
            f"a bag with room for {size} letters cannot hold all {len(shares)}; raise --bag"
        )
    counts = [1] * len(shares)

    def claim(index: int) -> tuple[float, int]:
        owed = shares[index] / math.sqrt(counts[index] * (counts[index] + 1))
        return -owed, index  # A heap gives its least item first.

    claims = sorted(map(claim, range(len(shares))))
    for _ in range(size - len(shares)):
        _, index = heapq.heappop(claims)
        counts[index] += 1
        heapq.heappush(claims, claim(index))
    return counts


@dataclass(frozen=True)
class Plan:
    """The bag's size with its blanks, and the most that a tile may be worth."""

    size: int
    blanks: int
    top_score: int
    left_to_blanks: list[str]  # Letters with a score, and a count of 0.


def plan_for(
    shares: Mapping[str, float],
    current: Language | None,
    bag_size: int | None,
    blanks: int | None,
    top_score: int | None,
) -> Plan:
    """The bag and scale for tiles with these shares of use. None asks for the default."""
    usual_size, usual_blanks = max(_USUAL_SIZE, _room_for(len(shares))), _USUAL_BLANKS
    usual_top_score = _USUAL_TOP_SCORE
    may_go_without: list[str] = []
    least_owed = _LEAST_OWED_AMONG_MANY if len(shares) >= _MANY_LETTERS else _LEAST_OWED
    if current and current.has_bag:
        usual_size, usual_blanks = full_bag(current).total(), current.blanks
        # A letter that the table leaves to the blanks stays so, unless it is owed a whole tile.
        may_go_without = [tile for tile, count in (current.counts or {}).items() if not count]
        least_owed = 1
        if current.document["derived"] and _is_crowded(shares):
            usual_top_score = max(current.letters.values())
    elif not current and _is_crowded(shares):
        usual_size, usual_top_score = max(usual_size, _CROWDED_SIZE), _CROWDED_TOP_SCORE
        usual_blanks = min(round(_CROWDED_BLANKS * (bag_size or usual_size)), MAX_BLANKS)
        may_go_without = list(shares)

    size = bag_size or usual_size
    blanks = usual_blanks if blanks is None else blanks
    letters_in_bag = size - blanks
    # Without a blank they could never be played, and a bag too small for them all is an error.
    if not blanks or letters_in_bag < len(shares):
        may_go_without = []
    left = [tile for tile in may_go_without if shares[tile] * letters_in_bag < least_owed]
    return Plan(size, blanks, top_score or usual_top_score, left)


def _is_crowded(shares: Mapping[str, float]) -> bool:
    rare = sum(share < _RARE for share in shares.values())
    return len(shares) >= _MANY_LETTERS or rare >= _MANY_RARE


def _room_for(kinds: int) -> int:
    return 10 * math.ceil(_ROOM_FOR_EACH_TILE * kinds / 10)  # A round number.


def as_in_text(shares: Mapping[str, float], tag: str) -> dict[str, float]:
    """Correct a dictionary's letter shares to those that running text would probably have.

    Common words have more of d and n than a dictionary shows, and less of b. The correction is the
    mean bias of other languages in dictionary_bias.csv.
    """
    biases: dict[str, list[float]] = defaultdict(list)
    for row in _rows_of_other_languages(BIAS, tag):
        biases[row["tile"]].append(float(row["bias"]))
    corrected = {
        tile: share * math.exp(sum(biases[tile]) / (len(biases[tile]) + _DOUBT))
        for tile, share in shares.items()
    }
    total = sum(corrected.values())
    return {tile: share / total for tile, share in corrected.items()}


def _rows_of_other_languages(path: Path, tag: str) -> list[dict[str, str]]:
    """The rows of a calibration file, without this language's: it must not predict itself."""
    language = tags.primary(tag)
    with path.open(encoding="utf-8") as file:
        rows = csv.DictReader(line for line in file if not line.startswith("#"))
        return [row for row in rows if row["language"] != language]
