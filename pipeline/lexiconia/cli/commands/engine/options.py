"""Options of the commands that use the engine, and the opening of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexiconia.cli.commands.options import artifact_folders, open_game, open_words
from lexiconia.cli.output.progress import showing_progress
from lexiconia.cli.output.terminal import input_lines, say
from lexiconia.errors import NotationError
from lexiconia.progress import Progress
from lexiconia.scoring.board.position import Position
from lexiconia.scoring.language import Language
from lexiconia.scoring.loading import find_language
from lexiconia.scoring.words.word_list import WordList

if TYPE_CHECKING:
    from lexiconia.engine import Engine

Cgp = Annotated[
    list[str] | None,
    typer.Argument(metavar="CGP", help="A position. Default: standard input, one a line."),
]
Seed = Annotated[
    int, typer.Option(min=0, max=999_999_999, help="The same seed gives the same result.")
]
Threads = Annotated[int | None, typer.Option(min=1, max=1024, help="Default: one for each core.")]
Iterations = Annotated[
    int | None,
    typer.Option(
        min=1, help="Rollouts for each candidate, or hundreds of endgame positions. Reproducible."
    ),
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")]


@contextmanager
def engine_progress() -> Iterator[Progress]:
    from lexiconia.engine.kernels.compiling import when_compiling

    announce = cache(
        lambda: say("Compiling the engine. This is done once, and takes a little while.")
    )
    with when_compiling(announce), showing_progress() as progress:
        yield progress


def home_of(language: Language, artifacts: Path | None) -> Path:
    """The folder of artifacts that the language came from, where its strategy would be."""
    return find_language(language.tag, artifact_folders(artifacts)).parents[1]


@contextmanager
def open_engine(
    language: Language,
    game: str,
    word_file: Path | None,
    artifacts: Path | None,
    notes: bool = True,
) -> Iterator["Engine"]:
    with engine_progress() as progress:
        from lexiconia.engine import Engine

        rules, words = open_game(game, artifacts), open_words(word_file, language)
        engine = Engine(rules, words, home_of(language, artifacts), progress=progress)
        say_what_is_used(words, engine.notes if notes else [])
        yield engine


def say_what_is_used(words: WordList, notes: list[str]) -> None:
    """A list that came from the cache is not sifted again just to be described."""
    if words.is_sifted:
        say(words.summary())
    for note in notes:
        say(f"note: {note}")


def positions(cgp: list[str] | None, engine: "Engine") -> Iterator[Position]:
    """The sound positions. Each of the others is reported, and makes the exit code 1."""
    lines = [(0, " ".join(cgp))] if cgp else enumerate(input_lines(), 1)
    failed = False
    for number, line in lines:
        if number and line.strip()[:1] in ("", "#"):
            continue
        try:
            position = engine._position(line.strip().removeprefix("cgp "))
            engine._table.state(position)
        except NotationError as error:
            say(f"error: line {number}: {error}" if number else f"error: {error}")
            failed = True
        else:
            yield position
    if failed:
        raise typer.Exit(1)
