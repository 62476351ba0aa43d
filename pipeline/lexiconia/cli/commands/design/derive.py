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
    present,
    split_digraphs,
)
from lexiconia.cli.commands.options import Artifacts, Encoding, Html, Json, Tag, open_language
from lexiconia.cli.output.progress import showing_progress
from lexiconia.cli.output.terminal import print_json, print_table, say
from lexiconia.errors import UnknownLanguageError
from lexiconia.spelling import casing

if TYPE_CHECKING:
    from lexiconia.design.derive.proposal import Derivation


def derive(
    tag: Tag,
    corpus: CorpusPaths = None,
    encoding: Encoding = None,
    bag: BagSize = None,
    blanks: Blanks = None,
    top_score: TopScore = None,
    digraphs: Digraphs = None,
    html: Html = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Propose a score and a count for every tile, from how much it is used.

    Example: lexiconia derive -l no --corpus news.txt.gz --html proposal.html
    """
    from lexiconia.design.derive import proposal
    from lexiconia.design.derive.sources import corpus_for

    try:
        current = open_language(tag, artifacts)
        tag = current.tag
    except UnknownLanguageError:
        current = None
        tag = checked_tag(tag)
        say(f"note: {tag} has no published table, so its alphabet comes from the corpus")
    if current and digraphs:
        raise typer.BadParameter(f"{tag} has a table; add them there", param_hint="--digraphs")
    targets = proposal.Targets(bag, blanks, top_score)
    with showing_progress() as progress:
        source = corpus_for(tag, corpus or (), current, progress, encoding)
        derivation = proposal.derive(source, current, targets, split_digraphs(digraphs))
    present(derivation, html)
    if as_json:
        _print_json(derivation)
    else:
        _print_text(derivation)


def _print_json(derivation: "Derivation") -> None:
    for proposal in derivation.proposals:
        row = vars(proposal) | {"frequency": round(proposal.frequency, 6)}
        if derivation.current:
            row["current_score"] = derivation.current.values[proposal.tile]
        print_json(row)


def _print_text(derivation: "Derivation") -> None:
    current = derivation.current
    header = ["Tile", "Frequency", "Score", "Count"]
    if current:
        header += ["Score now", "Count now"]
    rows = []
    for proposal in derivation.proposals:
        face = casing.face(proposal.tile, derivation.document["spelling"]["case"])
        row = [face, f"{proposal.frequency:.2%}", proposal.score, proposal.count]
        if current:
            row += [current.values[proposal.tile], (current.counts or {}).get(proposal.tile, "")]
        rows.append(row)
    print_table(header, rows)
    say(f"{derivation.document['derived']}.")
