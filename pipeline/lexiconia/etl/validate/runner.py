"""Running a pandera schema on a frame, and turning each row that fails into a diagnostic."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pandas as pd
import pandera.pandas as pa
import yaml
from pandera.config import config_context
from pandera.errors import SchemaDefinitionError, SchemaError, SchemaErrorReason, SchemaErrors
from pandera.io.pandas_io import deserialize_schema

from lexiconia.errors import LexiconiaError
from lexiconia.etl.diagnostics import Code, Diagnostic, Place, Report, Severity
from lexiconia.etl.validate.check import CHECKS, EXPLANATIONS, Failure, Row
from lexiconia.etl.validate.checks.builtin import explain_builtin  # The package fills CHECKS.
from lexiconia.files import folders

# pandera's constraints that are not Checks, by the names that `explains` knows them by.
_CONSTRAINTS = {
    SchemaErrorReason.SERIES_CONTAINS_NULLS: "not_nullable",
    SchemaErrorReason.DUPLICATES: "unique",
    SchemaErrorReason.SERIES_CONTAINS_DUPLICATES: "unique in its column",
}


class Fault(NamedTuple):
    """A row that failed, and what is said of it."""

    failure: Failure
    diagnostic: Diagnostic


@cache
def frame_schema(name: str) -> pa.DataFrameSchema:
    """The schema of this name in schemas/frames."""
    path = folders.SCHEMAS / "frames" / f"{name}.yaml"
    faults = (OSError, yaml.YAMLError, SchemaDefinitionError, AttributeError, TypeError, KeyError)
    try:
        content = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        schema: pa.DataFrameSchema = deserialize_schema(content)  # type: ignore[no-untyped-call]
    except faults as error:
        raise LexiconiaError(f"{path} is not a pandera schema: {error}") from error
    for row_check in schema.checks:
        row_check.ignore_na = False  # No row is all missing, and looking for one is slow.
    schema.name, schema.metadata = name, {"path": path}
    return schema


def run(schema: pa.DataFrameSchema, rows: pd.DataFrame, report: Report) -> list[Fault]:
    """Check a frame, report its faults, and return those that are errors.

    A place gets one diagnostic: the first of the gravest.
    """
    found: dict[Place, Fault] = {}
    for fault in _faults(schema, rows, report):
        earlier = found.get(fault.diagnostic.place)
        if earlier is None or _gravity(fault) > _gravity(earlier):
            found[fault.diagnostic.place] = fault
    report.diagnostics.extend(fault.diagnostic for fault in found.values())
    return [fault for fault in found.values() if fault.diagnostic.is_error]


def _gravity(fault: Fault) -> int:
    return [Severity.NOTE, Severity.WARNING, Severity.ERROR].index(fault.diagnostic.severity)


def _faults(schema: pa.DataFrameSchema, rows: pd.DataFrame, report: Report) -> Iterator[Fault]:
    if not (errors := _errors(schema, rows)):
        return
    with_none = rows.astype(object).where(rows.notna(), None)  # In place of NA and NaN.
    records = dict(zip(rows.index, with_none.to_dict("records"), strict=True))
    owner = "language" if "language" in rows else "name"
    peers: dict[str, list[Row]] = {}
    for record in records.values():
        peers.setdefault(record[owner], []).append(record)

    # What is wrong with a value itself is the cause of what is wrong with its row, so comes first.
    for error in sorted(errors, key=lambda error: not isinstance(error.schema, pa.Column)):
        if (failing := _failing_rows(error)) is None:
            path: Path = (schema.metadata or {})["path"]
            hint = "the schema no longer fits its frame; undo the last change to it"
            report.error(Code.SCHEMA_RULE, Place(str(path)), str(error).split("\n")[0], hint)
            continue
        column = error.schema if isinstance(error.schema, pa.Column) else None
        for index in failing:
            failure = Failure(records[index], peers[records[index][owner]], column)
            if diagnostic := _explain(failure, error, str(schema.name)):
                yield Fault(failure, diagnostic)


def _errors(schema: pa.DataFrameSchema, rows: pd.DataFrame) -> list[SchemaError]:
    if rows.empty:
        return []
    try:
        # Stated here, or an environment variable could switch validation off.
        with config_context(validation_enabled=True, validation_depth="SCHEMA_AND_DATA"):
            schema.validate(rows, lazy=True, inplace=True)
    except SchemaErrors as caught:
        return list(caught.schema_errors)
    return []


def _failing_rows(error: SchemaError) -> list[int] | None:
    """The index of each row at fault, or None where it is the schema that is at fault."""
    if error.reason_code in _CONSTRAINTS:
        return list(error.failure_cases["index"].unique())
    if isinstance(error.check_output, pd.Series):
        return list(error.check_output.index[~error.check_output.astype(bool)])
    return None


def _explain(failure: Failure, error: SchemaError, schema_name: str) -> Diagnostic | None:
    failed = error.check if isinstance(error.check, pa.Check) else None
    name = str(failed.name) if failed else _CONSTRAINTS[error.reason_code]
    if failed and name in CHECKS:
        return CHECKS[name](**(failed.statistics or {})).explain(failure)
    if explanation := EXPLANATIONS.get((schema_name, name)):
        return explanation(failure)
    return explain_builtin(failure, name, failed)
