"""The paths of tables, as the pipeline's commands take them."""

from pathlib import Path
from typing import Annotated

import typer

from lexiconia.errors import LexiconiaError
from lexiconia.files.project import find_project

Paths = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="PATH", help="Tables or folders of tables. Default: the project's data/."
    ),
]


def existing(paths: list[Path] | None) -> list[Path]:
    """The paths given, or else the project's data. One that does not exist is a usage error."""
    for path in paths or ():
        if not path.exists():
            raise typer.BadParameter(f"{str(path)!r} does not exist", param_hint="PATH")
    if paths:
        return paths
    project = find_project()
    if project.data.exists():
        return [project.data]
    fault = f"{str(project.data)!r} does not exist"
    if project.settings:
        raise LexiconiaError(f"{fault}; make it, or correct 'data' in {project.settings}")
    advice = "name a folder of tables, or start one with `lexiconia init`"
    raise typer.BadParameter(f"{fault}; {advice}", param_hint="PATH")
