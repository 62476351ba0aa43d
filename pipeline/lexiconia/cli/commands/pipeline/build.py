"""`lexiconia build`: validate tables and publish their artifacts."""

from pathlib import Path
from typing import Annotated

import typer

from lexiconia.cli.commands.pipeline.options import Paths, existing
from lexiconia.cli.output import diagnostics
from lexiconia.cli.output.terminal import counted, print_line
from lexiconia.files.project import find_project


def build(
    paths: Paths = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: the project's artifacts/.")
    ] = None,
) -> None:
    """Validate tables and publish their artifacts.

    Example: lexiconia build my-tables --out out
    """
    paths, out = existing(paths), out or find_project().artifacts
    from lexiconia.etl import build as pipeline

    with diagnostics.reporting() as report:
        tidy, outcome = pipeline.build(paths, out, report)
    game_count = int((tidy.documents["kind"] == "game").sum())
    games = f", and {counted(game_count, 'game')}," if game_count else ""
    removed = f", {outcome.removed} removed" if outcome.removed else ""
    print_line(
        f"Published {counted(tidy.letters['language'].nunique(), 'table')} with "
        f"{counted(len(tidy.letters), 'letter')}{games} to {out}/: "
        f"{counted(outcome.files, 'file')}, {outcome.changed} changed{removed}."
    )
