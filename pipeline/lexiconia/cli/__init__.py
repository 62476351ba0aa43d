"""The command line: parse, call, print. Each command imports what it needs when it runs."""

import gc
import io
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from lexiconia.errors import LexiconiaError

_INTERRUPTED = 130  # The exit code after Ctrl-C.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000
# The commands in the order of --help. Each is the function NAME of commands/GROUP/NAME.py.
_GROUPS = {
    "pipeline": ["build", "validate", "transform", "diff"],
    "scoring": ["score", "words", "replay", "acsl"],
    "design": ["new", "derive", "playtest", "train", "export"],
    "engine": ["moves", "selfplay", "analyze", "review"],
}
COMMANDS = {name: group for group, names in _GROUPS.items() for name in names}


def main() -> None:
    """Run the command that the arguments name. Faulty input ends in a message and exit code 1."""
    # Importing pandas makes a great many objects and no garbage, so looking for it is wasted.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Where Hypothesis is installed pandera imports it, at a fifth of the time of a whole build.
    sys.modules.setdefault("hypothesis", None)  # type: ignore[arg-type]
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        application = _application(sys.argv[1] if len(sys.argv) > 1 else "")
        application(prog_name="lexiconia")
    except LexiconiaError as error:
        typer.echo(f"{typer.style('error:', fg='red', bold=True)} {error}", err=True)
        sys.exit(1)
    except SystemExit as stop:
        if stop.code == _INTERRUPTED:  # Leave at once, without waiting for threads that compile.
            sys.stdout.flush()
            os._exit(_INTERRUPTED)
        raise
    finally:
        gc.freeze()  # Spares the interpreter a last collection on its way out.


def _application(wanted: str) -> typer.Typer:
    """The application, with only the wanted command if that is one: each is slow to prepare."""
    app = typer.Typer(
        callback=_about,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    names = [wanted] if wanted in COMMANDS else list(COMMANDS)
    for name in names:
        group = COMMANDS[name]
        module = import_module(f"{__name__}.commands.{group}.{name}")
        app.command(rich_help_panel=group.title())(getattr(module, name))
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"lexiconia {version('lexiconia')}")
        raise typer.Exit


def _about(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Validate letter-score tables and publish the letter maps that a word game runs on."""
