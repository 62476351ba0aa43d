"""The four stages in turn. Each function raises FaultyTablesError if the report gains an error."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from lexiconia.etl.diagnostics import Report
from lexiconia.etl.extract.stage import extract, extract_mapping, extract_table, extract_variant
from lexiconia.etl.frames import Extracted, Kind, Tidy
from lexiconia.etl.publish.output_folder import Outcome
from lexiconia.etl.publish.stage import publish
from lexiconia.etl.transform.letters import letter_map
from lexiconia.etl.transform.stage import transform
from lexiconia.etl.validate.stage import validate, validate_output
from lexiconia.files.documents import LanguageDocument
from lexiconia.progress import Progress, silent
from lexiconia.scoring.language import Language


def build(
    paths: Sequence[Path], out: Path, report: Report, progress: Progress = silent
) -> tuple[Tidy, Outcome]:
    """Publish the tables at these paths, and all that goes with them, into the folder `out`."""
    extracted = extract(paths, report)
    extracted = validate(extracted, report)
    tidy = validate_output(transform(extracted), report)
    tidy = _with_compiled_dictionaries(tidy, out, report, progress)
    return tidy, publish(tidy, out)


def check(paths: Sequence[Path], report: Report) -> Tidy:
    """Extract, validate and transform the tables, and publish nothing."""
    return _tidy(extract(paths, report), report)


def warn_of_edits(tidy: Tidy, report: Report) -> None:
    """Warn of doubtful edits to the dictionaries, as a build does when it compiles them."""
    if edited := [dictionary for dictionary in tidy.dictionaries if dictionary.edits]:
        from lexiconia.etl.words.edits import edits_of

        tables = tidy.documents_of(Kind.TABLE)
        for dictionary in edited:
            edits_of(dictionary, Language(tables[dictionary.tag]), report)


def check_table(path: Path, language: str | None, report: Report) -> Tidy:
    """Extract, validate and transform one table, whose file may have any name."""
    return _tidy(extract_table(path, language, report), report)


def check_variant(path: Path, parent: LanguageDocument, report: Report) -> LanguageDocument:
    """The language of a table that takes what it does not state from a published one."""
    tidy = _tidy(extract_variant(path, parent, report), report)
    variant: LanguageDocument = tidy.documents_of(Kind.TABLE)[parent["tag"]]
    return variant


def letter_map_of_mapping(table: Mapping[Any, Any], language: str | None) -> dict[str, int]:
    """The letter map of a table that is given as Python values."""
    report = Report()
    return letter_map(_tidy(extract_mapping(table, language, report), report).letters)


def _tidy(extracted: Extracted, report: Report) -> Tidy:
    return validate_output(transform(validate(extracted, report)), report)


def _with_compiled_dictionaries(tidy: Tidy, out: Path, report: Report, progress: Progress) -> Tidy:
    if not tidy.dictionaries:
        return tidy
    from lexiconia.etl.words.compiling import compile_dictionary

    tables = tidy.documents_of(Kind.TABLE)
    compiled = (
        compile_dictionary(dictionary, Language(tables[dictionary.tag]), out, report, progress)
        for dictionary in tidy.dictionaries
    )
    return replace(tidy, compiled=tuple(compiled))
