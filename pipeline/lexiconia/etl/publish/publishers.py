"""The table of all that a build publishes. A new output format is one more entry."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from lexiconia.etl.frames import FOLDER_OF_KIND, Kind, Tidy
from lexiconia.etl.publish.page import page
from lexiconia.etl.words.dictionary import Compiled
from lexiconia.files.documents import LanguageDocument
from lexiconia.web import npm_package

JSON = "application/json"
BINARY = "application/octet-stream"

_encode = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True)
class Publisher:
    """One kind of artifact.

    With `for_each`, there is a file for each document that it picks: `render` gets the document,
    and `{name}` in the path is its name. Otherwise there is one file, made from all the frames.
    """

    path: str
    media_type: str
    render: Callable[[Any], str | bytes]
    for_each: Callable[[Tidy], Mapping[str, Any]] | None = None
    table_schema: Mapping[str, object] | None = None  # The columns of a table, for the manifest.


def as_json(document: Mapping[str, object]) -> str:
    """A line for each key, and for each item of a list of records: compact, yet fit for diff."""

    def text(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict | list):
            return "[\n" + ",\n".join(f"    {_encode(item)}" for item in value) + "\n  ]"
        return _encode(value)

    lines = (f'  "{key}": {text(value)}' for key, value in document.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _each(kind: Kind) -> Callable[[Tidy], Mapping[str, Any]]:
    return lambda tidy: tidy.documents_of(kind)


def _releases(tidy: Tidy) -> dict[str, Any]:
    return {
        f"{FOLDER_OF_KIND[release.kind]}/{release.name}/{release.fingerprint}": release.document
        for release in tidy.releases
        if not release.is_removal
    }


def _dictionaries(tidy: Tidy) -> dict[str, Compiled]:
    return {compiled.document["tag"]: compiled for compiled in tidy.compiled}


def _graph(words: Compiled) -> bytes:
    return bytes(words.graph.content)


def _description(words: Compiled) -> str:
    return as_json(words.document)


def _letter_map(language: LanguageDocument) -> str:
    return _encode(language["letters"]) + "\n"


def _letters_csv(tidy: Tidy) -> str:
    columns = [field["name"] for field in _LETTERS_FIELDS]
    return tidy.letters[columns].to_csv(index=False, lineterminator="\n")


_LETTERS_FIELDS: list[dict[str, Any]] = [
    {"name": "language", "type": "string", "description": "BCP 47 tag"},
    {"name": "letter", "type": "string", "description": "The tile, in lower case and NFC"},
    {"name": "score", "type": "integer", "constraints": {"required": True, "minimum": 0}},
    {"name": "count", "type": "integer", "description": "Tiles in the bag, where known"},
]

PUBLISHERS = [
    Publisher("letters/{name}.json", JSON, _letter_map, for_each=_each(Kind.TABLE)),
    Publisher("languages/{name}.json", JSON, as_json, for_each=_each(Kind.TABLE)),
    Publisher("games/{name}.json", JSON, as_json, for_each=_each(Kind.GAME)),
    Publisher("strategy/{name}.json", JSON, as_json, for_each=_each(Kind.STRATEGY)),
    Publisher("words/{name}.kwg", BINARY, _graph, for_each=_dictionaries),
    Publisher("words/{name}.forms", BINARY, lambda words: words.forms, for_each=_dictionaries),
    Publisher("words/{name}.json", JSON, _description, for_each=_dictionaries),
    Publisher("releases/{name}.json", JSON, as_json, for_each=_releases),
    Publisher("index.html", "text/html", page),
    Publisher("lexiconia.js", "text/javascript", lambda _: npm_package.scorer()),
    Publisher("lexiconia.d.ts", "text/plain", lambda _: npm_package.declarations()),
    Publisher("package.json", JSON, lambda _: as_json(npm_package.description())),
    Publisher(
        "letters.csv",
        "text/csv",
        _letters_csv,
        table_schema={"fields": _LETTERS_FIELDS, "primaryKey": ["language", "letter"]},
    ),
]
