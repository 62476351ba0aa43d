"""`lexiconia export`: write a language for other engines, or for a translator."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from lexiconia.cli.commands.options import Artifacts, Tag, home_of, open_language
from lexiconia.cli.output.terminal import say, write_file
from lexiconia.errors import LexiconiaError
from lexiconia.files.project import find_project
from lexiconia.scoring.bag import full_bag
from lexiconia.scoring.language import Language


class Target(StrEnum):
    """The files that are wanted. `all` means those of both engines."""

    QUACKLE = "quackle"
    MAGPIE = "magpie"
    ALL = "all"
    CSV = "csv"


def export(
    tag: Tag,
    target: Annotated[
        Target, typer.Option("--format", help="One engine's files, all engines', or a sheet.")
    ] = Target.ALL,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: the project's export/.")
    ] = None,
    artifacts: Artifacts = None,
    force: Annotated[
        bool, typer.Option("--force", help="With csv, replace files that differ from the export.")
    ] = False,
) -> None:
    """Write a language as Quackle and MAGPIE read them, or a translator's sheet.

    Example: lexiconia export -l de --format magpie --out export
    """
    from lexiconia.design.exporting import QUACKLE_MOST_LETTERS, Files, magpie_files, quackle_files
    from lexiconia.engine.strategy import find_strategy

    language, out = open_language(tag, artifacts), out or find_project().root / "export"
    if target == Target.CSV:
        _write_sheet(language, out, force=force)
        return
    full_bag(language)  # Both engines need a bag, so a language without one is refused at once.
    strategy, notes = find_strategy(language, home_of(language, artifacts))
    for note in notes:
        say(f"note: {note}")
    files: Files = {}
    if target in (Target.QUACKLE, Target.ALL):
        files |= quackle_files(language, strategy)
        if len(language.playable) > QUACKLE_MOST_LETTERS:
            say(
                f"warning: {language.tag} has {len(language.playable)} letters, and Quackle takes "
                f"at most {QUACKLE_MOST_LETTERS}; it needs a table with fewer"
            )
    if target in (Target.MAGPIE, Target.ALL):
        files |= magpie_files(language, strategy)
    for path, lines in files.items():
        write_file(out / path, (f"{line}\n" for line in lines))


def _write_sheet(language: Language, out: Path, *, force: bool) -> None:
    """Write the sheet and its side-car, but not over what may be a translator's work."""
    from lexiconia.design.translator_sheet import sheet_files

    files = {out / name: text for name, text in sheet_files([language]).items()}
    for path, text in files.items():
        if not force and path.is_file() and not _holds(path, text):
            raise LexiconiaError(
                f"{path} exists, and differs from the export; "
                "choose another folder with --out, or pass --force to replace it"
            )
    for path, text in files.items():
        write_file(path, text)
    say(
        f"Send the sheet. When it comes back, copy it and {language.tag}.yaml into data/languages, "
        "in place of the old table."
    )


def _holds(path: Path, text: str) -> bool:
    try:
        return path.read_bytes() == text.encode()
    except OSError:
        return False
