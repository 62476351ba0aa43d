"""Opening a file: its bytes, its format and its text."""

import codecs
from pathlib import Path

from lexiconia.etl.diagnostics import Code, Place, Report, UnreadableError
from lexiconia.etl.extract import code_pages, limits
from lexiconia.files.text import unicode_encoding, unix_lines

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Formats that people keep tables in, and that are not read.
_FORMAT_OF_SUFFIX = {
    ".toml": "TOML",
    ".xml": "XML",
    ".plist": "XML",
    ".html": "HTML",
    ".htm": "HTML",
    ".pdf": "PDF",
    ".doc": "Word",
    ".docx": "Word",
    ".odt": "OpenDocument text",
    ".rtf": "RTF",
    ".numbers": "Apple Numbers",
    ".parquet": "Parquet",
    ".zip": "ZIP",
    ".py": "Python",
    ".js": "JavaScript",
    ".ts": "TypeScript",
    ".java": "Java",
    ".sql": "SQL",
}
_FORMAT_OF_START = {
    b"<!doctype html": "HTML",
    b"<html": "HTML",
    b"<table": "HTML",
    b"<": "XML",
    b"%pdf": "PDF",
    b"{\\rtf": "RTF",
    b"sqlite format": "SQLite",
    b"\x1f\x8b": "gzip",
}
_START_BYTES = 100  # Enough for any of those, after some empty lines.
SAVE_AS = "save it as CSV, YAML, JSON or .xlsx"


def read_bytes(path: Path) -> bytes:
    """The content of an ordinary file that is within the size limit, in a format that is read."""
    place = Place(str(path))
    try:
        if path.exists() and not path.is_file():  # Opening a pipe would wait for ever.
            raise OSError(0, "it is not an ordinary file")
        with path.open("rb") as file:
            content = file.read(min(path.stat().st_size, limits.FILE_BYTES) + 1)
    except OSError as error:
        message = f"cannot read the file: {error.strerror}"
        hint = "check its name and permissions"
        raise UnreadableError(Code.UNREADABLE_FILE, place, message, hint) from error
    if name := unread_format(path, content):
        message = f"this file is {name}, a format that is not read"
        raise UnreadableError(Code.UNREAD_FORMAT, place, message, SAVE_AS)
    if len(content) > limits.FILE_BYTES:
        message = f"the file is larger than the limit of {limits.FILE_BYTES:,} bytes"
        hint = "a table takes a few thousand bytes; is this the right file?"
        raise UnreadableError(Code.OVER_LIMIT, place, message, hint)
    return content


def unread_format(path: Path, content: bytes = b"") -> str | None:
    """The name of the file's format, if it is a known one that is not read."""
    start = content[:_START_BYTES].removeprefix(codecs.BOM_UTF8).lstrip().lower()
    by_start = (name for mark, name in _FORMAT_OF_START.items() if start.startswith(mark))
    return _FORMAT_OF_SUFFIX.get(path.suffix.lower()) or next(by_start, None)


def is_workbook(content: bytes) -> bool:
    """Whether the content starts as an xlsx, ods or xls file does."""
    return content.startswith(_WORKBOOK_SIGNATURES)


def decode(content: bytes, file: str, language: str | None, report: Report) -> str:
    """The text of a file, with Unix line ends.

    Any form of Unicode is read. A legacy code page is read, with a warning, only where the letters
    of the file's `language` leave no doubt about which it is.
    """
    encoding = unicode_encoding(content)
    try:
        return unix_lines(content.decode(encoding)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(encoding, "replace")
        place = Place.after(unix_lines(before), file)
        hint = "save it again with the encoding UTF-8 (in Excel: 'CSV UTF-8'), or as .xlsx"
        is_cut_short = "end of" in error.reason
        may_be_legacy = encoding == "utf-8-sig" and before.isascii() and not is_cut_short
        if language and may_be_legacy and (reading := code_pages.only_reading(content, language)):
            text, code_page = reading
            message = (
                f"the file is not UTF-8, and was read as {code_page} to give {language} letters"
            )
            report.warning(Code.NOT_UNICODE, place, message, f"check the letters, and {hint}")
            return unix_lines(text)
        message = (
            f"byte 0x{error.object[error.start]:02X} is not {encoding.removesuffix('-sig').upper()}"
            "; the file is cut short, or was saved in a legacy code page such as Windows-1252"
        )
        raise UnreadableError(Code.NOT_UNICODE, place, message, hint) from error
