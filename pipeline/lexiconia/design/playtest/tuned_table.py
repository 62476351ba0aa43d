"""Saving a suggestion as a table that builds."""

from collections.abc import Sequence
from pathlib import Path

from lexiconia.design.derive.proposal import scored_example
from lexiconia.design.playtest.tuning.suggestion import Suggestion
from lexiconia.design.table_file import save_table
from lexiconia.design.table_text import table_text
from lexiconia.design.yaml_text import exact_scalar
from lexiconia.errors import LexiconiaError
from lexiconia.etl.diagnostics import FaultyTablesError, Report
from lexiconia.files.documents import LanguageDocument
from lexiconia.spelling import tags

_SUFFIXES = (".yaml", ".yml")
_RETURNED_AS = (".csv", ".xlsx", ".ods")  # How a translator may have saved the exported sheet.
_HEADER = "# Written by lexiconia playtest --suggest, whose next --write may replace it.\n"
_CREDIT = "Tuned by lexiconia playtest"


def destinations(path: Path, languages: Sequence[str], *, force: bool) -> list[Path]:
    """The file for each language's table. Raises LexiconiaError if one would be lost.

    A folder gets `<tag>.yaml`. For several languages, `tuned.yaml` becomes `tuned.<tag>.yaml`.
    """
    if path.is_dir() or not path.suffix:
        files = [path / f"{tag}.yaml" for tag in languages]
    elif path.suffix.lower() not in _SUFFIXES:
        raise LexiconiaError(f"a table is written as YAML, so {path} should end in .yaml")
    elif len(languages) > 1:
        files = [path.with_suffix(f".{tag}{path.suffix}") for tag in languages]
    else:
        files = [path]
    for file in files:
        if in_the_way := next((above for above in file.parents if above.is_file()), None):
            raise LexiconiaError(f"cannot write {file}, since {in_the_way} is not a folder")
        if file.exists() and not force and _HEADER.encode() not in file.read_bytes():
            raise LexiconiaError(f"{file} exists; pass --force to replace it, or name another file")
        if (sheets := sheets_of(file)) and not force:
            raise LexiconiaError(
                f"the values are in {sheets[0]}; pass --force to replace it, or name another file"
            )
    return files


def sheets_of(file: Path) -> list[Path]:
    """The sheets beside a project's table that hold its values, as a translator's does."""
    if file.resolve().parent.name != "languages":
        return []
    return [sheet for sheet in map(file.with_suffix, _RETURNED_AS) if sheet.is_file()]


def tag_of(file: Path, language: str) -> str:
    """The tag under which the file builds: its name if that is one, and else the language's."""
    named = tags.from_text(file.stem)
    return named if tags.is_well_formed(named) else language


def write_table(suggestion: Suggestion, file: Path) -> None:
    """Write the whole suggested table, unless the build would refuse it."""
    document = _document(suggestion)
    tag = tag_of(file, document["tag"])
    if tag != document["tag"]:
        document["aliases"] = []  # They find the table that it was made from.
    stated_tag = "" if tag == tags.from_text(file.stem) else f"language: {exact_scalar(tag)}\n"
    text = _HEADER + stated_tag + table_text(document, {})
    try:
        save_table(text, file, tag, Report())  # The next build gives its warnings.
    except FaultyTablesError as error:
        raise LexiconiaError(f"{file} would not build as {tag}: {error.first.message}") from error


def _document(suggestion: Suggestion) -> LanguageDocument:
    document = suggestion.after.language.document
    if suggestion.after is suggestion.before:
        return document
    scores = document["letters"]
    sources = [source for source in document["sources"] if not source.startswith(_CREDIT)]
    words = suggestion.before.words
    return document | {
        "examples": [
            scored_example(one["word"], one["tiles"], scores) for one in document["examples"]
        ],
        "sources": [
            f"{_CREDIT} on {words.size:,} words; the other sources give the values before that",
            *sources,
        ],
        "independent_sources": None,
    }
