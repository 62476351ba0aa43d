"""The four stages in turn. Each function raises FaultyTablesError if the report gains an error."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from lexiconia.etl.diagnostics import Report
from lexiconia.etl.extract.stage import extract, extract_mapping, extract_table, extract_variant
from lexiconia.etl.frames import Extracted, Kind, Tidy, lookup
from lexiconia.etl.publish.output_folder import Outcome
from lexiconia.etl.publish.stage import publish
from lexiconia.etl.transform.stage import transform
from lexiconia.etl.validate.stage import validate, validate_output
from lexiconia.files.documents import LanguageDocument
from lexiconia.progress import Progress, silent
from lexiconia.scoring.language import Language


def build(
    paths: Sequence[Path],
    out: Path,
    report: Report,
    progress: Progress = silent,
    encoding: str | None = None,
) -> tuple[Tidy, Outcome]:
    """Publish the tables at these paths, and all that goes with them, into the folder `out`."""
    tidy = prepare(paths, out, report, progress, encoding)
    return tidy, publish(tidy, out)


def prepare(
    paths: Sequence[Path], earlier: Path, report: Report, progress: Progress, encoding: str | None
) -> Tidy:
    """All of a build but the writing. Word graphs in `earlier` are reused if up to date."""
    extracted = extract(paths, report, encoding)
    tables = validate(extracted, report)
    tidy = validate_output(transform(tables), report)
    return _with_compiled_dictionaries(tidy, earlier, report, progress)


def check(paths: Sequence[Path], report: Report, encoding: str | None = None) -> Tidy:
    """Extract, validate and transform the tables, and leave their dictionaries alone."""
    return _tidy(extract(paths, report, encoding), report)


def check_table(
    path: Path,
    language: str | None,
    report: Report,
    encoding: str | None = None,
    allow: Sequence[str] | None = None,
) -> Tidy:
    """Extract, validate and transform one table, whose file may have any name."""
    return _tidy(extract_table(path, language, report, encoding, allow), report)


def check_variant(
    path: Path, parent: LanguageDocument, report: Report, encoding: str | None = None
) -> LanguageDocument:
    """The language of a table that takes what it does not state from a published one."""
    tidy = _tidy(extract_variant(path, parent, report, encoding), report)
    variant: LanguageDocument = tidy.documents_of(Kind.TABLE)[parent["tag"]]
    return variant


def letter_map_of_mapping(table: Mapping[Any, Any], language: str | None) -> dict[str, int]:
    """The letter map of a table that is given as Python values."""
    report = Report()
    return lookup(
        _tidy(extract_mapping(table, language, report), report).letters, "letter", "score"
    )


def _tidy(extracted: Extracted, report: Report) -> Tidy:
    return validate_output(transform(validate(extracted, report)), report)


def _with_compiled_dictionaries(
    tidy: Tidy, earlier: Path, report: Report, progress: Progress
) -> Tidy:
    if not tidy.dictionaries:
        return tidy
    from lexiconia.etl.words.compiling import compile_dictionary

    tables = tidy.documents_of(Kind.TABLE)
    compiled = [
        compile_dictionary(dictionary, Language(tables[dictionary.tag]), earlier, report, progress)
        for dictionary in tidy.dictionaries
    ]
    report.raise_on_errors()
    return replace(tidy, compiled=tuple(filter(None, compiled)))
