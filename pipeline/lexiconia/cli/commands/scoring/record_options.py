"""Options of the commands that read a recorded game."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexiconia.cli.commands.options import (
    artifact_folders,
    open_language,
)
from lexiconia.scoring.language import Language
from lexiconia.scoring.loading import languages

if TYPE_CHECKING:
    from lexiconia.scoring.records.gcg import Record

RecordFile = Annotated[
    Path, typer.Argument(metavar="FILE.gcg", help="A recorded game.", exists=True, dir_okay=False)
]
RecordTag = Annotated[
    str | None,
    typer.Option(
        "--language", "-l", metavar="TAG", help="Default: the one that the file names, else en."
    ),
]
RecordGame = Annotated[
    str | None,
    typer.Option(
        "--game", metavar="NAME", help="Default: the one that the file names, else classic."
    ),
]


def record_game(record: "Record", name: str | None) -> str:
    layout = record.pragmas.get("board-layout", "classic")
    return name or {"standard15": "classic", "standard21": "super"}.get(layout, layout)


def record_language(record: "Record", tag: str | None, artifacts: Path | None) -> Language:
    """GCG names a language in words, as in `#tile-distribution polish`."""
    if tag is None and (name := record.pragmas.get("tile-distribution", "").lower()):
        tags = sorted({t for folder in artifact_folders(artifacts) for t in languages(folder)})
        for table in (open_language(known, artifacts) for known in tags):
            if name == table.tag.lower() or name == table.name.lower().partition(" (")[0]:
                return table
    return open_language(tag or "en", artifacts)
