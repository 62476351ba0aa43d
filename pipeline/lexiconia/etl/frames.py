"""The frames that pass between the stages. Every row keeps the place that it came from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import pandas as pd

from lexiconia.etl.words.dictionary import Compiled, Dictionary
from lexiconia.files.folders import GAMES, LANGUAGES, RELEASES, STRATEGY, WORDS

if TYPE_CHECKING:
    Column = pd.Series[Any]
else:
    Column = pd.Series  # It takes no type argument at run time.


class Kind(StrEnum):
    """What an input is. Each kind has a JSON Schema of its name in schemas/."""

    TABLE = "table"
    GAME = "game"
    STRATEGY = "strategy"
    WORDS = "words"  # The edits of a dictionary, which do not go into the frames.


FOLDER_OF_KIND = {Kind.TABLE: LANGUAGES, Kind.GAME: GAMES, Kind.STRATEGY: STRATEGY}
"""Where each kind is kept, both among the inputs and among the artifacts."""

RELEASED_KINDS = {Kind.TABLE: LANGUAGES, Kind.GAME: GAMES, Kind.WORDS: WORDS}
"""The kinds that are released, each with its folder."""

REMOVED = "removed"
"""What stands for the fingerprint in the release that records a removal."""


class Version(NamedTuple):
    """One state of a language, game or dictionary."""

    kind: Kind
    name: str
    fingerprint: str

    @property
    def title(self) -> str:
        """How a message names it: `en`, or `the dictionary of en`."""
        return f"the dictionary of {self.name}" if self.kind == Kind.WORDS else self.name


@dataclass(frozen=True)
class Release:
    """A file under `releases` in a data folder. Those of each name are numbered from 1."""

    kind: Kind
    name: str
    number: int
    document: dict[str, Any]
    data: Path

    @property
    def fingerprint(self) -> str:
        """What identifies the version."""
        return str(self.document["fingerprint"])

    @property
    def version(self) -> Version:
        """The version that it freezes, or that it drops."""
        return Version(self.kind, self.name, self.fingerprint)

    @property
    def is_removal(self) -> bool:
        """Whether it records that the language, game or dictionary is no longer current."""
        return self.fingerprint == REMOVED

    @property
    def is_drop(self) -> bool:
        """Whether it retires the earlier releases of its version."""
        return bool(self.document.get("dropped"))

    @property
    def path(self) -> Path:
        """Where it is kept."""
        label = f"dropped-{self.fingerprint}" if self.is_drop else self.fingerprint
        folder = self.data / RELEASES / RELEASED_KINDS[self.kind] / self.name
        return folder / f"{self.number:03}-{label}.json"


@dataclass(frozen=True)
class Extracted:
    """What the files say, all still text: the result of extract."""

    inputs: pd.DataFrame
    """A row for each table, game or strategy: kind, name, place, the keys `stated` in it, and
    whether it could be read `whole`."""

    groups: pd.DataFrame
    """A row for each score with its letters: language, score_text, score_place, the lists
    letter and place, which have an item for each letter, and whether it `stands_apart`."""

    settings: pd.DataFrame
    """A row for every other value: kind, name, key, item, value, place, item_place, and whether it
    is `inherited`."""

    unread: pd.DataFrame
    """A row for each `text` of a table that is no part of its rows or settings. A cell of an unread
    column also has that column's `heading`, and the letter that it stands `beside`."""

    releases: tuple[Release, ...] = ()
    dictionaries: tuple[Dictionary, ...] = ()


@dataclass(frozen=True)
class Tidy:
    """What is to be published, typed and in a fixed order: the result of transform."""

    letters: pd.DataFrame
    """A row for each tile: language, letter, score, count, rank, vowel, case and place."""

    documents: pd.DataFrame
    """A row for each input: kind, name and its published `document`."""

    releases: tuple[Release, ...] = ()
    dictionaries: tuple[Dictionary, ...] = ()
    compiled: tuple[Compiled, ...] = ()
    """The dictionaries, once a build has compiled them. Checking alone does not."""

    released_words: Mapping[str, bytes] = field(default_factory=dict)
    """The files of the released dictionaries, by their paths under `releases/words`."""

    def documents_of(self, kind: Kind) -> dict[str, Any]:
        """The published documents of one kind, by name."""
        return lookup(self.documents[self.documents["kind"] == kind], "name", "document")

    def compiled_words(self, tag: str) -> Compiled:
        """The compiled dictionary of a language that has one."""
        return next(words for words in self.compiled if words.document["tag"] == tag)

    def versions(self) -> dict[Version, Any]:
        """The current version of each language, game and compiled dictionary, with its document."""
        by_kind = {kind: self.documents_of(kind) for kind in (Kind.TABLE, Kind.GAME)}
        by_kind[Kind.WORDS] = {words.document["tag"]: words.document for words in self.compiled}
        return {
            Version(kind, name, document["fingerprint"]): document
            for kind, documents in by_kind.items()
            for name, document in documents.items()
        }


def frame(rows: Iterable[Sequence[Any]], columns: Sequence[str]) -> pd.DataFrame:
    """A frame of plain Python objects, so that pandas infers and converts nothing."""
    names = pd.Index(list(columns), dtype=object)  # As Arrow strings they would slow each step.
    return pd.DataFrame(list(rows), columns=names, dtype=object)


def column(values: Iterable[Any], like: pd.DataFrame | Column) -> Column:
    """A column of plain Python objects, with a value for each row of `like`."""
    return pd.Series(list(values), index=like.index, dtype=object)


def tuples(rows: pd.DataFrame, *columns: str) -> Iterable[tuple[Any, ...]]:
    """The values of these columns, row by row. It is many times faster than `itertuples`."""
    return zip(*(rows[name].tolist() for name in columns), strict=True)


def lookup(rows: pd.DataFrame, key: str, value: str) -> dict[Any, Any]:
    """One column as a dictionary, with another for its keys."""
    return dict(tuples(rows, key, value))


def by_language(rows: pd.DataFrame, key: str, value: str) -> dict[str, dict[Any, Any]]:
    """A `lookup` for each language that has rows. If a key is repeated, its first row wins."""
    found: dict[str, dict[Any, Any]] = {}
    for language, row_key, row_value in tuples(rows, "language", key, value):
        found.setdefault(language, {}).setdefault(row_key, row_value)
    return found
