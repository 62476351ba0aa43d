"""The commands of the pipeline: build, validate, transform and diff."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from lexiconia.cli.options import Json
from lexiconia.cli.output import diagnostics
from lexiconia.cli.output.changes import DiffFormat, as_markdown, as_text
from lexiconia.cli.output.diagnostics import Format
from lexiconia.cli.output.terminal import counted, print_json, say
from lexiconia.etl.diagnostics import FaultyTablesError, Report

Paths = Annotated[
    list[Path] | None,
    typer.Argument(metavar="PATH", help="Tables or folders of tables. Default: data/."),
]


def build(
    paths: Paths = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to publish.")] = Path("artifacts"),
) -> None:
    """Validate tables and publish their artifacts.

    Example: lexiconia build my-tables --out out
    """
    paths = _existing(paths)
    from lexiconia.etl import build as pipeline

    with diagnostics.reporting() as report:
        tidy, outcome = pipeline.build(paths, out, report)
    rules = int((tidy.documents["kind"] == "game").sum())
    games = f", and {counted(rules, 'game')}," if rules else ""
    removed = f", {outcome.removed} removed" if outcome.removed else ""
    print(
        f"Published {counted(tidy.letters['language'].nunique(), 'table')} with "
        f"{counted(len(tidy.letters), 'letter')}{games} to {out}/: "
        f"{counted(outcome.files, 'file')}, {outcome.changed} changed{removed}."
    )


def validate(
    paths: Paths = None,
    style: Annotated[
        Format | None,
        typer.Option("--format", help="Default: github under GitHub Actions, else text."),
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    as_json: Json = False,
) -> None:
    """Report every fault in the tables, and publish nothing.

    Example: lexiconia validate data/languages/pl.yaml --strict
    """
    paths = _existing(paths)
    from lexiconia.etl.build import check

    report, tidy = Report(), None
    with suppress(FaultyTablesError):
        tidy = check(paths, report)
    if as_json:
        for record in diagnostics.records(report):
            print_json(record)
    else:
        diagnostics.show(report, style or diagnostics.default_format())
    checked = "" if tidy is None else f" in {counted(tidy.letters['language'].nunique(), 'table')}"
    say(f"{diagnostics.tally(report)}{checked}.")
    if tidy is None or (strict and report.diagnostics):
        raise typer.Exit(1)


def transform(
    file: Annotated[Path, typer.Argument(help="A table.", dir_okay=False)],
    language: Annotated[
        str | None,
        typer.Option("--language", "-l", metavar="TAG", help="Default: the file's name."),
    ] = None,
) -> None:
    """Print a table's one-to-one letter map as JSON.

    Example: lexiconia transform scores.csv -l tr
    """
    _existing([file])
    from lexiconia.etl.build import check_table
    from lexiconia.etl.transform.stage import letter_map

    with diagnostics.reporting() as report:
        tidy = check_table(file, language, report)
    print_json(letter_map(tidy.letters))


def diff(
    old: Annotated[str, typer.Argument(help="A git revision, or a folder of tables or artifacts.")],
    new: Annotated[
        str | None, typer.Argument(help="The same. Default: --path as it is now.")
    ] = None,
    path: Annotated[Path, typer.Option(help="Where a revision keeps its tables.")] = Path("data"),
    style: Annotated[DiffFormat, typer.Option("--format")] = DiffFormat.TEXT,
    as_json: Json = False,
) -> None:
    """Say which letters, scores, counts and rules changed. Exits with 1 if any did.

    Example: lexiconia diff origin/main --format markdown
    """
    from lexiconia.etl.diff import Snapshot, UnknownRevisionError, changes, snapshot, snapshot_at

    tables = Path(new) if new and Path(new).exists() else path
    if not tables.exists():
        raise typer.BadParameter(f"{str(tables)!r} does not exist; name the tables with --path")

    def side(name: str) -> Snapshot:
        if Path(name).exists():
            with diagnostics.reporting() as report:
                return snapshot(Path(name), report)
        try:
            return snapshot_at(name, tables, Report())
        except UnknownRevisionError as error:
            raise typer.BadParameter(str(error)) from error

    found = list(changes(side(old), side(new or str(tables))))
    if as_json:
        for change in found:
            print_json(vars(change))
    elif style == DiffFormat.JSON:
        print_json([vars(change) for change in found])
    else:
        for line in (as_markdown if style == DiffFormat.MARKDOWN else as_text)(found):
            print(line)
    if found:
        raise typer.Exit(1)
    say("No differences.")


def _existing(paths: list[Path] | None) -> list[Path]:
    for path in paths or [Path("data")]:
        if not path.exists():
            advice = "" if paths else "; name a table or a folder of tables"
            raise typer.BadParameter(f"{str(path)!r} does not exist{advice}", param_hint="PATH")
    return paths or [Path("data")]
