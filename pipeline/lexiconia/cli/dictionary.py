"""The command `dictionary`, which imports a word list."""

from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexiconia.cli.options import Encoding, Force, checked_tag
from lexiconia.cli.output import diagnostics
from lexiconia.cli.output.terminal import counted, print_line, showing_progress
from lexiconia.errors import quote
from lexiconia.files.project import find_project
from lexiconia.wordlists.word_budget import MOST_WORDS
from lexiconia.wordlists.word_filter import NO_TILE

if TYPE_CHECKING:
    from lexiconia.design.dictionary.word_import import Imported

_EXAMPLES_SHOWN = 4


def dictionary(
    tag: Annotated[
        str, typer.Argument(metavar="TAG", help="The language's BCP 47 tag, such as en or pt-BR.")
    ],
    origin: Annotated[
        Path | None,
        typer.Option(
            "--from",
            metavar="PATH",
            help="A .dic with its .aff, a folder, a LibreOffice or Firefox extension, or a list "
            "of words. Default: that of the last import, with its options; or else the language's "
            "Hunspell dictionary on this machine.",
        ),
    ] = None,
    max_tiles: Annotated[
        int | None,
        typer.Option(min=2, max=50, metavar="N", help="The most tiles in a word. Default: 15."),
    ] = None,
    max_words: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=2 * MOST_WORDS,
            metavar="N",
            help="The budget. Beyond it, the longest and most inflected forms are cut. "
            f"Default: {MOST_WORDS:,}.",
        ),
    ] = None,
    corpus: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="PATH",
            exists=True,
            help="Text, word counts or a log of plays, to tell which words are common; "
            "repeatable. Default: wordfreq.",
        ),
    ] = None,
    encoding: Encoding = None,
    force: Force = False,
) -> None:
    """Import a language's words into data/words, ready to build. Nothing is downloaded.

    Example: lexiconia dictionary en
    """
    from lexiconia.design.dictionary.import_settings import Options
    from lexiconia.design.dictionary.word_import import import_words

    request = checked_tag(tag)
    options = Options(origin, max_tiles, max_words, corpus or (), encoding, force)
    with diagnostics.reporting(), showing_progress() as progress:
        imported = import_words(request, find_project().data, options, progress)
    print_summary(imported)


def print_summary(imported: "Imported") -> None:
    """Say what an import kept, left out and wrote."""
    from lexiconia.design.dictionary.dictionary_search import some_names

    table, choice = imported.table, imported.choice
    print_line(f"{table.tag}: {counted(imported.words, 'word')} from {choice.path}")
    if choice.passed_over:
        print_line(f"  passed over {some_names(choice.passed_over)}; --from chooses another")
    print_line(f"  licence: {imported.source.get('licence', 'none found; check before you ship')}")
    for reason, left_out in sorted(imported.left_out.items(), key=lambda item: -len(item[1])):
        stride = max(1, len(left_out.texts) // _EXAMPLES_SHOWN)
        examples = list(islice(left_out.texts, stride // 2, None, stride))[:_EXAMPLES_SHOWN]
        more = ", …" if len(left_out) > len(examples) else ""
        print_line(
            f"  left out {len(left_out):,} {reason}: {', '.join(map(quote, examples))}{more}"
        )
    notes = list(imported.notes)
    review, usage = imported.review, imported.usage
    marked = {"offensive words": review.offensive, **review.doubtful}
    if counts := [f"{len(words):,} {kind}" for kind, words in marked.items() if words]:
        print_line(f"  never suggested, by default: {', '.join(counts)}")
    if usage.source:
        print_line(f"  {counted(len(usage.common), 'common word')}, by {usage.source}")
    if not review.knows_offensive:
        notes.append(
            f"there is no list of offensive words for {table.tag}, so any may be suggested; "
            "put them under `never_suggest`"
        )
    if len(imported.left_out.get(NO_TILE, ())) > imported.words:
        notes.append(f"the tiles of {table.tag} cannot spell most of it; is it the right language?")
    if table.missing_file:
        notes.append(
            f"the project had no table for {table.tag}, so {table.missing_file} now extends the "
            "shipped one"
        )
    if "cut" in imported.source:
        print_line(f"  cut: {imported.source['cut']}")
    for note in notes:
        print_line(f"  note: {note}")
    print_line(f"Wrote {', '.join(map(str, imported.written))}.")
    _, settings, for_review, *_ = imported.written
    print_line(f"Look over {for_review}, note any edits in {settings}, and build.")
