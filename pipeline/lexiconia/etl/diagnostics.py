"""A fault as data: its code, place, message and hint. Rendering comes last, elsewhere."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypedDict, Unpack

from lexiconia.errors import TableError, visible


class Code(StrEnum):
    """Stable names for the kinds of fault; docs/diagnostics.md explains each."""

    UNREADABLE_FILE = "unreadable-file"
    NOT_UNICODE = "not-unicode"
    UNREAD_FORMAT = "unread-format"
    SYNTAX = "syntax"
    OVER_LIMIT = "over-limit"
    NO_TABLES = "no-tables"
    BAD_NAME = "bad-name"
    TWO_TABLES = "two-tables"
    NO_LETTERS = "no-letters"
    UNKNOWN_KEY = "unknown-key"
    REPEATED_KEY = "repeated-key"
    MISSING_KEY = "missing-key"
    WRONG_SHAPE = "wrong-shape"
    UNCLEAR_COLUMNS = "unclear-columns"
    NOT_A_NUMBER = "not-a-number"
    OUT_OF_RANGE = "out-of-range"
    BAD_VALUE = "bad-value"
    LOST_LETTER = "lost-letter"
    BAD_TILE = "bad-tile"
    LONG_TILE = "long-tile"
    MIXED_SCRIPTS = "mixed-scripts"
    TWO_SCORES = "two-scores"
    UNKNOWN_LETTER = "unknown-letter"
    MISSING_COUNT = "missing-count"
    BAD_RULE = "bad-rule"
    WRONG_TOTAL = "wrong-total"
    WRONG_EXAMPLE = "wrong-example"
    UNKNOWN_PARENT = "unknown-parent"
    CIRCULAR_PARENT = "circular-parent"
    EDITED_RELEASE = "edited-release"
    SCHEMA_RULE = "schema-rule"
    MENDED_LETTER = "mended-letter"
    REPEATED_SCORE = "repeated-score"
    REPEATED_LETTER = "repeated-letter"
    TILE_OR_LETTERS = "tile-or-letters"
    ZERO_SCORE = "zero-score"
    ODD_SCORE = "odd-score"
    NOT_IN_ALPHABET = "not-in-alphabet"
    DOUBTFUL_TILE = "doubtful-tile"
    UNUSUAL_SCRIPT = "unusual-script"
    ASSUMED_COLUMN = "assumed-column"
    IGNORED_TEXT = "ignored-text"
    STALE_STRATEGY = "stale-strategy"
    UNUSED_STRATEGY = "unused-strategy"
    OTHER_LANGUAGE = "other-language"
    COUNTS_AS_SCORES = "counts-as-scores"
    UNPLAYABLE_LETTER = "unplayable-letter"
    REPLACES_SHIPPED = "replaces-shipped"
    INHERITED_LETTER = "inherited-letter"
    ASSUMED_NUMBER = "assumed-number"
    UNKNOWN_REGION = "unknown-region"
    SHARED_ALIAS = "shared-alias"
    NO_WORDS = "no-words"
    DOUBTFUL_EDIT = "doubtful-edit"
    SKIPPED_FILE = "skipped-file"


class Severity(StrEnum):
    """An error stops the build. A warning fails only `validate --strict`, and a note nothing."""

    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


class Place(NamedTuple):
    """A spot in a file. Lines and columns count from 1; in a workbook they are those of a cell."""

    file: str
    line: int = 1
    column: int = 1
    sheet: str = ""

    @classmethod
    def after(cls, text: str, file: str) -> "Place":
        """The place of the next character, in a file that begins with this text."""
        lines = text.split("\n")
        return cls(file, len(lines), len(lines[-1]) + 1)

    def __str__(self) -> str:
        return f"{visible(self.file)}:{self.line}:{self.column}"

    @property
    def cell(self) -> str:
        """The place as a spreadsheet names it, such as B3."""
        letters, rest = "", self.column
        while rest:
            rest, digit = divmod(rest - 1, 26)
            letters = chr(ord("A") + digit) + letters
        return f"{letters}{self.line}"


@dataclass(frozen=True)
class Diagnostic:
    """One fault: where it is, what is wrong, and how to mend it."""

    severity: Severity
    code: Code
    place: Place
    message: str
    hint: str
    width: int = 1  # How many characters to underline.
    other: Place | None = None  # The earlier side of a clash.
    table: str | None = field(default=None, compare=False)  # None if it is about a whole file.

    def __post_init__(self) -> None:
        # Names come from files and their names, so nothing here may steer a terminal.
        object.__setattr__(self, "message", visible(self.message))
        object.__setattr__(self, "hint", visible(self.hint))

    @property
    def is_error(self) -> bool:
        """Whether it stops the build."""
        return self.severity == Severity.ERROR

    def __str__(self) -> str:
        return f"{self.place}: {self.severity}[{self.code}]: {self.message}"


class Marking(TypedDict, total=False):
    """What a diagnostic marks beyond its place; see the fields of Diagnostic."""

    width: int
    other: Place | None
    table: str | None


@dataclass(frozen=True)
class Report:
    """The diagnostics of one run, gathered as it goes, and the text that they point into."""

    diagnostics: list[Diagnostic] = field(default_factory=list)
    # The lines of each file and sheet, for showing beside a fault. Cells are joined by tabs.
    sources: dict[tuple[str, str], list[str]] = field(default_factory=dict)

    def error(
        self, code: Code, place: Place, message: str, hint: str, **marking: Unpack[Marking]
    ) -> None:
        """Add a fault that stops the build."""
        self.diagnostics.append(Diagnostic(Severity.ERROR, code, place, message, hint, **marking))

    def warning(
        self, code: Code, place: Place, message: str, hint: str, **marking: Unpack[Marking]
    ) -> None:
        """Add a fault that fails only a strict validation."""
        self.diagnostics.append(Diagnostic(Severity.WARNING, code, place, message, hint, **marking))

    def note(
        self, code: Code, place: Place, message: str, hint: str, **marking: Unpack[Marking]
    ) -> None:
        """Add a doubt that fails nothing."""
        self.diagnostics.append(Diagnostic(Severity.NOTE, code, place, message, hint, **marking))

    @property
    def errors(self) -> list[Diagnostic]:
        """The diagnostics that stop the build, in the order in which they were added."""
        return [diagnostic for diagnostic in self.diagnostics if diagnostic.is_error]

    def count(self, severity: Severity) -> int:
        """How many diagnostics of this severity are shown."""
        return sum(diagnostic.severity == severity for diagnostic in self.in_order())

    def in_order(self) -> list[Diagnostic]:
        """The diagnostics to show: by place, without repeats, and an error hides any lesser one."""
        errors = {error.place for error in self.errors}
        kept = (d for d in dict.fromkeys(self.diagnostics) if d.is_error or d.place not in errors)
        return sorted(kept, key=lambda d: (d.place.file, d.place.sheet, d.place))

    def raise_on_errors(self) -> None:
        """Raise FaultyTablesError if any diagnostic is an error."""
        if self.errors:
            raise FaultyTablesError(self)


class FaultyTablesError(TableError):
    """The input has errors. `first` is the earliest; `report` holds them all, with the warnings."""

    def __init__(self, report: Report) -> None:
        errors = [diagnostic for diagnostic in report.in_order() if diagnostic.is_error]
        self.report = report
        self.first = errors[0]
        super().__init__("\n".join(f"{error}; {error.hint}" for error in errors))


class UnreadableError(Exception):
    """A fault after which the rest of a file cannot be understood."""

    def __init__(self, code: Code, place: Place, message: str, hint: str) -> None:
        self.diagnostic = Diagnostic(Severity.ERROR, code, place, message, hint)
