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
from lexiconia.cli.output.terminal import input_lines, print_json, say, without_controls
from lexiconia.errors import NoTileError


def score(
    tag: Tag,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORD", help="Default: standard input.")
    ] = None,
    fingerprint: Annotated[
        str | None,
        typer.Option(metavar="HASH", help="Score by this version. Default: the current."),
    ] = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Score words. One that cannot be spelt is reported, and the rest go on.

    Example: lexiconia score Chorro niño -l es
    """
    language = open_language(tag, artifacts, fingerprint)
    write = sys.stdout.write  # Much quicker than print, over millions of words.
    failed = False
    for line, word in _numbered(words):
        try:
            points = language.score(word)
        except NoTileError as error:
            say(f"error: line {line}: {error}" if line else f"error: {error}")
            failed = True
            continue
        if as_json:
            print_json({"word": word, "tiles": language.tiles(word), "score": points})
        else:
            shown = word if word.isprintable() else without_controls(word)
            write(f"{shown}\t{points}\n")
    if failed:
        raise typer.Exit(1)


def _numbered(arguments: list[str] | None) -> Iterator[tuple[int | None, str]]:
    """The words given as arguments, or else those of standard input, each with its line."""
    if arguments:
        yield from ((None, word) for word in arguments)
        return
    for number, line in enumerate(input_lines(), start=1):
        for word in line.split():
            yield number, word
