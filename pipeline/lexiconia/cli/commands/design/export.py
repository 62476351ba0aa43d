"""`lexiconia export`: write a language for other engines."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from lexiconia.cli.commands.engine.options import home_of
from lexiconia.cli.commands.options import Artifacts, Tag, open_language
from lexiconia.cli.output.terminal import say, write_file
from lexiconia.scoring.bag import full_bag


class Target(StrEnum):
    """The engine whose files are wanted."""

    QUACKLE = "quackle"
    MAGPIE = "magpie"
    ALL = "all"


def export(
    tag: Tag,
    target: Annotated[Target, typer.Option("--format", help="Whose files to write.")] = Target.ALL,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write.")] = Path("export"),
    artifacts: Artifacts = None,
) -> None:
    """Write a language and its strategy as Quackle and MAGPIE read them.

    Example: lexiconia export -l de --format magpie --out export
    """
    from lexiconia.design.exporting import Files, magpie_files, quackle_files
    from lexiconia.engine.strategy import find_strategy

    language = open_language(tag, artifacts)
    full_bag(language)  # Both engines need a bag, so a language without one is refused at once.
    strategy, notes = find_strategy(language, home_of(language, artifacts))
    for note in notes:
        say(f"note: {note}")
    files: Files = {}
    if target in (Target.QUACKLE, Target.ALL):
        files |= quackle_files(language, strategy)
    if target in (Target.MAGPIE, Target.ALL):
        files |= magpie_files(language, strategy)
    for path, lines in files.items():
        write_file(out / path, (f"{line}\n" for line in lines))
