"""Decoding users' files. Unicode is detected, and any other encoding must be declared.

Code pages cannot be guessed, since they use the same bytes: 0xBF is ż in a Polish file and ї in a
Ukrainian one.
"""

import codecs
import io
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from lexiconia.errors import ContentError, quote

YAML_SUFFIXES = (".yaml", ".yml")

# Bytes that cannot be decoded become this lone surrogate, so that their line can be found.
_UNDECODED = "\udcff"
_MARK_UNDECODED = "lexiconia-mark"
codecs.register_error(_MARK_UNDECODED, lambda error: (_UNDECODED, getattr(error, "end", 0)))

# Finds `encoding:` without PyYAML, since a game server must work with the standard library alone.
_DECLARATION = re.compile(
    r"""^(?:[^#\n]*[{,])?[ \t"']*encoding["']?[ \t]*:[ \t"']*([\w.-]+)""", re.M
)
_MOST_YAML_BYTES = 1_000_000


class EncodingError(ContentError):
    """A file is not text in its encoding. `line` and `column` count from 1."""

    def __init__(self, cause: str, hint: str, line: int = 1, column: int = 1) -> None:
        self.cause, self.hint, self.line, self.column = cause, hint, line, column
        super().__init__(f"{cause}; {hint}")


def declared_encoding(path: Path) -> str | None:
    """The `encoding:` in the YAML file beside a file: `pl.yaml` for `pl.csv` or `pl.txt.gz`."""
    for suffix in YAML_SUFFIXES:
        beside = path.parent / (path.name.partition(".")[0] + suffix)
        if beside.is_file() and beside.stat().st_size <= _MOST_YAML_BYTES:
            content = beside.read_bytes()
            if found := _DECLARATION.search(content.decode(encoding_of(content), "ignore")):
                return found[1]
    return None


def encoding_of(start: bytes, declared: str | None = None) -> str:
    """The encoding of a file that begins with these bytes.

    A file that is plainly Unicode is read as such whatever is declared, since people forget to
    remove a declaration after converting a file.
    """
    encoding = json.detect_encoding(start)
    # UTF-16 without a byte order mark is only recognisable at an ASCII character, so look at the
    # first line end.
    if encoding == "utf-8":
        encoding = json.detect_encoding(start[start.find(b"\n") // 2 * 2 :][:4])
    if encoding != "utf-8":
        return encoding
    if not declared or _has_utf8_letters(start) or _known(declared).startswith("utf"):
        return "utf-8-sig"
    return declared


def decode(content: bytes, declared: str | None = None) -> str:
    """A small file's text, with Unix line ends. Raises EncodingError."""
    encoding = encoding_of(content, declared)
    (text,) = decoded_pieces([open_text(io.BytesIO(content), encoding).read()], encoding)
    return text.lstrip("\ufeff").removesuffix("\x1a")  # DOS programs end a file with that byte.


def open_text(stream: io.BytesIO | io.BufferedReader, encoding: str) -> io.TextIOWrapper:
    """A stream as text. What is read from it must go through `decoded_pieces`."""
    return io.TextIOWrapper(stream, encoding, errors=_MARK_UNDECODED)


def decoded_pieces(pieces: Iterable[str], encoding: str) -> Iterator[str]:
    """Pass on pieces read from `open_text`. Raises EncodingError at a byte that was not decoded."""
    lines_read = 0
    for piece in pieces:
        if (at := piece.find(_UNDECODED)) >= 0:
            before = piece[:at].split("\n")
            raise _not_in(encoding, line=lines_read + len(before), column=len(before[-1]) + 1)
        lines_read += piece.count("\n")
        yield piece


def unix_lines(text: str) -> str:
    """Text with `\\n` line ends, less the end-of-file byte that DOS programs add."""
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def _has_utf8_letters(start: bytes) -> bool:
    with suppress(UnicodeDecodeError):
        return not codecs.getincrementaldecoder("utf-8")().decode(start).isascii()
    return False


def _known(encoding: str) -> str:
    try:
        b"\xff".decode(encoding, _MARK_UNDECODED)
    except (LookupError, ValueError):
        cause = f"is declared to be in {quote(encoding)}, which is no known encoding"
        raise EncodingError(cause, "write a name such as cp1252, iso8859-2 or koi8-r") from None
    return codecs.lookup(encoding).name


def _not_in(encoding: str, line: int, column: int) -> EncodingError:
    hint = (
        "save it as UTF-8 (in Excel: 'CSV UTF-8'), or declare its code page, as with "
        "'encoding: cp1252' in a YAML file of the same name beside it, or --encoding cp1252 "
        "(that is Western Europe's; cp1250 is Central Europe's, cp1251 Cyrillic, cp1254 Turkish)"
    )
    name = encoding.removesuffix("-sig").upper()
    return EncodingError(f"is not text in {name} at line {line}", hint, line, column)
