"""Checking each setting on its own, with pandera schemas that are made from the JSON Schemas."""

from functools import cache

import pandas as pd
import pandera.pandas as pa

from lexiconia.etl.diagnostics import Report
from lexiconia.etl.frames import Kind
from lexiconia.etl.keys import Shape, holds, keys_of, single_value
from lexiconia.etl.transform.letters import whole_numbers
from lexiconia.etl.validate.runner import Fault, run
from lexiconia.files import folders


def check_settings(settings: pd.DataFrame, report: Report) -> list[Fault]:
    """Check the values of each key, for all inputs at once, and return those with errors."""
    faults = []
    for _, rows in settings.groupby(["kind", "key"], sort=False):
        schema = key_schema(rows["kind"].iloc[0], rows["key"].iloc[0])
        if schema.columns["value"].dtype:
            rows = rows.assign(value=whole_numbers(rows["value"]), value_text=rows["value"])
        if schema.columns["value"].checks:
            faults += run(schema, rows, report)
    return faults


@cache
def key_schema(kind: Kind, key: str) -> pa.DataFrameSchema:
    """The schema for the rows of one key."""
    shape = single_value(keys_of(kind)[key])
    value = pa.Column("Int64" if holds(shape, "integer") else None, _checks(shape))
    path = folders.SCHEMAS / f"{kind}.schema.json"
    return pa.DataFrameSchema({"value": value}, name=key, metadata={"path": path})


def _checks(shape: Shape) -> list[pa.Check]:
    """pandera's checks for the JSON Schema keywords that are in use."""
    hint = shape.get("errorMessage")  # Editors show the same text.
    checks = []
    if "maximum" in shape:
        checks.append(pa.Check.in_range(shape["minimum"], shape["maximum"]))
    if "enum" in shape:
        checks.append(pa.Check.isin(shape["enum"]))
    if "pattern" in shape:
        checks.append(pa.Check.str_matches(shape["pattern"], description=hint))
    if "maxLength" in shape:
        low, high = shape["minLength"], shape["maxLength"]
        checks.append(pa.Check.str_length(min_value=low, max_value=high, description=hint))
    if "format" in shape:  # It names one of our own checks.
        checks.append(getattr(pa.Check, shape["format"].replace("-", "_"))())
    return checks
