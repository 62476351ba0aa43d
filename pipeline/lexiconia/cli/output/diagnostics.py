"""Diagnostics for people, for programs and for GitHub."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

import typer

from lexiconia.cli.output.terminal import counted, print_json, say
from lexiconia.errors import visible
from lexiconia.etl.diagnostics import Diagnostic, FaultyTablesError, Place, Report, Severity, Source

_CONTEXT = 50  # Characters of a long line shown on each side of the spot.


class Format(StrEnum):
    """The forms in which `validate` prints."""

    TEXT = "text"
    JSON = "json"
    GITHUB = "github"


def default_format() -> Format:
    """Annotations under GitHub Actions, and text elsewhere."""
    return Format.GITHUB if os.environ.get("GITHUB_ACTIONS") == "true" else Format.TEXT


@contextmanager
def reporting() -> Iterator[Report]:
    """For commands whose result is something else: faults go to standard error, and exit 1."""
    report = Report()
    try:
        yield report
    except FaultyTablesError as error:
        show(error.report, Format.TEXT, err=True)
        say(tally(error.report) + "; nothing was done.")
        raise typer.Exit(1) from None
    show(report, Format.TEXT, err=True)


def show(report: Report, style: Format, *, err: bool = False) -> None:
    """Print every diagnostic, to standard error if `err` is set."""
    diagnostics = report.in_order()
    if style == Format.JSON:
        print_json(records(report))
        return
    for diagnostic in diagnostics:
        render = _annotation if style == Format.GITHUB else _text
        typer.echo(render(diagnostic, report), err=err)


def records(report: Report) -> list[dict[str, object]]:
    """The diagnostics as JSON objects."""
    return [_record(diagnostic, report) for diagnostic in report.in_order()]


def tally(report: Report) -> str:
    """How many diagnostics there are of each severity, in words."""
    severities = [diagnostic.severity for diagnostic in report.in_order()]
    return ", ".join(counted(severities.count(kind), kind) for kind in Severity)


def _sheet(place: Place, report: Report) -> str | None:
    return report.sources.get(place.file, Source([])).sheet


def _cell_note(place: Place, report: Report) -> str:
    sheet = _sheet(place, report)
    return f" (sheet '{visible(sheet)}', cell {place.cell})" if sheet else ""


def _record(diagnostic: Diagnostic, report: Report) -> dict[str, object]:
    place = diagnostic.place
    record: dict[str, object] = {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        **place._asdict(),
        "message": diagnostic.message + _cell_note(place, report),
        "hint": diagnostic.hint,
    }
    if sheet := _sheet(place, report):
        record |= {"sheet": sheet, "cell": place.cell}
    return record | ({"other": diagnostic.other._asdict()} if diagnostic.other else {})


def _annotation(diagnostic: Diagnostic, report: Report) -> str:
    """A workflow command, escaped as in GitHub's actions/toolkit (packages/core, command.ts)."""

    def data(text: str) -> str:
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")

    file, line, column = diagnostic.place
    file = data(file).replace(":", "%3A").replace(",", "%2C")
    message = f"{diagnostic.message}{_cell_note(diagnostic.place, report)}\nhint: {diagnostic.hint}"
    if diagnostic.other:
        message += f"\nfirst given at {diagnostic.other}"
    where = f"file={file},line={line},col={column},title={diagnostic.code}"
    return f"::{diagnostic.severity} {where}::{data(message)}"


def _text(diagnostic: Diagnostic, report: Report) -> str:
    colour = "red" if diagnostic.is_error else "yellow"
    label = typer.style(f"{diagnostic.severity}[{diagnostic.code}]", fg=colour, bold=True)
    place, other = diagnostic.place, diagnostic.other
    lines = [f"{place}: {label}: {diagnostic.message}{_cell_note(place, report)}"]
    lines += _excerpt(place, diagnostic.width, report, colour)
    if other:
        lines.append(f"  first given at {other}{_cell_note(other, report)}")
        lines += _excerpt(other, diagnostic.width, report, "blue")
    return "\n".join([*lines, f"  {typer.style('hint:', bold=True)} {diagnostic.hint}", ""])


def _excerpt(place: Place, width: int, report: Report, colour: str) -> list[str]:
    from rich.cells import cell_len

    source = report.sources.get(place.file, Source([]))
    line = source.lines[place.line - 1] if place.line <= len(source.lines) else ""
    if not line.strip():
        return []
    start, tab = place.column - 1, " "
    if source.sheet:
        cells, tab = [*line.split("\t"), *[""] * place.column], " │ "
        start, width = sum(len(cell) + 1 for cell in cells[:start]), len(cells[start])
    end = start + min(width, _CONTEXT)
    before, spot, after = (
        visible(part.replace("\t", tab))
        for part in (line[max(0, start - _CONTEXT) : start], line[start:end], line[end:][:_CONTEXT])
    )
    if start > _CONTEXT:
        before = f"…{before}"
    if len(line) > end + _CONTEXT:
        after += "…"
    marker = typer.style("^" * max(1, cell_len(spot)), fg=colour, bold=True)
    return [
        f"{place.line:>5} | {before}{spot}{after}",
        f"{'':>5} | {' ' * cell_len(before)}{marker}",
    ]
