"""Reading one file, whatever its format, into drafts that each have a name."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from lexiconia.etl.diagnostics import Diagnostic, Place, Report, UnreadableError
from lexiconia.etl.extract import engine_alphabets, opening
from lexiconia.etl.extract.choosing import choose_tables
from lexiconia.etl.extract.discovery import File
from lexiconia.etl.extract.draft import Draft, Label
from lexiconia.etl.extract.headings import language_of_sheet
from lexiconia.etl.extract.nodes import Node, Row, Text, texts_in
from lexiconia.etl.extract.parsers import text as text_parser
from lexiconia.etl.extract.parsers import workbook, yaml_json
from lexiconia.etl.extract.reading import Reading
from lexiconia.etl.extract.sheets.tables import read_sheet
from lexiconia.etl.extract.trees.settings import read_settings
from lexiconia.etl.extract.trees.tables import read_tables
from lexiconia.etl.frames import Kind
from lexiconia.etl.keys import shape_of

_STARTS_AS_JSON = re.compile(r'\s*(\{\s*"|\[\s*[{\[])')


@dataclass
class Contents:
    """What a file holds. A file that could not be read has no drafts, and an error."""

    report: Report = field(default_factory=Report)
    drafts: list[tuple[str, Draft]] = field(default_factory=list)

    @property
    def has_errors(self) -> bool:
        """Whether the file, or any of its drafts, has an error."""
        return any(diagnostic.is_error for diagnostic in self.diagnostics)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """Those of the file, and those of each draft marked with its name."""
        own = (
            replace(d, table=name) for name, draft in self.drafts for d in draft.report.diagnostics
        )
        return [*self.report.diagnostics, *own]

    def tell(self, report: Report) -> None:
        """Add the diagnostics to the report of the run, with the lines that they point into."""
        report.sources.update(self.report.sources)
        report.diagnostics.extend(self.diagnostics)


def read_file(path: Path, kind: Kind, name: str, language: str | None) -> Contents:
    """Read a file. What states no language gets `name`; with a `language`, no other is taken."""
    file = str(path)

    def read(report: Report) -> Reading:
        content = opening.read_bytes(path)
        if kind == Kind.TABLE and opening.is_workbook(content):
            return _read_workbook(workbook.parse(content, file, report), file, language, report)
        text = opening.decode(content, file, language if kind == Kind.TABLE else None, report)
        reading = Reading(file, language, text.split("\n"))
        report.sources[file, ""] = reading.lines
        if kind != Kind.TABLE or File(path).is_tree or _STARTS_AS_JSON.match(text):
            _read_tree(yaml_json.parse(text, file), kind, reading)
        elif not engine_alphabets.read_alphabet(reading):
            rows = text_parser.parse(reading.lines, file)
            reading.ledger.enter(cell for row in rows for cell in row)
            read_sheet(rows, reading, label=None)
        return reading

    return _contents(read, kind, name)


def read_mapping(table: Mapping[Any, Any], name: str, language: str | None) -> Contents:
    """Read a table that is given as Python values."""

    def read(_: Report) -> Reading:
        reading = Reading("<table>", language, lines=[])
        _read_tree(yaml_json.from_python(table, Place(reading.file)), Kind.TABLE, reading)
        return reading

    return _contents(read, Kind.TABLE, name)


def _contents(read: Callable[[Report], Reading], kind: Kind, name: str) -> Contents:
    """Every file goes through here, so every file's account is closed."""
    contents = Contents()
    try:
        reading = read(contents.report)
        if kind == Kind.TABLE:
            contents.drafts = choose_tables(reading, name, contents.report)
        else:
            contents.drafts = [(name, reading.draft())]
    except UnreadableError as error:
        contents.report.diagnostics.append(error.diagnostic)
        return contents
    if not contents.has_errors:  # After an error, what is left over is no news.
        letters = [letter for draft in reading.drafts for letter in draft.letters]
        reading.ledger.close(letters, contents.report)
    return contents


def _read_tree(root: Node, kind: Kind, reading: Reading) -> None:
    reading.ledger.enter(texts_in(root))
    if kind == Kind.TABLE:
        read_tables(root, reading)
    else:
        read_settings(root, shape_of(kind), reading.draft())


def _read_workbook(
    sheets: dict[str, list[Row]], file: str, language: str | None, report: Report
) -> Reading:
    reading = Reading(file, language, lines=[])
    for name, rows in sheets.items():
        lines = ["\t".join(" ".join(cell.value.split()) for cell in row) for row in rows]
        report.sources[file, name] = lines
        reading.ledger.enter(cell for row in rows for cell in row)
        tag = language_of_sheet(name, language)
        label = Label(tag, Text(name, Place(file, sheet=name))) if tag else None
        read_sheet(rows, reading, label, name)
    return reading
