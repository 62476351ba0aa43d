"""The frames that pass between the stages. Every row keeps its file, line and column."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from lexiconia.etl.diagnostics import Place


@dataclass(frozen=True)
class Written:
    """What the files say, all still text: extract's result and the input of validate."""

    inputs: pd.DataFrame  # A row for each language, game or strategy: kind, name, whole.
    letters: pd.DataFrame  # A row for each letter: language, letter, score.
    settings: pd.DataFrame  # A row for every other value: kind, name, key, item, value.


@dataclass(frozen=True)
class Tidy:
    """Typed, lower-case and in a fixed order: transform's result and the input of publish."""

    letters: pd.DataFrame  # A row for each tile: language, letter, score, count, rank, vowel.
    documents: pd.DataFrame  # A row for each input: kind, name, and its settings as `document`.


def frame(rows: Iterable[Sequence[Any]], columns: Sequence[str]) -> pd.DataFrame:
    """Plain Python objects in every column, so that pandas infers and converts nothing."""
    return pd.DataFrame(list(rows), columns=list(columns), dtype=object)


def column(values: Iterable[Any], like: pd.DataFrame) -> "pd.Series[Any]":
    return pd.Series(list(values), index=like.index, dtype=object)


def tuples(rows: pd.DataFrame, *columns: str) -> Iterable[tuple[Any, ...]]:
    return zip(*(rows[name].tolist() for name in columns), strict=True)


def place_of(row: Any, field: str = "") -> Place:
    """Where a row stands, or one of its fields if that has a place of its own."""
    prefix = f"{field}_" if f"{field}_line" in row else ""
    return Place(row["file"], int(row[f"{prefix}line"]), int(row[f"{prefix}column"]))
