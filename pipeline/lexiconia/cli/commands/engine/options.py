"""Options of the commands that use the engine, and the opening of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexiconia.cli.commands.options import home_of, open_game, open_words
from lexiconia.cli.output.progress import showing_progress
from lexiconia.cli.output.terminal import input_lines, say
from lexiconia.errors import NotationError, visible
from lexiconia.progress import Progress
from lexiconia.scoring.board.position import Position
from lexiconia.scoring.language import Language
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
    """Show the engine's progress, and say so once if it has to be compiled."""
    from lexiconia.engine.kernels.compiling import when_compiling

    @cache
    def announce_once() -> None:
        say("Compiling the engine. This is done once, and takes a little while.")

    with when_compiling(announce_once), showing_progress() as progress:
        yield progress


@contextmanager
def open_engine(
    language: Language,
    game_name: str,
    word_files: list[Path] | None,
    artifacts: Path | None,
    encoding: str | None,
    *,
    notes: bool = True,
) -> Iterator["Engine"]:
    """Make the engine that the options ask for. `notes` is whether to tell of its strategy."""
    with engine_progress() as progress:
        from lexiconia.engine import Engine

        game = open_game(game_name, artifacts)
        words = open_words(word_files, language, artifacts, encoding)
        engine = Engine(game, words, home_of(language, artifacts), progress=progress)
        say_what_is_used(words, engine.notes if notes else [])
        yield engine


def say_what_is_used(words: WordList, notes: list[str]) -> None:
    """Describe the word list and the strategy. A cached list is not sifted just for this."""
    if words.is_sifted:
        say(words.summary())
    for note in notes:
        say(f"note: {visible(note)}")


def positions(cgp: list[str] | None, engine: "Engine") -> Iterator[Position]:
    """Yield the sound positions. Each of the others is reported, and makes the exit code 1."""
    failed = False
    for place, text in _position_texts(cgp):
        try:
            position = engine.read_position(text.removeprefix("cgp "))
        except NotationError as error:
            say(f"error: {place}{error}")
            failed = True
        else:
            yield position
    if failed:
        raise typer.Exit(1)


def _position_texts(cgp: list[str] | None) -> Iterator[tuple[str, str]]:
    """The arguments, or else each line of input, with the place that an error in it would name."""
    if cgp:
        yield "", " ".join(cgp).strip()
        return
    for number, line in enumerate(input_lines(), 1):
        text = line.strip()
        if text and not text.startswith("#"):
            yield f"line {number}: ", text
