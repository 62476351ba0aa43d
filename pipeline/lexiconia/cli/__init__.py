"""The command line: parse, call, print. Each command imports what it needs when it runs."""

import gc
import io
import keyword
import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from lexiconia.cli import usage
from lexiconia.errors import LexiconiaError, visible

_INTERRUPTED = 130  # The exit code after Ctrl-C.
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000
# The headings of --help. Under each, its commands with the module that has each one's function.
_GROUPS = {
    "Pipeline: check, publish and release tables": {
        "build": "pipeline",
        "validate": "pipeline",
        "transform": "pipeline",
        "diff": "versions",
        "init": "pipeline",
        "import": "pipeline",
        "release": "versions",
    },
    "Scoring: words, racks and recorded games": dict.fromkeys(
        ["score", "words", "replay", "acsl"], "scoring"
    ),
    "Design: make a language, and test it": {
        "new": "deriving",
        "dictionary": "dictionary",
        "derive": "deriving",
        "playtest": "playtest",
        "train": "engine",
        "export": "export",
    },
    "Engine: play and analyse on a board": {
        "moves": "engine",
        "selfplay": "engine",
        "analyze": "analysis",
        "review": "analysis",
    },
}
COMMANDS = {name: module for group in _GROUPS.values() for name, module in group.items()}


def main() -> None:
    """Run the command that the arguments name. Faulty input ends in a message and exit code 1."""
    wanted = sys.argv[1] if len(sys.argv) > 1 else ""
    _quicken_imports(is_pipeline=COMMANDS.get(wanted) in ("pipeline", "versions"))
    _prepare_streams()
    sys.unraisablehook = _stop_if_interrupted
    try:
        _run(wanted)
    except BrokenPipeError:  # As after `| head`, which needs no message.
        os._exit(1)
    except LexiconiaError as error:
        _fail(str(error))
    except MemoryError:
        _fail("out of memory; give a smaller input, or allow the command more memory")
    except OSError as error:
        place = f"{visible(str(error.filename))}: " if error.filename else ""
        _fail(place + visible(error.strerror or str(error)))
    except SystemExit as stop:
        if stop.code == _INTERRUPTED:  # Leave at once, without waiting for threads that compile.
            os._exit(_INTERRUPTED)
        raise
    finally:
        gc.freeze()  # Skips a slow garbage collection at exit.


def _stop_if_interrupted(ignored: "sys.UnraisableHookArgs") -> None:
    """Python ignores a Ctrl-C that comes while a finaliser runs, as many do during compiling."""
    if ignored.exc_type is KeyboardInterrupt:
        os._exit(_INTERRUPTED)
    sys.__unraisablehook__(ignored)


def _prepare_streams() -> None:
    """Write UTF-8 whatever the locale. Python has None for a stream that was closed."""
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115
    if sys.stdout is None:
        _fail("standard output is closed")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _quicken_imports(*, is_pipeline: bool) -> None:
    """Skip needless work while libraries are imported, which is most of a build's time."""
    # Collect garbage rarely: importing pandas creates a great many objects, and all stay in use.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # pandera imports these if they are installed, and searches for them repeatedly if not.
    unused = ["geopandas", "hypothesis", "pyspark"]
    os.environ.setdefault("TYPEGUARD_DISABLE_PLUGIN_AUTOLOAD", "1")  # It searches every package.
    if is_pipeline:
        unused.append("pyarrow")  # pandas would keep the names of columns in it, which is slower.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Else NumPy starts one for each core.
    for name in unused:
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]


def _run(wanted: str) -> None:
    try:
        _application(wanted)(prog_name="lexiconia")
    finally:
        sys.stdout.flush()  # A full disk may show only now.


def _fail(message: str) -> NoReturn:
    with suppress(OSError):
        typer.echo(f"{typer.style('error:', fg='red', bold=True)} {message}", err=True)
    sys.stdout = sys.stderr = io.StringIO()  # Python would flush a full stream again, and complain.
    sys.exit(1)


def _application(wanted: str) -> typer.Typer:
    """The application, with only the wanted command if that is one: each is slow to prepare."""
    app = typer.Typer(
        cls=usage.Application,
        callback=_about,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for heading, group in _GROUPS.items():
        for name, module in group.items():
            if name == wanted or wanted not in COMMANDS:
                function = f"{name}_" if keyword.iskeyword(name) else name
                command = app.command(name, cls=usage.Command, rich_help_panel=heading)
                command(getattr(import_module(f"{__name__}.{module}"), function))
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
