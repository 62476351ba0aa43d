"""Options of the commands that read a recorded game."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexiconia.cli.commands.options import (
    artifact_folders,
    open_language,
)
from lexiconia.cli.output.terminal import say
from lexiconia.errors import UnknownLanguageError, quote
from lexiconia.scoring.language import Language
from lexiconia.scoring.peer_names import find_distribution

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
        if stated := find_distribution(record.language_name, artifact_folders(artifacts)):
            return stated
        raise UnknownLanguageError(
            f"{record.file} is played with the tiles {quote(record.language_name)}, which are "
            "those of no published language; name the language with -l"
        )
    if tag is None and (lexicon := record.pragmas.get("lexicon")):
        say(f"note: the word list {quote(lexicon)} is taken to be English; -l names another")
    return open_language(tag or "en", artifacts)
