"""Correcting a dictionary's letter shares by how dictionaries differ from text in other languages.

A dictionary cannot show which words are common, and those have more of d and n, and less of b.
"""

import math
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from lexiconia.design.derive.calibration import rows_of_other_languages

BIAS = Path(__file__).with_name("dictionary_bias.csv")
_SMOOTHING = 3e-3  # Added to both shares, since the ratio of two tiny ones says little.
_DOUBT = 3  # As if so many more languages showed no difference for the tile.


def bias_of(in_text: float, in_dictionary: float) -> float:
    """The logarithm of how much commoner a tile is in text, from its two shares."""
    return math.log((in_text + _SMOOTHING) / (in_dictionary + _SMOOTHING))


def as_in_text(shares: Mapping[str, float], tag: str) -> dict[str, float]:
    """The shares that text would probably have. The language's own bias is never used."""
    biases: dict[str, list[float]] = defaultdict(list)
    for row in rows_of_other_languages(BIAS, tag):
        biases[row["tile"]].append(float(row["bias"]))
    corrected = {
        tile: share * math.exp(sum(biases[tile]) / (len(biases[tile]) + _DOUBT))
        for tile, share in shares.items()
    }
    total = sum(corrected.values())
    return {tile: share / total for tile, share in corrected.items()}
