"""Opening a file as text: any form of Unicode is read, and nothing else is guessed at."""

from pathlib import Path

from lexiconia.etl.diagnostics import Code, Place, UnreadableError
from lexiconia.etl.extract import limits
from lexiconia.files.text import unicode_encoding, unix_lines

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_bytes(path: Path) -> bytes:
    """The content of an ordinary file that is within the size limit."""
    place = Place(str(path))
    try:
        if path.exists() and not path.is_file():  # Opening a pipe would wait for ever.
            raise OSError(0, "it is not an ordinary file")
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        message = f"cannot read the file: {error.strerror}"
        hint = "check its name and permissions"
        raise UnreadableError(Code.UNREADABLE_FILE, place, message, hint) from error
    if len(content) > limits.FILE_BYTES:
        message = f"the file is larger than the limit of {limits.FILE_BYTES:,} bytes"
        hint = "a table takes a few thousand bytes; is this the right file?"
        raise UnreadableError(Code.OVER_LIMIT, place, message, hint)
    return content


def is_workbook(content: bytes) -> bool:
    """Whether the content starts as an xlsx, ods or xls file does."""
    return content.startswith(_WORKBOOK_SIGNATURES)


def decode(content: bytes, file: str) -> str:
    """The text of a file, with Unix line ends."""
    encoding = unicode_encoding(content)
    try:
        return unix_lines(content.decode(encoding)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(encoding, "replace")
        lines = unix_lines(before).split("\n")
        # Code pages share their bytes: 0xBF is ż in Polish and ї in Ukrainian. A guess could
        # garble a table in a way that its reviewer cannot see.
        raise UnreadableError(
            Code.NOT_UNICODE,
            Place(file, len(lines), len(lines[-1]) + 1),
            f"byte 0x{error.object[error.start]:02X} is not {encoding.removesuffix('-sig').upper()}"
            "; the file is cut short, or was saved in a legacy code page such as Windows-1252",
            "save it again with the encoding UTF-8 (in Excel: 'CSV UTF-8'), or as .xlsx",
        ) from error
