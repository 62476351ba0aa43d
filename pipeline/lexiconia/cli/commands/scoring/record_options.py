"""Options of the commands that read a recorded game."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexiconia.cli.commands.options import (
    artifact_folders,
    open_language,
)
from lexiconia.scoring.language import Language
from lexiconia.scoring.loading import load_by_name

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
    """The name of the game that `--game` gives, or else of the one that the record states."""
    return name or record.game_name


def record_language(record: "Record", tag: str | None, artifacts: Path | None) -> Language:
    """The language that `--language` gives, or else the one that the record states, or English."""
    if tag is None and record.language_name:
        stated = load_by_name(record.language_name, artifact_folders(artifacts))
        if stated:
            return stated
    return open_language(tag or "en", artifacts)
