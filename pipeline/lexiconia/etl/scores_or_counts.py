"""Whether a table's numbers can be scores, or are more likely its counts or its totals.

Validation asks this of every table. A sheet that can be read in two ways is asked once for each.
"""

import math
from collections.abc import Mapping
from statistics import StatisticsError, correlation
from typing import NamedTuple

from lexiconia.errors import quote
from lexiconia.etl.reference.alphabets import commonness

_FEWEST_LETTERS = 4
_STRONG = 0.5  # A correlation that tells, if it rests on enough letters.
_VERY_STRONG = 0.8  # One that raises a doubt even if it rests on few.
# Fisher's z for a correlation that chance gives to about one table in two hundred.
_BEYOND_CHANCE = 2.6
_FEWEST_MULTIPLES = 5  # With fewer letters of a count above 1, their scores may divide by chance.


class Objection(NamedTuple):
    """Why some numbers are not scores, and how to mend the table."""

    message: str
    hint: str
    is_certain: bool = True


def objection_to(
    scores: Mapping[str, int], counts: Mapping[str, int], tag: str
) -> Objection | None:
    """What speaks against these scores of lower-case tiles, if anything does."""
    remainders = [scores[x] % count for x, count in counts.items() if count > 1 and x in scores]
    if len(remainders) >= _FEWEST_MULTIPLES and not any(remainders):
        message = "every score is a multiple of its letter's count, so these look like totals"
        return Objection(message, "give the points of a single tile")

    # Scores fall as letters get commoner, and counts rise.
    shares = commonness(tag)
    tiles = [tile for tile in scores if tile in shares]
    rise = _correlation([scores[tile] for tile in tiles], [shares[tile] for tile in tiles])
    is_certain = rise >= _STRONG and rise > math.tanh(_BEYOND_CHANCE / math.sqrt(len(tiles) - 3))
    if not is_certain and rise <= _VERY_STRONG:
        return None
    commonest = max(tiles, key=shares.__getitem__)
    message = (
        f"the commonest letters have the highest scores ({quote(commonest)} is worth "
        f"{scores[commonest]}), so these numbers look like tile counts"
    )
    hint = "give the points of each letter; counts go under 'counts', or in a column 'count'"
    return Objection(message, hint, is_certain)


def _correlation(numbers: list[int], shares: list[float]) -> float:
    try:
        return correlation(numbers, shares) if len(numbers) >= _FEWEST_LETTERS else 0
    except StatisticsError:  # All the numbers are the same.
        return 0
