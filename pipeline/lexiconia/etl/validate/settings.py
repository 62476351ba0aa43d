"""Checking each setting on its own, with pandera schemas that are made from the JSON Schemas."""

import json
from collections import defaultdict
from functools import cache
from typing import NamedTuple

import pandas as pd
import pandera.pandas as pa

from lexiconia.etl.diagnostics import Report
from lexiconia.etl.frames import Kind, tuples
from lexiconia.etl.keys import Shape, holds, keys_of, single_value
from lexiconia.etl.transform.letters import whole_numbers
from lexiconia.etl.validate.runner import Fault, run
from lexiconia.files import folders

_ANNOTATIONS = ("description", "default")  # The keywords that constrain nothing.


def check_settings(settings: pd.DataFrame, report: Report) -> list[Fault]:
    """Check every value, and return those with errors. Keys of one shape go together."""
    rows_of: dict[_Constraints, list[int]] = defaultdict(list)
    for number, (kind, key) in enumerate(tuples(settings, "kind", "key")):
        rows_of[_constraints_of(kind, key)].append(number)
    as_text = settings.assign(value_text=settings["value"])
    as_numbers = as_text.assign(value=whole_numbers(settings["value"]))
    faults = []
    for constraints, numbers in rows_of.items():
        shape = json.loads(constraints.keywords)
        if checks := _checks(shape):
            is_integer = holds(shape, "integer")
            value = pa.Column("Int64" if is_integer else None, checks)
            path = folders.SCHEMAS / f"{constraints.kind}.schema.json"
            schema = pa.DataFrameSchema({"value": value}, metadata={"path": path})
            faults += run(schema, (as_numbers if is_integer else as_text).take(numbers), report)
    return faults


class _Constraints(NamedTuple):
    """What a key's values must be: its JSON Schema keywords as JSON, so that they can be hashed."""

    kind: Kind
    keywords: str


@cache
def _constraints_of(kind: Kind, key: str) -> _Constraints:
    shape = single_value(keys_of(kind)[key])
    keywords = {name: value for name, value in shape.items() if name not in _ANNOTATIONS}
    return _Constraints(kind, json.dumps(keywords, sort_keys=True))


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
