"""`lexiconia score`: the score of each word."""

import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from lexiconia.cli.commands.options import (
    Artifacts,
    Json,
    Tag,
    open_language,
)
from lexiconia.cli.output.terminal import input_lines, print_json, say
from lexiconia.errors import NoTileError


def score(
    language: Tag,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORD", help="Default: standard input.")
    ] = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Score words. One that cannot be spelt is reported, and the rest go on.

    Example: lexiconia score Chorro niño -l es
    """
    table = open_language(language, artifacts)
    write, failed = sys.stdout.write, False
    for line, word in ((0, word) for word in words) if words else _words_from_input():
        try:
            if as_json:
                print_json({"word": word, "tiles": table.tiles(word), "score": table.score(word)})
            else:
                write(f"{word}\t{table.score(word)}\n")
        except NoTileError as error:
            say(f"error: line {line}: {error}" if line else f"error: {error}")
            failed = True
    if failed:
        raise typer.Exit(1)


def _words_from_input() -> Iterator[tuple[int, str]]:
    for number, line in enumerate(input_lines(), 1):
        for word in line.split():
            yield number, word
