"""The JSON of artifacts: writing it, and reading it unless it is damaged or too new."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from lexiconia.errors import ArtifactError
from lexiconia.files.documents import LetterValues

FORMAT = 3
"""The format in which every JSON document is written. All earlier formats are still read."""

MANIFEST = "datapackage.json"
"""The file that lists all that a build has published."""

REBUILD = "rebuild it with `make` or `lexiconia build`"
CHECKSUM = "checksum"
"""The key by which a released document shows that it has not been edited."""

Document = dict[str, Any]
"""A JSON object of no fixed shape. The published ones have their types in `documents`."""

T = TypeVar("T")

_encode = json.JSONEncoder(ensure_ascii=False).encode


def as_json(document: Mapping[str, object]) -> str:
    """JSON with a line for each key and for each record of a list: compact, but easy to diff."""

    def text(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict | list):
            return "[\n" + ",\n".join(f"    {_encode(item)}" for item in value) + "\n  ]"
        return _encode(value)

    lines = (f'  "{key}": {text(value)}' for key, value in document.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def sealed(document: Mapping[str, Any]) -> Document:
    """The document with a checksum of its values. A checksum of bytes would depend on line ends."""
    values = unsealed(document)
    return values | {CHECKSUM: short_hash(values)}


def unsealed(document: Mapping[str, Any]) -> Document:
    """The document without its checksum."""
    return {key: value for key, value in document.items() if key != CHECKSUM}


def names_in(folder: Path) -> list[str]:
    """The names of the JSON artifacts in a folder, sorted and without their suffix."""
    return sorted(path.stem for path in folder.glob("*.json") if not path.name.startswith("."))


def read(path: Path, parse: Callable[[Any], T]) -> T:
    """Open an artifact, and give its document to `parse`.

    Where the document is unsound, `parse` raises ValueError, TypeError or KeyError. The caller gets
    an ArtifactError that names the file.
    """
    try:
        document = json.loads(path.read_bytes())
        version = whole(document["format"], "format", low=1)
        if version > FORMAT:
            raise ArtifactError(
                f"{path} has format {version}, newer than the format {FORMAT} that this "
                "Lexiconia reads; upgrade lexiconia, or rebuild the artifacts with this version"
            )
        return parse(document)
    except OSError as error:
        raise ArtifactError(f"cannot read {path}: {error.strerror}; {REBUILD}") from error
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise ArtifactError(f"{path} is damaged ({cause}); {REBUILD}") from error


def whole(value: object, what: str, *, low: int = 0, high: int = 10_000) -> int:
    """The value, checked to be a whole number in range. `what` names it in the error."""
    if type(value) is not int or not low <= value <= high:
        raise ValueError(f"{what} is {value!r}, not a whole number from {low} to {high}")
    return value


def texts(value: object, what: str) -> tuple[str, ...]:
    """The value, checked to be a list of texts. `what` names it in the error."""
    if not isinstance(value, list | tuple) or not all(isinstance(item, str) for item in value):
        raise ValueError(f"{what} is not a list of texts")
    return tuple(value)


def require(condition: object, fault: str) -> None:
    """Raise the ValueError by which a parser tells `read` that its document is unsound."""
    if not condition:
        raise ValueError(fault)


def values_hash(language: LetterValues) -> str:
    """A hash of a language's scores and bag, which are what a strategy is learnt for."""
    return short_hash([language["letters"], language["counts"], language["blanks"]])


def short_hash(value: object) -> str:
    """Sixteen hexadecimal digits that identify a JSON value, whatever the order of its keys."""
    import hashlib

    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]
