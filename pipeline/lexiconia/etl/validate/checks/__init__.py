"""The checks, by topic, each with its message and severity. Importing them registers them."""

from lexiconia.etl.validate.checks import (
    bags,
    doubtful_tiles,
    games,
    languages,
    names,
    scores,
    spelling,
    strategies,
    tiles,
    values,
)

__all__ = [
    "bags",
    "doubtful_tiles",
    "games",
    "languages",
    "names",
    "scores",
    "spelling",
    "strategies",
    "tiles",
    "values",
]
