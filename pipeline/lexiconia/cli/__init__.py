"""The command line: parse, call, print. Each command imports what it needs when it runs."""

import gc
import io
import sys
from collections.abc import Callable

import typer

from lexiconia.cli import pipeline, scoring
from lexiconia.scoring.errors import LexiconiaError

app = typer.Typer(
    help="Validate letter-score tables and publish the letter maps that a word game runs on.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _add(panel: str, *commands: Callable[..., None]) -> None:
    for command in commands:
        app.command(rich_help_panel=panel)(command)


_add("Pipeline", pipeline.build, pipeline.validate, pipeline.transform, pipeline.diff)
_add("Scoring", scoring.score, scoring.words, scoring.replay, scoring.acsl)


def main() -> None:
    # Importing pandas makes a great many objects and no garbage, so looking for it is wasted.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(prog_name="lexiconia")
    except LexiconiaError as error:
        typer.echo(f"{typer.style('error:', fg='red', bold=True)} {error}", err=True)
        sys.exit(1)
    finally:
        gc.freeze()  # Spares the interpreter a last collection on its way out.
