"""The four stages in turn. Each function raises FaultyTablesError if the report gains an error."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from lexiconia.etl.diagnostics import Report
from lexiconia.etl.extract.stage import extract, extract_mapping, extract_table
from lexiconia.etl.frames import Tidy, Written
from lexiconia.etl.publish.output_folder import Outcome
from lexiconia.etl.publish.stage import publish
from lexiconia.etl.transform.stage import letter_map, transform
from lexiconia.etl.validate.stage import validate, validate_output


def build(paths: Sequence[Path], out: Path, report: Report) -> tuple[Tidy, Outcome]:
    written = extract(paths, report)
    written = validate(written, report)
    tidy = validate_output(transform(written), report)
    return tidy, publish(tidy, out)


def check(paths: Sequence[Path], report: Report) -> Tidy:
    """All but publishing."""
    return _tidy(extract(paths, report), report)


def check_table(path: Path, language: str | None, report: Report) -> Tidy:
    return _tidy(extract_table(path, language, report), report)


def letter_map_of_mapping(table: Mapping[Any, Any], language: str | None) -> dict[str, int]:
    report = Report()
    return letter_map(_tidy(extract_mapping(table, language, report), report).letters)


def _tidy(written: Written, report: Report) -> Tidy:
    return validate_output(transform(validate(written, report)), report)
