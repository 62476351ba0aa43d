"""Options that several commands share, and what they refer to."""

from pathlib import Path
from typing import Annotated

import typer

from lexiconia.scoring import artifacts as published
from lexiconia.scoring import folders
from lexiconia.scoring.language import Language
from lexiconia.scoring.loading import find_language

Tag = Annotated[
    str, typer.Option("--language", "-l", metavar="TAG", help="The language, such as en or pt-BR.")
]
Artifacts = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        help="Published artifacts. Default: artifacts/ here, then those that come with Lexiconia.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


def artifact_folders(artifacts: Path | None) -> list[Path]:
    return [artifacts] if artifacts else [Path("artifacts"), folders.ARTIFACTS]


def open_language(tag: str, artifacts: Path | None) -> Language:
    return published.read(find_language(tag, artifact_folders(artifacts)), Language)
