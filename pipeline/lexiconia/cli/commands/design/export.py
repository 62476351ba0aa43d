"""`lexiconia export`: write a language for other engines."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from lexiconia.cli.commands.engine.options import home_of
from lexiconia.cli.commands.options import (
    Artifacts,
    Tag,
    open_language,
)
from lexiconia.cli.output.terminal import say, write_file
from lexiconia.scoring.bag import full_bag


class Target(StrEnum):
    QUACKLE = "quackle"
    MAGPIE = "magpie"
    ALL = "all"


def export(
    language: Tag,
    target: Annotated[Target, typer.Option("--format", help="Whose files to write.")] = Target.ALL,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write.")] = Path("export"),
    artifacts: Artifacts = None,
) -> None:
    """Write a language and its strategy as Quackle and MAGPIE read them.

    Example: lexiconia export -l de --format magpie --out export
    """
    from lexiconia.design.exporting import magpie_files, quackle_files
    from lexiconia.engine.strategy import find_strategy

    table = open_language(language, artifacts)
    full_bag(table)  # Both engines need one.
    strategy, notes = find_strategy(table, home_of(table, artifacts))
    for note in notes:
        say(f"note: {note}")
    for name, files in ((Target.QUACKLE, quackle_files), (Target.MAGPIE, magpie_files)):
        for path, lines in files(table, strategy).items() if target in (name, Target.ALL) else ():
            write_file(out / path, (f"{line}\n" for line in lines))
