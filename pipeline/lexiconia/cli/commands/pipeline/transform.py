"""`lexiconia transform`: print one table's letter map."""

from pathlib import Path
from typing import Annotated

import typer

from lexiconia.cli.commands.pipeline.options import existing
from lexiconia.cli.output import diagnostics
from lexiconia.cli.output.terminal import print_json


def transform(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A table.", dir_okay=False)],
    language: Annotated[
        str | None,
        typer.Option("--language", "-l", metavar="TAG", help="Default: the file's name."),
    ] = None,
) -> None:
    """Print a table's one-to-one letter map as JSON.

    Example: lexiconia transform scores.csv -l tr
    """
    existing([file])
    from lexiconia.etl.build import check_table
    from lexiconia.etl.transform.letters import letter_map

    with diagnostics.reporting() as report:
        tidy = check_table(file, language, report)
    print_json(letter_map(tidy.letters))
