"""The JSON Schemas of the files that people write, and the nesting of values by them."""

import json
from collections import defaultdict
from functools import cache
from typing import Any

import pandas as pd

from lexiconia.files import folders
from lexiconia.files.artifacts import Document

Shape = dict[str, Any]


@cache
def shape_of(kind: str) -> Shape:
    shape: Shape = json.loads((folders.SCHEMAS / f"{kind}.schema.json").read_bytes())
    return shape


def holds(shape: Shape, json_type: str) -> bool:
    types = shape.get("type", "string")
    return json_type in ([types] if isinstance(types, str) else types)


def holds_letters(shape: Shape) -> bool:
    return bool(shape.get("items", {}).get("title") == "Tile")


def nest(settings: pd.DataFrame, kind: str) -> dict[str, Document]:
    """Rebuild each file's document, with typed values, from rows that have passed validation."""
    documents: dict[str, Document] = defaultdict(dict)
    rows = settings.loc[settings["kind"] == kind, ["name", "key", "item", "value"]]
    for name, key, item, text in rows.to_numpy().tolist():
        *sections, last = key.split(".")
        parent, shape = documents[name], shape_of(kind)
        for section in sections:
            parent, shape = parent.setdefault(section, {}), shape["properties"][section]
        shape = shape["properties"][last]
        if holds(shape, "object"):
            parent.setdefault(last, {})[item] = _typed(text, shape["additionalProperties"])
        elif holds(shape, "array"):
            parent.setdefault(last, []).append(_typed(text, shape["items"]))
        else:
            parent[last] = _typed(text, shape)
    return documents


def _typed(text: str, shape: Shape) -> str | float:
    if holds(shape, "integer"):
        return int(text)
    return float(text) if shape.get("type") == "number" else text
