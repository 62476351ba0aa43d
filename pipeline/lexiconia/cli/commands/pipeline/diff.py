"""`lexiconia diff`: compare two versions of the tables."""

from pathlib import Path
from typing import Annotated

import typer

from lexiconia.cli.commands.options import Json
from lexiconia.cli.output import diagnostics
from lexiconia.cli.output.changes import DiffFormat, as_markdown, as_text
from lexiconia.cli.output.terminal import print_json, say
from lexiconia.etl.diagnostics import Report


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
