"""`lexiconia derive`: propose values from letter frequency."""

from typing import TYPE_CHECKING

import typer

from lexiconia.cli.commands.design.corpus_options import (
    BagSize,
    Blanks,
    CorpusPaths,
    Digraphs,
    TopScore,
    checked_tag,
    report_derivation,
    split_digraphs,
)
from lexiconia.cli.commands.options import Artifacts, Html, Json, Tag, open_language
from lexiconia.cli.output.progress import showing_progress
from lexiconia.cli.output.terminal import print_json, print_table, say
from lexiconia.errors import UnknownLanguageError
from lexiconia.spelling import casing

if TYPE_CHECKING:
    from lexiconia.design.derive.proposal import Derivation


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
        say(
            f"note: {checked_tag(language)} has no published table, "
            "so its alphabet comes from the corpus"
        )
    if current and digraphs:
        raise typer.BadParameter(
            f"{current.tag} has a table; add them there", param_hint="--digraphs"
        )
    with showing_progress() as progress:
        source = Corpus(current.tag if current else checked_tag(language), corpus or (), progress)
        found = deriving.derive(
            source, current, deriving.Bag(bag, blanks, top_score), split_digraphs(digraphs)
        )
    report_derivation(found, html)
    if as_json:
        for proposal in found.proposals:
            now = {"current_score": current.letters[proposal.tile]} if current else {}
            print_json(vars(proposal) | {"frequency": round(proposal.frequency, 6)} | now)
    else:
        _print_proposals(found)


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
