"""The commands `build`, `validate`, `transform`, `init` and `import`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from lexiconia.cli.options import (
    BagSize,
    Blanks,
    CorpusPaths,
    Encoding,
    Json,
    checked_tag,
    split_commas,
    split_tags,
)
from lexiconia.cli.output import diagnostics
from lexiconia.cli.output.changes import print_edit
from lexiconia.cli.output.diagnostics import Format
from lexiconia.cli.output.terminal import counted, print_json, print_line, say, showing_progress
from lexiconia.errors import LexiconiaError, quote
from lexiconia.etl.diagnostics import Code, FaultyTablesError, Report, Severity, advice_on_code
from lexiconia.files.folders import LANGUAGES
from lexiconia.files.project import find_project
from lexiconia.files.writing import replace_all

_FILE_HELP = "Any file that a build reads, with one language or many; or a returned workbook."
_FORCE_HELP = "Take the file's values also where the table has changed, or most values have moved."

Paths = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="PATH", help="Tables or folders of tables. Default: the project's data/."
    ),
]
Allow = Annotated[
    list[str] | None,
    typer.Option(metavar="CODE", help="Settle a doubt, as `allow` in a table does; repeatable."),
]


def build(
    paths: Paths = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: the project's artifacts/.")
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Validate tables and publish their artifacts.

    Example: lexiconia build my-tables --out out
    """
    paths, out = checked_paths(paths), out or find_project().artifacts
    from lexiconia.etl import build as pipeline

    with diagnostics.reporting() as report, showing_progress() as progress:
        tidy, outcome = pipeline.build(paths, out, report, progress, encoding)
    for dictionary in tidy.compiled:
        if dictionary.summary:
            say(dictionary.summary)
    game_count = int((tidy.documents["kind"] == "game").sum())
    others = {"game": game_count, "word list": len(tidy.compiled)}
    listed = " and ".join(counted(count, noun) for noun, count in others.items() if count)
    more = f", and {listed}," if listed else ""
    removed = f", {outcome.removed} removed" if outcome.removed else ""
    print_line(
        f"Published {counted(tidy.letters['language'].nunique(), 'table')} with "
        f"{counted(len(tidy.letters), 'letter')}{more} to {out}/: "
        f"{counted(outcome.files, 'file')}, {outcome.changed} changed{removed}."
    )


def validate(
    paths: Paths = None,
    style: Annotated[
        Format | None,
        typer.Option("--format", help="Default: github under GitHub Actions, else text."),
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    encoding: Encoding = None,
    as_json: Json = False,
) -> None:
    """Report every fault in the tables, and publish nothing.

    Example: lexiconia validate data/languages/pl.yaml --strict
    """
    paths = checked_paths(paths)
    from lexiconia.etl.build import prepare
    from lexiconia.etl.extract.discovery import with_its_tables

    project = find_project()
    is_the_project = project.data.resolve() in (with_its_tables(x).resolve() for x in paths)
    out = project.artifacts if is_the_project else None
    report, tidy = Report(), None
    with suppress(FaultyTablesError), showing_progress() as progress:
        tidy = prepare(paths, out, report, progress, encoding)
    if as_json:
        for record in diagnostics.records(report):
            print_json(record)
    else:
        diagnostics.show(report, style or diagnostics.default_format())
    checked = "" if tidy is None else f" in {counted(tidy.letters['language'].nunique(), 'table')}"
    say(f"{diagnostics.tally(report)}{checked}.")
    if tidy is None or (strict and report.count(Severity.WARNING)):
        raise typer.Exit(1)


def transform(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A table.", dir_okay=False)],
    language: Annotated[
        str | None,
        typer.Option("--language", "-l", metavar="TAG", help="Default: the file's name."),
    ] = None,
    allow: Allow = None,
    encoding: Encoding = None,
) -> None:
    """Print a table's one-to-one letter map as JSON.

    Example: lexiconia transform scores.csv -l tr
    """
    checked_paths([file])
    codes = _allowed_codes(allow)
    from lexiconia.etl.build import check_table
    from lexiconia.etl.frames import lookup

    with diagnostics.reporting() as report:
        tidy = check_table(file, language, report, encoding, allow=codes)
    print_json(lookup(tidy.letters, "letter", "score"))


def init(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", file_okay=False, help="It may exist already.")
    ] = Path(),
    tags: Annotated[
        list[str] | None,
        typer.Option(
            "--language",
            "-l",
            metavar="TAG,...",
            help="Shipped languages to extend. Default for a new project: en.",
        ),
    ] = None,
) -> None:
    """Start a project with tables that extend the shipped ones. It overwrites nothing.

    Example: lexiconia init my-game -l en,no
    """
    from lexiconia.design import starter_project

    wanted = split_tags(tags) if tags else []
    source = starter_project.installed_from()
    for warning in starter_project.manual_steps(folder):
        say(f"note: {warning}")
    for path, content in starter_project.files(folder, wanted, source).items():
        existing = starter_project.write_new(path, content)
        print_line(f"Kept  {existing}" if existing else f"Wrote {path}")
    if source is None:
        say(
            "note: the workflow installs what the repository variable LEXICONIA names; "
            "set it to the wheel or the git address that pip should install"
        )
    say("Run `make` there to build it. `lexiconia new TAG` adds a language that is not shipped.")


def import_(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", exists=True, dir_okay=False, help=_FILE_HELP)
    ],
    tag: Annotated[
        str | None,
        typer.Option("--language", "-l", metavar="TAG", help="Default: all that the file names."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show the changes.")] = False,
    corpus: CorpusPaths = None,
    bag: BagSize = None,
    blanks: Blanks = None,
    allow: Allow = None,
    force: Annotated[bool, typer.Option("--force", help=_FORCE_HELP)] = False,
    encoding: Encoding = None,
) -> None:
    """Write a file's values into the project's tables. Scores without counts get a bag.

    Example: lexiconia import scores.xlsx --dry-run
    """
    codes, tag = _allowed_codes(allow), checked_tag(tag) if tag else None
    from lexiconia.design.derive.proposal import Targets
    from lexiconia.design.editing.table_editor import TableEditor
    from lexiconia.design.import_export.table_import import Import

    editor = TableEditor(find_project().data / LANGUAGES, encoding)
    with diagnostics.reporting() as report, showing_progress() as progress:
        targets = Targets(bag, blanks)
        job = Import(file, report, corpus or (), targets, codes, force, encoding, progress)
        edit, remarks = job.into(editor, tag)
    print_edit(editor.languages, edit.languages)
    for remark in remarks:
        print_line(f"remark: {remark}")
    if not dry_run:
        replace_all(edit.files)
    for note in (*job.notes, *edit.remarks):
        say(f"note: {note}")
    names = ", ".join(map(str, edit.files))
    if not edit.files:
        say("The tables have these values already.")
    else:
        say(f"It would write {names}." if dry_run else f"Wrote {names}. Run make to publish.")


def _allowed_codes(allow: list[str] | None) -> list[str]:
    """The codes in options such as `--allow a,b`. An unknown one is a usage error."""
    codes = split_commas(allow)
    if unknown := next((code for code in codes if code not in set(Code)), None):
        message = f"{quote(unknown)} is not the code of a diagnostic; {advice_on_code(unknown)}"
        raise typer.BadParameter(message, param_hint="--allow")
    return codes


def checked_paths(paths: list[Path] | None) -> list[Path]:
    """The paths given, or else the project's data. One that does not exist is a usage error."""
    for path in paths or ():
        if not path.exists():
            raise typer.BadParameter(f"{str(path)!r} does not exist", param_hint="PATH")
    if paths:
        return paths
    project = find_project()
    if project.data.exists():
        return [project.data]
    fault = f"{str(project.data)!r} does not exist"
    if project.settings:
        raise LexiconiaError(f"{fault}; make it, or correct 'data' in {project.settings}")
    advice = "name a folder of tables, or start one with `lexiconia init`"
    raise typer.BadParameter(f"{fault}; {advice}", param_hint="PATH")
