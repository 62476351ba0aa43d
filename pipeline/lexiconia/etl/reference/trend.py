"""Whether a table's numbers rise or fall with how common its letters are.

Scores fall and counts rise, so this tells the two apart.
"""

import math
from collections.abc import Mapping
from statistics import StatisticsError, correlation
from typing import NamedTuple

from lexiconia.etl.reference.alphabets import commonness

_FEWEST_LETTERS = 4
_STRONG = 0.5
_NEARLY_PERFECT = 0.999  # A perfect correlation has no finite z.
# Fisher's z for a correlation that chance gives to about one table in two hundred.
_BEYOND_CHANCE = 2.6


class Trend(NamedTuple):
    """The correlation of numbers with commonness, and how many letters it rests on."""

    correlation: float
    letters: int

    @property
    def is_certain(self) -> bool:
        """Whether it is strong, and no accident of a few letters."""
        strength = min(abs(self.correlation), _NEARLY_PERFECT)
        if strength < _STRONG:
            return False
        fishers_z = math.atanh(strength) * math.sqrt(self.letters - 3)
        return fishers_z > _BEYOND_CHANCE


def trend(numbers: Mapping[str, int], tag: str) -> Trend:
    """The trend of a number for each lower-case tile; it is flat where too little is known."""
    shares = commonness(tag)
    tiles = [tile for tile in numbers if tile in shares]
    if len(tiles) < _FEWEST_LETTERS:
        return Trend(0, len(tiles))
    try:
        found = correlation([numbers[tile] for tile in tiles], [shares[tile] for tile in tiles])
    except StatisticsError:  # All the numbers are the same.
        found = 0
    return Trend(found, len(tiles))
