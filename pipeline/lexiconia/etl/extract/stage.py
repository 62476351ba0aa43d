"""Stage 1: files become frames of text, with letters still grouped by score."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, Place, Report, Source, UnreadableError
from lexiconia.etl.extract import discovery, engine_alphabets, opening
from lexiconia.etl.extract.discovery import Input
from lexiconia.etl.extract.draft import Draft, Group, Setting
from lexiconia.etl.extract.nodes import Text
from lexiconia.etl.extract.parsers import delimited, workbook, yaml_json
from lexiconia.etl.extract.sheets.columns import find_columns, named_roles
from lexiconia.etl.extract.sheets.rows import read_sheet, upright
from lexiconia.etl.extract.trees import read_tree
from lexiconia.etl.frames import Extracted, Kind, frame
from lexiconia.etl.keys import shape_of
from lexiconia.spelling import tags

UNDETERMINED = "und"  # BCP 47's tag for a language that is not known.


def extract(paths: Sequence[Path], report: Report) -> Extracted:
    """Read the files at these paths, and those in the folders among them."""
    inputs = discovery.find_inputs(paths, report)
    return _frames(((found, _read_input(found, report)) for found in inputs), report)


def extract_table(path: Path, language: str | None, report: Report) -> Extracted:
    """Read one table, whose file may have any name."""
    drafts = _read_input(Input(Kind.TABLE, "", (path,)), report)
    named = tags.canonical(path.stem.replace("_", "-"))
    return _one_table(drafts, language or (named if tags.is_well_formed(named) else None), report)


def extract_mapping(table: Mapping[Any, Any], language: str | None, report: Report) -> Extracted:
    """Read a table that is given as Python values."""
    file = "<table>"
    report.sources[file] = Source([], sheet="")

    def read() -> Draft:
        draft = Draft(file, report)
        read_tree(yaml_json.from_python(table, Place(file)), shape_of(Kind.TABLE), draft)
        return draft

    return _one_table(_attempt(read, report), language, report)


def _one_table(drafts: list[Draft], language: str | None, report: Report) -> Extracted:
    stated = (s.value for draft in drafts for s in draft.settings if s.key == "language")
    name = tags.canonical((language or next(stated, UNDETERMINED)).replace("_", "-"))
    return _frames([(Input(Kind.TABLE, name, ()), drafts)], report)


def _frames(read: Iterable[tuple[Input, list[Draft]]], report: Report) -> Extracted:
    inputs, groups, settings = [], [], []
    for found, drafts in read:
        if not drafts:
            continue
        main = max(drafts, key=lambda draft: bool(draft.groups))
        whole = all(draft.is_whole for draft in drafts)
        if found.kind == Kind.TABLE and not main.groups:
            if whole:
                hint = "write lines such as '1: [A, E]', or rows such as '1,A E' in a CSV file"
                report.error(Code.NO_LETTERS, Place(main.file), "the table has no letters", hint)
            whole = False
        stated = frozenset(key for draft in drafts for key in draft.stated)
        inputs.append((found.kind, found.name, Place(main.file), stated, whole))
        groups += [(found.name, *group) for group in main.groups]
        settings += [(found.kind, found.name, *row) for draft in drafts for row in draft.settings]
    return Extracted(
        inputs=frame(inputs, ["kind", "name", "place", "stated", "whole"]),
        groups=frame(groups, ["language", *Group._fields]),
        settings=frame(settings, ["kind", "name", *Setting._fields]),
    )


def _read_input(found: Input, report: Report) -> list[Draft]:
    """A draft for each of the input's files, or none if they cannot all be read."""
    drafts = [d for path in found.paths for d in _read_file(path, found.kind, report)]
    if len(drafts) < len(found.paths):
        return []
    if found.kind == Kind.TABLE and len(drafts) == 1:
        drafts += _read_companion(found.paths[0], drafts[0], report)
    complete = [draft for draft in drafts if draft.groups or found.kind != Kind.TABLE]
    if len(complete) > 1 or len(drafts) > 2:
        first, second = (complete if len(complete) > 1 else drafts)[:2]
        message = f"{quote(found.name)} is also defined in {quote(first.file, 200)}"
        hint = "keep one; a YAML file beside a sheet may hold everything but the scores"
        report.error(Code.TWO_TABLES, Place(second.file), message, hint, other=Place(first.file))
        return []
    return drafts


def _read_companion(path: Path, draft: Draft, report: Report) -> list[Draft]:
    """The other half of a table that was named by one of its two files."""
    if draft.groups and path.suffix.lower() in discovery.TREE_SUFFIXES:
        return []
    aside = Report(sources=report.sources)
    drafts = [
        d for other in discovery.companions(path) for d in _read_file(other, Kind.TABLE, aside)
    ]
    if draft.groups and any(other.groups for other in drafts):
        return []  # A table in its own right, which nobody asked for.
    report.diagnostics.extend(aside.diagnostics)
    return drafts


def _read_file(path: Path, kind: Kind, report: Report) -> list[Draft]:
    file, suffix = str(path), path.suffix.lower()

    def read() -> Draft:
        content = opening.read_bytes(path)
        if kind == Kind.TABLE and opening.is_workbook(content):
            rows = _table_sheet(workbook.parse(content, file, report), file, report)
            read_sheet(rows, draft := Draft(file, report))
            return draft
        text = opening.decode(content, file)
        report.sources[file] = Source(text.split("\n"))
        draft = Draft(file, report)
        if kind != Kind.TABLE or suffix in discovery.TREE_SUFFIXES:
            read_tree(yaml_json.parse(text, file), shape_of(kind), draft)
        elif not engine_alphabets.read_alphabet(draft):
            read_sheet(delimited.parse(text, file), draft)
        return draft

    return _attempt(read, report)


def _attempt(read: Callable[[], Draft], report: Report) -> list[Draft]:
    before = len(report.diagnostics)
    try:
        draft = read()
    except UnreadableError as error:
        report.diagnostics.append(error.diagnostic)
        return []
    draft.is_whole = not any(diagnostic.is_error for diagnostic in report.diagnostics[before:])
    return [draft]


def _table_sheet(
    sheets: dict[str, list[list[Text]]], file: str, report: Report
) -> list[list[Text]]:
    """The one sheet that holds a table; the others may hold notes."""

    def likeness(name: str) -> int:
        try:
            rows = upright(sheets[name])
            return 2 + len(named_roles(find_columns(rows).header)) if rows else 0
        except UnreadableError:
            return 1

    sheets = sheets or {"": []}
    best, *others = sorted(sheets, key=likeness, reverse=True)
    lines = ["\t".join(" ".join(cell.value.split()) for cell in row) for row in sheets[best]]
    report.sources[file] = Source(lines, best)
    for other in others:
        if likeness(other) == likeness(best) >= 2:
            message = f"the sheets {quote(best)} and {quote(other)} both look like the table"
            hint = "keep one table a workbook, or hide the other sheet"
            raise UnreadableError(Code.TWO_TABLES, Place(file), message, hint)
        if likeness(other) > 2:
            message = f"the sheet {quote(other)} was not read"
            report.warning(
                Code.IGNORED_TEXT, Place(file), message, "hide it if it is not the table"
            )
    return sheets[best]
