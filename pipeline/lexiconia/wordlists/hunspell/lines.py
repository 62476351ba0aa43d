"""The lines of a .aff or .dic, their encoding, and faults in them.

Lines stay bytes until they are cut into fields, because flags are bytes even in a UTF-8 file.
"""

import codecs
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass

from lexiconia.errors import WordListError, quote

_MOST_LINES = 3_000_000
_LONGEST_LINE = 100_000  # In bytes. A Turkish stem with its flags has up to some 10,000.
# Hunspell passes over a faulty line, and published dictionaries have a few. More mean damage.
_LINES_PER_SLIP = 100
_SET = re.compile(rb"(?:^|[\r\n])(?:\xef\xbb\xbf)?[ \t]*SET[ \t]+(\S+)")
_DEFAULT_ENCODING = "iso8859-1"
# Hunspell's own names, in lower case and without punctuation.
_ENCODINGS = {"microsoftcp1251": "cp1251", "tis6202533": "tis-620", "utf8": "utf-8"}
_ASCII = bytes(range(128))


@dataclass(frozen=True)
class File:
    """One of a dictionary's two files. `origin` names it in messages."""

    origin: str
    content: bytes

    def lines(self) -> Iterator[tuple[int, bytes]]:
        """Each line that is not blank, with its number."""
        if (at := self.content.find(b"\0")) >= 0:
            raise self.fault(
                self._line_at(at),
                "it has a zero byte, as UTF-16 and binary files do; save it as plain text in the "
                "encoding that SET names in the .aff",
            )
        content = self.content.removeprefix(codecs.BOM_UTF8).removesuffix(b"\x1a")
        if b"\n" not in content:
            content = content.replace(b"\r", b"\n")
        if content.count(b"\n") > _MOST_LINES:
            raise self.fault(
                _MOST_LINES, "the file goes on beyond the limit; give the words as a plain list"
            )
        for number, line in enumerate(io.BytesIO(content), start=1):
            if len(line) > _LONGEST_LINE:
                raise self.fault(
                    number, f"it is over {_LONGEST_LINE:,} bytes long; write one entry on each line"
                )
            if line := line.rstrip():
                yield number, line

    def fault(self, line: int, cause: str) -> WordListError:
        """The error for a line of this file."""
        return WordListError(f"{self.origin}, line {line}: {cause}")

    def _line_at(self, offset: int) -> int:
        return self.content.count(b"\n", 0, offset) + 1


class LineError(Exception):
    """One line cannot be used, though the rest of its file may be sound."""


class Slips:
    """The faulty lines of a file. A few among many are left out; more than that is an error."""

    def __init__(self, file: File) -> None:
        self._file = file
        self._count = 0
        self._first: tuple[int, str] | None = None

    def add(self, line: int, error: LineError) -> None:
        """Record a faulty line."""
        self._count += 1
        self._first = self._first or (line, str(error))

    def notes(self, sound_lines: int) -> list[str]:
        """What to say of the faulty lines. Raises WordListError if they are too many."""
        if self._first is None:
            return []
        first = self._file.fault(*self._first)
        if self._count * _LINES_PER_SLIP > sound_lines:
            raise first
        lines = "1 faulty line" if self._count == 1 else f"{self._count:,} faulty lines"
        return [f"passed over {lines} ({first})"]


def encoding_of(aff: File, dic: File) -> tuple[str, list[str]]:
    """The encoding of both files, and a note if it is not the one that they state."""
    encoding = _stated_encoding(aff)
    # Text in a legacy encoding is next to never valid UTF-8 as well.
    is_ascii = aff.content.isascii() and dic.content.isascii()
    if encoding != "utf-8" and not is_ascii and _is_utf8(dic.content) and _is_utf8(aff.content):
        return "utf-8", ["read as UTF-8, which its files are, although SET does not say so"]
    return encoding, []


def decoded(field: bytes, encoding: str) -> str:
    """The text of a field. Raises LineError."""
    try:
        return field.decode(encoding)
    except UnicodeError as error:
        raise LineError(
            f"{shown(field)} is not {encoding} text; SET in the .aff must name the encoding "
            "of both files"
        ) from error


def shown(field: bytes) -> str:
    """Bytes of a file, quoted for a message."""
    return quote(field.decode(errors="replace"))


def _stated_encoding(aff: File) -> str:
    if not (stated := _SET.search(aff.content)):
        return _DEFAULT_ENCODING
    name = stated[1].decode("ascii", "replace")
    plain_name = re.sub(r"[^a-z0-9]", "", name.lower())
    spaced_name = re.sub(r"^(iso8859|koi8)", r"\1-", plain_name)
    for candidate in (_ENCODINGS.get(plain_name, spaced_name), name):
        if encoding := _ascii_based_encoding(candidate):
            return encoding
    raise aff.fault(
        aff.content.count(b"\n", 0, stated.end()) + 1,
        f"SET names the encoding {quote(name)}, which is not read; convert both files to UTF-8 "
        "and write SET UTF-8",
    )


def _ascii_based_encoding(name: str) -> str | None:
    """Python's name for an encoding, if it is one that Hunspell's syntax can be written in."""
    try:
        encoding = codecs.lookup(name).name
        is_usual = encoding.startswith(("utf-8", "iso8859", "cp", "koi8", "tis", "mac"))
        return encoding if is_usual and _ASCII.decode(encoding) == _ASCII.decode() else None
    except (LookupError, ValueError):
        return None


def _is_utf8(content: bytes) -> bool:
    try:
        content.decode()
    except UnicodeError:
        return False
    return True
