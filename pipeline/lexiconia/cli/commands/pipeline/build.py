"""`lexiconia build`: validate tables and publish their artifacts."""

from pathlib import Path
from typing import Annotated

import typer

from lexiconia.cli.commands.options import Encoding
from lexiconia.cli.commands.pipeline.options import Paths, existing
from lexiconia.cli.output import diagnostics
from lexiconia.cli.output.progress import showing_progress
from lexiconia.cli.output.terminal import counted, print_line, say
from lexiconia.files.project import find_project


def build(
    paths: Paths = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: the project's artifacts/.")
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Validate tables and publish their artifacts.

    Example: lexiconia build my-tables --out out
    """
    paths, out = existing(paths), out or find_project().artifacts
    from lexiconia.etl import build as pipeline

    with diagnostics.reporting() as report, showing_progress() as progress:
        tidy, outcome = pipeline.build(paths, out, report, progress, encoding)
    for dictionary in tidy.compiled:
        if dictionary.summary:
            say(dictionary.summary)
    game_count = int((tidy.documents["kind"] == "game").sum())
    others = {"game": game_count, "word list": len(tidy.compiled)}
    listed = " and ".join(counted(count, noun) for noun, count in others.items() if count)
    more = f", and {listed}," if listed else ""
    removed = f", {outcome.removed} removed" if outcome.removed else ""
    print_line(
        f"Published {counted(tidy.letters['language'].nunique(), 'table')} with "
        f"{counted(len(tidy.letters), 'letter')}{more} to {out}/: "
        f"{counted(outcome.files, 'file')}, {outcome.changed} changed{removed}."
    )
