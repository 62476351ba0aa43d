"""`lexiconia release`: freeze the current versions, so that old matches keep their scores."""

from typing import TYPE_CHECKING, Annotated

import typer

from lexiconia.cli.commands.options import Encoding
from lexiconia.cli.commands.pipeline.options import existing
from lexiconia.cli.output import diagnostics
from lexiconia.cli.output.changes import as_text
from lexiconia.cli.output.progress import showing_progress
from lexiconia.cli.output.terminal import print_line, say
from lexiconia.files.project import find_project

if TYPE_CHECKING:
    from lexiconia.etl.releasing import Standing


def release(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="TAG", help="Languages or games. Default: all of the project's."),
    ] = None,
    check: Annotated[
        bool,
        typer.Option("--check", help="Write nothing; exit with 1 if any version is not released."),
    ] = False,
    encoding: Encoding = None,
) -> None:
    """Freeze the current versions as files to commit. Every later build publishes them too.

    Example: lexiconia release en
    """
    (data,) = existing(None)
    from lexiconia.etl.build import prepare
    from lexiconia.etl.releasing import freeze, standings

    with diagnostics.reporting() as report, showing_progress() as progress:
        tidy = prepare([data], find_project().artifacts, report, progress, encoding)
    unreleased = [found for found in standings(tidy, names or []) if not found.is_released]
    if not unreleased:
        say("Every version is released already.")
    elif check:
        for standing in unreleased:
            _print_difference(standing)
        say(
            "Run `lexiconia release` if the changes are meant, and commit the files that it writes."
        )
        raise typer.Exit(1)
    else:
        for standing in unreleased:
            current = standing.current
            print_line(f"Released {current.name} {current.fingerprint} as {freeze(current, data)}")
        say("Commit these files. Every later build publishes them.")


def _print_difference(standing: "Standing") -> None:
    from lexiconia.etl.diff import changes
    from lexiconia.etl.frames import Kind

    current = standing.current
    released_as = " and as ".join(release.fingerprint for release in standing.latest)
    then = f"was released as {released_as}" if released_as else "has never been released"
    print_line(f"{current.name} is {current.fingerprint}, but {then}.")
    if len(standing.latest) == 1 and not (current.is_removal or standing.latest[0].is_removal):
        key = ("language" if current.kind == Kind.TABLE else "game", current.name)
        found = changes({key: standing.latest[0].document}, {key: current.document})
        for line in list(as_text(list(found)))[1:]:  # The first line would repeat the name.
            print(line)
