"""The checks, by topic, each with its message and severity. Importing them registers them."""

from lexiconia.etl.validate.checks import (
    bags,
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
    "games",
    "languages",
    "names",
    "scores",
    "spelling",
    "strategies",
    "tiles",
    "values",
]
