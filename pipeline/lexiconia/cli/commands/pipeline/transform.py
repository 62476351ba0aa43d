"""`lexiconia transform`: print one table's letter map."""

from pathlib import Path
from typing import Annotated

import typer

from lexiconia.cli.commands.options import Encoding
from lexiconia.cli.commands.pipeline.options import existing
from lexiconia.cli.output import diagnostics
from lexiconia.cli.output.terminal import print_json
from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, advice_on_code


def transform(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A table.", dir_okay=False)],
    language: Annotated[
        str | None,
        typer.Option("--language", "-l", metavar="TAG", help="Default: the file's name."),
    ] = None,
    allow: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CODE", help="Settle a doubt, as `allow` in a table does; repeatable."
        ),
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Print a table's one-to-one letter map as JSON.

    Example: lexiconia transform scores.csv -l tr
    """
    existing([file])
    codes = [code.strip() for listed in allow or () for code in listed.split(",")]
    if unknown := next((code for code in codes if code not in set(Code)), None):
        message = f"{quote(unknown)} is not the code of a diagnostic; {advice_on_code(unknown)}"
        raise typer.BadParameter(message, param_hint="--allow")
    from lexiconia.etl.build import check_table
    from lexiconia.etl.frames import lookup

    with diagnostics.reporting() as report:
        tidy = check_table(file, language, report, encoding, allow=codes)
    print_json(lookup(tidy.letters, "letter", "score"))
