"""Letter values for word games: `load` a published language, or `transform` a grouped table.

Only the names in `__all__` are public. Importing this package loads the standard library alone.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from lexiconia.scoring.errors import (
    ArtifactError,
    LexiconiaError,
    NoTileError,
    TableError,
    UnknownLanguageError,
)
from lexiconia.scoring.language import Language
from lexiconia.scoring.loading import languages, load

__all__ = [
    "ArtifactError",
    "Language",
    "LexiconiaError",
    "NoTileError",
    "TableError",
    "UnknownLanguageError",
    "languages",
    "load",
    "transform",
]


def transform(
    table: Mapping[Any, Iterable[str]] | Mapping[str, Any], language: str | None = None
) -> dict[str, int]:
    """Turn letters grouped by score into a one-to-one, lower-case map, as the build does.

    >>> transform({1: ["A", "E"], 2: ["D"]})
    {'a': 1, 'd': 2, 'e': 1}
    >>> transform({1: ["İ"], 2: ["I"]}, "tr")
    {'i': 1, 'ı': 2}

    Raises TableError, listing every fault, where the build would refuse the table.
    """
    from lexiconia.etl.build import letter_map_of_mapping

    return letter_map_of_mapping(table, language)
