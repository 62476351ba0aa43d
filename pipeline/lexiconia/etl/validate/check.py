"""What a check is: a test of rows, together with what to say of each row that fails it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from inspect import Parameter, Signature, get_annotations
from typing import Any, TypeVar

import pandas as pd
import pandera.pandas as pa
from pandera.api.extensions import register_check_method

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, Diagnostic, Place, Severity
from lexiconia.etl.frames import Column

Row = dict[Hashable, Any]  # A missing value is None.


@dataclass(frozen=True)
class Failure:
    """A row that failed a check, with what a message may need to know.

    A column `x` may come with `x_text`, its value as it was written, and `x_place`.
    """

    row: Row
    peers: list[Row]  # The rows of the same language or game, this one among them.
    column: pa.Column | None  # None if the check is on whole rows.

    @property
    def column_name(self) -> str:
        """The column that failed. For a check on whole rows, it is the letter's."""
        return str(self.column.name) if self.column else "letter"

    @property
    def text(self) -> str:
        """The value that failed, as it was written."""
        name = self.column_name
        return str(self.row.get(f"{name}_text", self.row.get(name, "")))

    @property
    def letter(self) -> str:
        """The row's letter, as it was written."""
        return str(self.row["letter"])

    @property
    def key(self) -> str:
        """What the author calls the value: the key that it stands under, or else its column."""
        return str(self.row.get("key", self.column_name))

    @property
    def subject(self) -> str:
        """The key, and the item where the value stands in a mapping: `counts for 'A'`."""
        item = self.row.get("item")
        return f"{self.key} for {quote(item)}" if item else self.key

    def first_alike(self, *columns: str) -> Row:
        """The first of the peers that has this row's values in these columns. It may be the row."""
        row = self.row
        return next(peer for peer in self.peers if all(peer[name] == row[name] for name in columns))

    def error(self, code: Code, message: str, hint: str, other: Place | None = None) -> Diagnostic:
        """An error at the value that failed."""
        return self._diagnostic(Severity.ERROR, code, message, hint, other)

    def warning(
        self, code: Code, message: str, hint: str, other: Place | None = None
    ) -> Diagnostic:
        """A warning at the value that failed."""
        return self._diagnostic(Severity.WARNING, code, message, hint, other)

    def note(self, code: Code, message: str, hint: str) -> Diagnostic:
        """A note at the value that failed."""
        return self._diagnostic(Severity.NOTE, code, message, hint, None)

    def _diagnostic(
        self, severity: Severity, code: Code, message: str, hint: str, other: Place | None
    ) -> Diagnostic:
        place = self.row.get(f"{self.column_name}_place") or self.row["place"]
        table = self.row.get("language") or self.row["name"]
        return Diagnostic(severity, code, place, message, hint, len(self.text), other, table)


class Check(ABC):
    """A rule that pandera has no check for. Its fields are the arguments that a schema gives it."""

    def __init__(self, **arguments: object) -> None:
        vars(self).update(arguments)

    @abstractmethod
    def passes(self, values: Any, /) -> Iterable[object]:
        """A verdict for each value of a column, or for each row of a frame."""

    @abstractmethod
    def explain(self, failure: Failure) -> Diagnostic | None:
        """The diagnostic for a row that fails, or None if that of another row covers it."""


# The checks that schemas can name.
CHECKS: dict[str, type[Check]] = {}

# What to say when one of pandera's own constraints fails, by the schema and the constraint.
Explanation = Callable[[Failure], Diagnostic | None]
EXPLANATIONS: dict[tuple[str, str], Explanation] = {}

_CheckType = TypeVar("_CheckType", bound=type[Check])


def check(name: str) -> Callable[[_CheckType], _CheckType]:
    """Let the schemas call a Check by this name."""

    def register(kind: _CheckType) -> _CheckType:
        CHECKS[name] = kind

        def run(values: pd.DataFrame | Column, **arguments: Any) -> Column:
            verdicts = kind(**arguments).passes(values)
            return pd.Series([bool(verdict) for verdict in verdicts], values.index, dtype=bool)

        run.__name__ = name
        arguments = list(get_annotations(kind))
        _declare_arguments(run, arguments)
        register_check_method(run, statistics=arguments)
        return kind

    return register


def explains(schema: str, constraint: str) -> Callable[[Explanation], Explanation]:
    """Word the failures of `unique` or `not_nullable` in one schema, where they have a meaning."""

    def register(explanation: Explanation) -> Explanation:
        EXPLANATIONS[schema, constraint] = explanation
        return explanation

    return register


def each_distinct(values: Column, passes: Callable[[Any], object]) -> list[object]:
    """A verdict for each value, worked out once for each distinct one."""
    verdicts = {value: passes(value) for value in set(values.tolist())}
    return [verdicts[value] for value in values.tolist()]


def _declare_arguments(function: Any, names: list[str]) -> None:
    """pandera looks for a check's arguments in its signature."""
    function.__signature__ = Signature([Parameter(name, Parameter.KEYWORD_ONLY) for name in names])
