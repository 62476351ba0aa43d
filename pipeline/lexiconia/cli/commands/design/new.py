"""`lexiconia new`: write the table of a new language."""

import shlex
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
from lexiconia.cli.commands.design.dictionary import MOST_TILES, print_summary
from lexiconia.cli.commands.options import Encoding, Html
from lexiconia.cli.output import diagnostics
from lexiconia.cli.output.progress import showing_progress
from lexiconia.cli.output.terminal import print_line, say, write_file
from lexiconia.errors import LexiconiaError
from lexiconia.files.project import find_project
from lexiconia.wordlists.word_budget import MOST_WORDS


def new(
    tag: Annotated[
        str, typer.Argument(metavar="TAG", help="The language's BCP 47 tag, such as sw.")
    ],
    corpus: CorpusPaths = None,
    origin: Annotated[
        Path | None,
        typer.Option(
            "--from",
            metavar="FILE",
            exists=True,
            dir_okay=False,
            help="Take the values from a spreadsheet, or a Quackle or MAGPIE alphabet, instead. "
            "A Hunspell .dic is taken as the corpus.",
        ),
    ] = None,
    bag: BagSize = None,
    blanks: Blanks = None,
    top_score: TopScore = None,
    digraphs: Digraphs = None,
    encoding: Encoding = None,
    source: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="Credit the corpus so, with its makers and licence."),
    ] = None,
    no_words: Annotated[
        bool, typer.Option("--no-words", help="Do not import a Hunspell corpus as the dictionary.")
    ] = False,
    html: Html = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: the project's data/languages.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing table.")] = False,
) -> None:
    """Write a table for a new language, ready to build.

    Example: lexiconia new sr-Latn
    """
    from lexiconia.design.derive import drafting, proposal
    from lexiconia.design.derive.sources import corpus_for, sole_dictionary
    from lexiconia.design.table_file import save_table
    from lexiconia.design.table_text import table_text
    from lexiconia.web.report_page import card_page

    if origin and origin.suffix.lower() == ".dic":  # As `lexiconia dictionary` names it.
        corpus, origin = [*(corpus or ()), origin], None
    if origin and (corpus or bag or digraphs or blanks is not None):
        raise typer.BadParameter("it takes the file's values as they are", param_hint="--from")
    tag = checked_tag(tag)
    target = drafting.destination(out or find_project().data / "languages", tag, force=force)
    dictionary = None
    with diagnostics.reporting() as report, showing_progress() as progress:
        if origin:
            document, set_aside = drafting.imported(origin, tag, report, top_score, encoding), {}
            if html:
                write_file(html, card_page(document))
        else:
            text = corpus_for(tag, corpus or (), None, progress, encoding)
            targets = proposal.Targets(bag, blanks, top_score)
            derivation = proposal.derive(text, None, targets, split_digraphs(digraphs))
            present(derivation, html)
            document, set_aside = derivation.document, derivation.set_aside
            dictionary = sole_dictionary(text)
        if source:
            document["sources"] = [source]
        written = table_text(document, set_aside, scored_examples=origin is not None)
        save_table(written, target, tag, report)
    letters = len(document["letters"])
    print_line(f"Wrote {target} with {letters} letters. Look it over, then run make.")
    if dictionary and not no_words:
        _import_words(tag, target, dictionary)


def _import_words(tag: str, table: Path, dictionary: Path) -> None:
    """Import a dictionary beside a table that has been written. A failure leaves the table."""
    from lexiconia.design.dictionary.importing import Limits, import_words

    command = f"`lexiconia dictionary {tag} --from {shlex.quote(str(dictionary))}`"
    if table.parent.name != "languages":
        say(f"note: no words were imported; once the table is in data/languages, run {command}")
        return
    print_line(f"Importing the words of {dictionary} too; --no-words leaves that out.")
    limits = Limits(MOST_TILES, MOST_WORDS)
    try:
        with showing_progress() as progress:
            imported = import_words(tag, table.parent.parent, dictionary, limits, progress)
    except (LexiconiaError, OSError) as error:
        raise LexiconiaError(
            f"{table} was written, but its words were not imported: {error}. Then run {command}"
        ) from error
    print_summary(imported)
