"""Running the pandera schemas, and turning each row that fails into a diagnostic."""

from functools import cache

import pandas as pd
import pandera.pandas as pa
import yaml
from pandera.config import config_context
from pandera.errors import SchemaErrors
from pandera.io.pandas_io import deserialize_schema

from lexiconia.errors import LexiconiaError
from lexiconia.etl.diagnostics import Code, Diagnostic, Place, Report
from lexiconia.etl.validate import checks as _registered_by_import  # noqa: F401
from lexiconia.etl.validate.messages import Failure, Row, explain
from lexiconia.files import folders


@cache
def schema(name: str) -> pa.DataFrameSchema:
    path = folders.SCHEMAS / "frames" / f"{name}.yaml"
    try:
        written = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        loaded: pa.DataFrameSchema = deserialize_schema(written)  # type: ignore[no-untyped-call]
    except (OSError, yaml.YAMLError, AttributeError, TypeError, KeyError) as error:
        raise LexiconiaError(f"{path} is not a pandera schema: {error}") from error
    return loaded


def apply(name: str, rows: pd.DataFrame, report: Report) -> list[Diagnostic]:
    """Check a frame. A place gets one diagnostic: its first error, else its first warning."""
    found: dict[Place, Diagnostic] = {}
    for failure in _failures(name, rows):
        if isinstance(failure, Diagnostic):
            found[failure.place] = failure
        elif diagnostic := explain(failure):
            earlier = found.get(diagnostic.place)
            if earlier is None or (diagnostic.is_error and not earlier.is_error):
                found[diagnostic.place] = diagnostic
    report.diagnostics.extend(found.values())
    return list(found.values())


def _failures(name: str, rows: pd.DataFrame) -> list[Failure | Diagnostic]:
    if rows.empty:
        return []
    try:
        # Stated here, or an environment variable could switch validation off.
        with config_context(validation_enabled=True, validation_depth="SCHEMA_AND_DATA"):
            schema(name).validate(rows, lazy=True, inplace=True)
    except SchemaErrors as caught:
        errors = caught.schema_errors
    else:
        return []
    failures: list[Failure | Diagnostic] = []
    owner = next(column for column in ("owner", "language", "name") if column in rows)
    peers: dict[str, list[Row]] = {}
    records = dict(zip(rows.index, rows.to_dict("records"), strict=True))
    for record in records.values():
        peers.setdefault(record[owner], []).append(record)
    for error in errors:
        if not isinstance(error.check, pa.Check) or not isinstance(error.check_output, pd.Series):
            place = Place(str(folders.SCHEMAS / "frames" / f"{name}.yaml"))
            hint = "the schema no longer fits its frame; undo the last change to it"
            failures.append(Diagnostic(Code.SCHEMA_RULE, place, str(error).split("\n")[0], hint))
            continue
        field = error.schema.name if isinstance(error.schema, pa.Column) else ""
        for index in error.check_output.index[~error.check_output.astype(bool)]:
            row = records[index]
            failures.append(Failure(error.check, field, row, peers[row[owner]]))
    return failures
