"""The paths of tables, as the pipeline's commands take them."""

from pathlib import Path
from typing import Annotated

import typer

from lexiconia.files.project import find_project

Paths = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="PATH", help="Tables or folders of tables. Default: the project's data/."
    ),
]


def existing(paths: list[Path] | None) -> list[Path]:
    """The paths given, or else the project's data. One that does not exist is a usage error."""
    chosen = paths or [find_project().data]
    for path in chosen:
        if not path.exists():
            advice = (
                "" if paths else "; name a folder of tables, or start one with `lexiconia init`"
            )
            raise typer.BadParameter(f"{str(path)!r} does not exist{advice}", param_hint="PATH")
    return chosen
