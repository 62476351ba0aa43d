"""The commands `new` and `derive`, which give a language values from its letters' frequency."""

import re
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lexiconia.cli.dictionary import print_summary
from lexiconia.cli.options import (
    Artifacts,
    BagSize,
    Blanks,
    CorpusPaths,
    Encoding,
    Force,
    Html,
    Json,
    Tag,
    checked_tag,
    pages_for,
)
from lexiconia.cli.output import diagnostics
from lexiconia.cli.output.changes import print_edit
from lexiconia.cli.output.terminal import (
    print_json,
    print_line,
    print_table,
    say,
    showing_progress,
    write_files,
)
from lexiconia.cli.published import open_language
from lexiconia.errors import LexiconiaError, UnknownLanguageError
from lexiconia.files.folders import LANGUAGES
from lexiconia.files.outputs import Outputs
from lexiconia.files.project import find_project
from lexiconia.files.writing import replace_all
from lexiconia.scoring.language import Language
from lexiconia.scoring.loading import load, tag_among
from lexiconia.spelling import casing

if TYPE_CHECKING:
    from lexiconia.design.derive.proposal import Derivation
    from lexiconia.design.editing.table_editor import TableEditor

TopScore = Annotated[
    int | None,
    typer.Option(min=1, max=100, help="The most that a tile may be worth. Default: usually 10."),
]
Digraphs = Annotated[
    list[str] | None,
    typer.Option(metavar="CH,LL", help="Tiles of several letters, for a language without a table."),
]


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
            help="Take the scores from a sheet or any other table, and derive only missing counts. "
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
    force: Annotated[
        bool, typer.Option("--force", help="Replace an existing table or page.")
    ] = False,
) -> None:
    """Write a table for a new language, ready to build.

    Example: lexiconia new sr-Latn
    """
    from lexiconia.design.derive import proposal
    from lexiconia.design.derive.corpus_sources import corpus_for, sole_dictionary
    from lexiconia.design.editing.table_editor import TableEditor
    from lexiconia.design.editing.table_text import table_text
    from lexiconia.design.import_export.table_import import Import
    from lexiconia.web.report_page import card_page

    if origin and origin.suffix.lower() == ".dic":  # `lexiconia dictionary --from` takes one too.
        corpus, origin = [*(corpus or ()), origin], None
    if origin and digraphs:
        raise typer.BadParameter("--from takes the file's own tiles", param_hint="--digraphs")
    tag = checked_tag(tag)
    target = _destination(out or find_project().data / LANGUAGES, tag, force=force)
    pages, targets = pages_for(html, force=force), proposal.Targets(bag, blanks, top_score)
    dictionary, notes = None, []
    with diagnostics.reporting() as report, showing_progress() as progress:
        if origin:
            job = Import(
                origin, report, corpus or (), targets, encoding=encoding, progress=progress
            )
            document, set_aside, notes = job.as_a_table(tag), {}, job.notes
        else:
            text = corpus_for(tag, corpus or (), None, progress, encoding)
            derivation = proposal.derive(text, None, targets, _split_digraphs(digraphs))
            _present(derivation, html, pages)
            document, set_aside = derivation.document, derivation.set_aside
            dictionary = sole_dictionary(text)
        if source:
            document["sources"] = [source]
        written = table_text(document, set_aside, scored_examples=origin is not None)
        edit = TableEditor(target, tag=tag).whole(written, report)
    replace_all(edit.files)
    if origin and html:
        write_files(pages, {html: card_page(edit.languages[tag])})
    for note in notes:
        say(f"note: {note}")
    letters = len(document["letters"])
    print_line(f"Wrote {target} with {letters} letters. Look it over, then run make.")
    if dictionary and not no_words:
        _import_words(tag, target, dictionary)


def _destination(folder: Path, tag: str, *, force: bool) -> Path:
    """Where a language's new table goes. Raises LexiconiaError if it has one already."""
    target = folder / f"{tag}.yaml"
    for path in sorted(folder.glob("*.*")):
        if path.stem.lower() == tag.lower() and not (force and path == target):
            advice = "pass --force to replace it" if path == target else "move it away first"
            raise LexiconiaError(f"{tag} already has a table, {path}; {advice}")
    return target


def _import_words(tag: str, table: Path, dictionary: Path) -> None:
    """Import a dictionary beside a table that has been written. A failure leaves the table."""
    from lexiconia.design.dictionary.import_settings import Options
    from lexiconia.design.dictionary.word_import import import_words

    command = f"`lexiconia dictionary {tag} --from {shlex.quote(str(dictionary))}`"
    if table.parent.name != LANGUAGES:
        say(f"note: no words were imported; once the table is in data/languages, run {command}")
        return
    print_line(f"Importing the words of {dictionary} too; --no-words leaves that out.")
    try:
        with showing_progress() as progress:
            imported = import_words(tag, table.parent.parent, Options(dictionary), progress)
    except (LexiconiaError, OSError) as error:
        raise LexiconiaError(
            f"{table} was written, but its words were not imported: {error}. Then run {command}"
        ) from error
    print_summary(imported)


def derive(
    tag: Tag,
    corpus: CorpusPaths = None,
    encoding: Encoding = None,
    bag: BagSize = None,
    blanks: Blanks = None,
    top_score: TopScore = None,
    digraphs: Digraphs = None,
    write: Annotated[
        bool, typer.Option("--write", help="Put the values into the project's table.")
    ] = False,
    keep_scores: Annotated[
        bool, typer.Option("--keep-scores", help="Propose only the counts, to give a table a bag.")
    ] = False,
    html: Html = None,
    force: Force = False,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Propose a score and a count for every tile, from how much it is used.

    Example: lexiconia derive -l no --corpus news.txt.gz --html proposal.html
    """
    from lexiconia.design.derive import proposal
    from lexiconia.design.derive.corpus_sources import corpus_for
    from lexiconia.design.editing.table_editor import TableEditor

    if write and artifacts:
        raise typer.BadParameter("it changes the project's own table", param_hint="--write")
    pages = pages_for(html, force=force)
    editor = TableEditor(find_project().data / LANGUAGES, encoding)
    try:
        current = _table_to_change(tag, editor) if write else open_language(tag, artifacts)
        tag = current.tag
    except UnknownLanguageError:
        current, tag = None, checked_tag(tag)
        if write or keep_scores:
            raise LexiconiaError(
                f"{tag} has no table; start one with `lexiconia new {tag}`"
            ) from None
        say(f"note: {tag} has no published table, so its alphabet comes from the corpus")
    if current and digraphs:
        raise typer.BadParameter(f"{tag} has a table; add them there", param_hint="--digraphs")
    # --keep-scores on a table without counts overwrites no value, so it needs no --force.
    tables = Outputs(
        "derived-tables", force or (write and keep_scores and not editor.states_counts(tag))
    )
    tables.check([editor.file_of(tag)] if write else [])

    targets = proposal.Targets(bag, blanks, top_score)
    with showing_progress() as progress:
        source = corpus_for(tag, corpus or (), current, progress, encoding)
        derivation = proposal.derive(source, current, targets, _split_digraphs(digraphs))
    if keep_scores:
        derivation = derivation.keeping_the_scores()
    if write:
        _write(derivation, editor, tables, is_quiet=as_json)
    _present(derivation, html, pages)
    if as_json:
        _print_json(derivation)
    elif not write:
        _print_text(derivation)


def _table_to_change(request: str, editor: "TableEditor") -> Language:
    """The project's table as it is now, or else the shipped one."""
    with diagnostics.reporting(quiet=True):
        own = tag_among(request, editor.languages)
    return Language(editor.languages[own]) if own else load(request)


def _write(
    derivation: "Derivation", editor: "TableEditor", tables: Outputs, *, is_quiet: bool
) -> None:
    from lexiconia.design.editing.table_editor import EVERY_DOUBT

    assert derivation.current
    current = {derivation.current.tag: derivation.current.document}
    with diagnostics.reporting() as report:
        edit = editor.change([derivation.document], report, EVERY_DOUBT, parents=current)
    if not is_quiet:
        print_edit(editor.languages | current, edit.languages)
    write_files(tables, edit.files)
    if not edit.files:
        say("The table has these values already.")
    for remark in edit.remarks:
        say(f"note: {remark}")


def _print_json(derivation: "Derivation") -> None:
    for proposal in derivation.proposals:
        row = vars(proposal) | {"frequency": round(proposal.frequency, 6)}
        if derivation.current:
            row["current_score"] = derivation.current.values[proposal.tile]
            row["current_count"] = (derivation.current.counts or {}).get(proposal.tile)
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
    if current and current.has_bag and (blanks := derivation.document["blanks"]) != current.blanks:
        say(f"The blanks go from {current.blanks} to {blanks}.")
    say(f"{derivation.method}.")


def _split_digraphs(digraphs: list[str] | None) -> list[str]:
    """All the digraphs in options such as `--digraphs CH,LL --digraphs RR`."""
    return re.findall(r"[^\s,]+", " ".join(digraphs or ()))


def _present(derivation: "Derivation", html: Path | None, pages: Outputs) -> None:
    """Say what was left out or never used, and write the page if one is wanted."""
    from lexiconia.design.derive.proposal_page import proposal_page
    from lexiconia.design.editing.table_text import some_letters
    from lexiconia.engine.limits import MAX_LETTERS

    for file, note in derivation.notes.items():
        say(f"note: {file}: {note}")
    for reason, letters in derivation.set_aside.items():
        say(f"Set aside as {reason}: {some_letters(letters)}")
    if (kinds := len(derivation.proposals)) > MAX_LETTERS:
        say(
            f"note: playtests take {MAX_LETTERS} kinds of tile, and these are {kinds}. To playtest "
            "it, take the rarest out of the table and list them under `omits`"
        )
    if rare := derivation.left_to_blanks:
        say(f"note: too rare for the bag, so a rack needs a blank for {some_letters(rare)}")
    if derivation.unused:
        say(f"note: the corpus never uses {some_letters(derivation.unused)}")
    if html:
        write_files(pages, {html: proposal_page(derivation)})
