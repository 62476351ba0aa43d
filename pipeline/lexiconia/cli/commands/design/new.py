"""`lexiconia new`: write the table of a new language."""

from pathlib import Path
from typing import Annotated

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
from lexiconia.cli.commands.options import Html
from lexiconia.cli.output import diagnostics
from lexiconia.cli.output.progress import showing_progress
from lexiconia.cli.output.terminal import print_line, write_file
from lexiconia.files.project import find_project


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
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: the project's data/languages.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing table.")] = False,
) -> None:
    """Write a table for a new language, ready to build.

    Example: lexiconia new sw --corpus swahili.txt --digraphs CH,NG
    """
    from lexiconia.design.derive import drafting, proposal
    from lexiconia.design.derive.corpus import Corpus
    from lexiconia.web.report_page import report_page

    if origin and (corpus or bag or digraphs or blanks is not None):
        raise typer.BadParameter("it takes the file's values as they are", param_hint="--from")
    tag = checked_tag(tag)
    target = drafting.destination(out or find_project().data / "languages", tag, force=force)
    with diagnostics.reporting() as report, showing_progress() as progress:
        if origin:
            document, set_aside = drafting.imported(origin, tag, report), {}
            if html:
                write_file(html, report_page([document], games=[]))
        else:
            source = Corpus(tag, corpus or (), progress)
            targets = proposal.Targets(bag, blanks, top_score)
            derivation = proposal.derive(source, None, targets, split_digraphs(digraphs))
            present(derivation, html)
            document, set_aside = derivation.document, derivation.set_aside
        drafting.save(drafting.table_text(document, set_aside), target, report)
    letters = len(document["letters"])
    print_line(f"Wrote {target} with {letters} letters. Look it over, then run make.")
