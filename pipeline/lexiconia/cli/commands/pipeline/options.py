"""The paths of tables, as the pipeline's commands take them."""

from pathlib import Path
from typing import Annotated

import typer

Paths = Annotated[
    list[Path] | None,
    typer.Argument(metavar="PATH", help="Tables or folders of tables. Default: data/."),
]


def existing(paths: list[Path] | None) -> list[Path]:
    """The paths given, or else data/. One that does not exist is a usage error."""
    for path in paths or [Path("data")]:
        if not path.exists():
            advice = "" if paths else "; name a table or a folder of tables"
            raise typer.BadParameter(f"{str(path)!r} does not exist{advice}", param_hint="PATH")
    return paths or [Path("data")]
