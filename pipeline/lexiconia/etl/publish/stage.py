"""Stage 4: frames become artifacts. The same input gives the same bytes on any machine."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from lexiconia.etl.frames import Tidy
from lexiconia.etl.publish.output_folder import (
    MANIFEST,
    PACKAGE_NAME,
    Outcome,
    digest,
    replace_contents,
)
from lexiconia.etl.transform import documents
from lexiconia.web.report_page import report_page

_MEDIA_TYPES = {"json": "application/json", "csv": "text/csv", "html": "text/html"}
_LETTERS_SCHEMA = {
    "fields": [
        {"name": "language", "type": "string", "description": "BCP 47 tag"},
        {"name": "letter", "type": "string", "description": "The tile, in lower case and NFC"},
        {"name": "score", "type": "integer", "constraints": {"required": True, "minimum": 0}},
        {"name": "count", "type": "integer", "description": "Tiles in the bag, where known"},
    ],
    "primaryKey": ["language", "letter"],
}


def publish(tidy: Tidy, out: Path) -> Outcome:
    files = {path: text.encode() for path, text in _artifacts(tidy)}
    resources = [_resource(path, content) for path, content in sorted(files.items())]
    manifest = {"name": PACKAGE_NAME, "title": "Lexiconia letter values", "resources": resources}
    return replace_contents(out, files | {MANIFEST: _json(manifest).encode()})


def _artifacts(tidy: Tidy) -> Iterator[tuple[str, str]]:
    languages, games = documents.languages(tidy), documents.games(tidy)
    for tag, language in languages.items():
        yield f"letters/{tag}.json", json.dumps(language["letters"], ensure_ascii=False) + "\n"
        yield f"languages/{tag}.json", _json(language)
    for name, game in games.items():
        yield f"games/{name}.json", _json(game)
    for tag, strategy in documents.strategies(tidy).items():
        yield f"strategy/{tag}.json", _json(strategy)
    yield "index.html", report_page(languages.values(), games.values())
    table = tidy.letters[["language", "letter", "score", "count"]]
    yield "letters.csv", table.to_csv(index=False, lineterminator="\n")


def _json(document: Mapping[str, object]) -> str:
    """A line for each key, and for each item of a list of records: compact, yet fit for diff."""

    def text(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict | list):
            return "[\n" + ",\n".join(f"    {_encode(item)}" for item in value) + "\n  ]"
        return _encode(value)

    return "{\n" + ",\n".join(f'  "{k}": {text(v)}' for k, v in document.items()) + "\n}\n"


_encode = json.JSONEncoder(ensure_ascii=False).encode


def _resource(path: str, content: bytes) -> dict[str, object]:
    stem, _, extension = path.rpartition(".")
    resource: dict[str, object] = {
        "name": stem.replace("/", "-").lower(),
        "path": path,
        "type": {"json": "json", "csv": "table", "html": "text"}[extension],
        "format": extension,
        "mediatype": _MEDIA_TYPES[extension],
        "encoding": "utf-8",
        "bytes": len(content),
        "hash": digest(content),
    }
    return resource | ({"schema": _LETTERS_SCHEMA} if extension == "csv" else {})
