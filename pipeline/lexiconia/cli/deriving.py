"""The commands that derive values from letter frequency: derive and new."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexiconia.cli.options import Artifacts, Html, Json, Tag, open_language
from lexiconia.cli.output import diagnostics
from lexiconia.cli.output.progress import showing_progress
from lexiconia.cli.output.terminal import print_json, print_table, say, write_file
from lexiconia.errors import UnknownLanguageError
from lexiconia.spelling import casing, tags

if TYPE_CHECKING:
    from lexiconia.design.derive.proposal import Derivation

CorpusPaths = Annotated[
    list[Path] | None,
    typer.Option(
        "--corpus",
        metavar="PATH",
        exists=True,
        help="Text, a word list or word counts; a file or folder, perhaps gzipped; repeatable. "
        "Default: wordfreq.",
    ),
]
BagSize = Annotated[
    int | None,
    typer.Option("--bag", min=1, max=2000, help="Tiles with blanks. Default: the table's, or 100."),
]
Blanks = Annotated[int | None, typer.Option(min=0, max=100, help="Default: the table's, or 2.")]
TopScore = Annotated[int, typer.Option(min=1, max=100, help="The most that a tile may be worth.")]
Digraphs = Annotated[
    list[str] | None,
    typer.Option(metavar="CH,LL", help="Tiles of several letters, for a language without a table."),
]


def derive(
    language: Tag,
    corpus: CorpusPaths = None,
    bag: BagSize = None,
    blanks: Blanks = None,
    top_score: TopScore = 10,
    digraphs: Digraphs = None,
    html: Html = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Propose a score and a count for every tile, from how much it is used.

    Example: lexiconia derive -l no --corpus news.txt.gz --html proposal.html
    """
    from lexiconia.design.derive import proposal as deriving
    from lexiconia.design.derive.corpus import Corpus

    try:
        current = open_language(language, artifacts)
    except UnknownLanguageError:
        current = None
        say(f"note: {_tag(language)} has no published table, so its alphabet comes from the corpus")
    if current and digraphs:
        raise typer.BadParameter(
            f"{current.tag} has a table; add them there", param_hint="--digraphs"
        )
    with showing_progress() as progress:
        source = Corpus(current.tag if current else _tag(language), corpus or (), progress)
        found = deriving.derive(
            source, current, deriving.Bag(bag, blanks, top_score), _split(digraphs)
        )
    _report(found, html)
    if as_json:
        for proposal in found.proposals:
            now = {"current_score": current.letters[proposal.tile]} if current else {}
            print_json(vars(proposal) | {"frequency": round(proposal.frequency, 6)} | now)
    else:
        _print_proposals(found)


def new(
    tag: Annotated[str, typer.Argument(help="The language's BCP 47 tag, such as sw.")],
    corpus: CorpusPaths = None,
    origin: Annotated[
        Path | None,
        typer.Option(
            "--from",
            metavar="FILE",
            exists=True,
            dir_okay=False,
            help="Take the values from a spreadsheet, or a Quackle or MAGPIE alphabet, instead.",
        ),
    ] = None,
    bag: BagSize = None,
    blanks: Blanks = None,
    top_score: TopScore = 10,
    digraphs: Digraphs = None,
    html: Html = None,
    out: Annotated[Path, typer.Option(metavar="DIR")] = Path("data/languages"),
    force: Annotated[bool, typer.Option("--force", help="Replace an existing table.")] = False,
) -> None:
    """Write a table for a new language, ready to build.

    Example: lexiconia new sw --corpus swahili.txt --digraphs CH,NG
    """
    from lexiconia.design.derive import drafting
    from lexiconia.design.derive import proposal as deriving
    from lexiconia.design.derive.corpus import Corpus
    from lexiconia.web.report_page import report_page

    if origin and (corpus or bag or digraphs or blanks is not None):
        raise typer.BadParameter("it takes the file's values as they are", param_hint="--from")
    target = drafting.destination(out, tag := _tag(tag), force)
    with diagnostics.reporting() as report, showing_progress() as progress:
        if origin:
            document, set_aside = drafting.imported(origin, tag, report), {}
            if html:
                write_file(html, report_page([document], []))
        else:
            wanted = deriving.Bag(bag, blanks, top_score)
            found = deriving.derive(
                Corpus(tag, corpus or (), progress), None, wanted, _split(digraphs)
            )
            document, set_aside = found.document, found.set_aside
            _report(found, html)
        drafting.save(drafting.table_text(document, set_aside), target, report)
    print(f"Wrote {target} with {len(document['letters'])} letters. Look it over, then run make.")


def _tag(text: str) -> str:
    if not tags.is_well_formed(tag := tags.canonical(text.replace("_", "-"))):
        raise typer.BadParameter(f"{text!r} is not a BCP 47 language tag, such as sw or pt-BR")
    return tag


def _split(digraphs: list[str] | None) -> list[str]:
    return re.findall(r"[^\s,]+", " ".join(digraphs or ()))


def _report(found: "Derivation", html: Path | None) -> None:
    from lexiconia.design.derive.drafting import listed
    from lexiconia.design.derive.proposal_page import proposal_page

    for reason, letters in found.set_aside.items():
        say(f"Set aside as {reason}: {listed(letters)}")
    if unused := [proposal.tile for proposal in found.proposals if not proposal.frequency]:
        say(f"note: the corpus never uses {listed(unused)}")
    if html:
        write_file(html, proposal_page(found))


def _print_proposals(found: "Derivation") -> None:
    case, current = found.document["spelling"]["case"], found.current
    header = ["Tile", "Frequency", "Score", "Count", *["Score now", "Count now"] * bool(current)]
    rows = (
        [casing.face(row.tile, case), f"{row.frequency:.2%}", row.score, row.count]
        + ([current.letters[row.tile], (current.counts or {}).get(row.tile, "")] if current else [])
        for row in found.proposals
    )
    print_table(header, rows)
    say(f"{found.document['derived']}.")
