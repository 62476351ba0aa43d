"""The options that several commands share."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from lexiconia.files.outputs import Outputs
from lexiconia.spelling import tags

Tag = Annotated[
    str, typer.Option("--language", "-l", metavar="TAG", help="The language, such as en or pt-BR.")
]
Artifacts = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        help="Published artifacts. Default: the project's, then those that come with Lexiconia.",
    ),
]
GameName = Annotated[str, typer.Option("--game", metavar="NAME", help="The rules to play by.")]
Words = Annotated[
    list[Path] | None,
    typer.Option(
        "--words",
        metavar="FILE",
        help="A word list; repeat it to join lists. Default: the published dictionary, "
        "then data/words/TAG.txt, then a starter list.",
    ),
]
Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The code page of files that are not Unicode, as cp1252."),
]
Html = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the result as a page.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Force = Annotated[
    bool, typer.Option("--force", help="Replace a file that someone else wrote or has changed.")
]
CorpusPaths = Annotated[
    list[Path] | None,
    typer.Option(
        "--corpus",
        metavar="PATH",
        exists=True,
        help="Text, a word list, word counts or a Hunspell .dic; a file or folder, perhaps packed; "
        "repeatable. Default: wordfreq, or else the language's Hunspell dictionary.",
    ),
]
BagSize = Annotated[
    int | None,
    typer.Option(
        "--bag", min=1, max=2000, help="Tiles with blanks. Default: the table's; usually 100."
    ),
]
Blanks = Annotated[
    int | None, typer.Option(min=0, max=100, help="Default: the table's; usually 2.")
]


def pages_for(html: Path | None, *, force: bool) -> Outputs:
    """The writer for `--html`. Raises LexiconiaError now if that file may not be replaced."""
    pages = Outputs("pages", force)
    pages.check([html] if html else [])
    return pages


def checked_tag(text: str) -> str:
    """The tag in its usual spelling. One that is malformed is a mistake of usage."""
    tag = tags.from_text(text)
    if not tags.is_well_formed(tag):
        raise typer.BadParameter(f"{text!r} is not a BCP 47 language tag, such as sw or pt-BR")
    return tag


def split_commas(options: Sequence[str] | None) -> list[str]:
    """The items of a repeated option: `-l en,de -l fr` gives en, de and fr."""
    items = (item.strip() for listed in options or () for item in listed.split(","))
    return list(filter(None, items))


def split_tags(options: list[str]) -> list[str]:
    """The tags of the option `-l`, which must name at least one."""
    if not (named := split_commas(options)):
        raise typer.BadParameter("name a language, as in -l en", param_hint="-l")
    return named
