"""Opening text that is packed with gzip, xz, bzip2 or zip, and naming formats that are not text.

A format is told by its first bytes and never by the file's name. Nothing is unpacked until it is
read, so the caller can stop at a limit.
"""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any, NamedTuple

from lexiconia.errors import ContentError, quote

if TYPE_CHECKING:
    from zipfile import ZipInfo

SAMPLE_BYTES = 2**20
"""How much of a stream `peek` shows, from which its format and encoding are told."""

_MOST_ZIP_BYTES_FROM_PIPE = 200_000_000  # A zip's index is at its end, so it has to be held whole.
_PACKINGS = {
    "gzip": rb"\x1f\x8b",
    "xz": rb"\xfd7zXZ\x00",
    "bzip2": rb"BZh[1-9](1AY&SY|\x17rE8P)",
    "zip": rb"PK(\x03\x04|\x05\x06)",
}
_OTHER_FORMATS = {
    "a tar archive": rb"(?s).{257}ustar(\x00|  \x00)",
    "a 7z archive": rb"7z\xbc\xaf",
    "a RAR archive": rb"Rar!\x1a",
    "a Zstandard archive": rb"\x28\xb5\x2f\xfd",
    "an LZ4 archive": rb"\x04\x22\x4d\x18",
    "an LZMA archive": rb"\x5d\x00\x00[\x00-\x80][\x00-\x04]",
    "a compress (.Z) archive": rb"\x1f\x9d",
    "a PDF document": rb"%PDF-",
    "an RTF document": rb"\{\\rtf",
    "an Excel or Word document": rb"\xd0\xcf\x11\xe0",
    "an SQLite database": rb"SQLite format 3\x00",
    "a Parquet file": rb"PAR1\x15",
    "an image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a",
    "a program": rb"\x7fELF",
}
_OFFICE_PARTS = {"[Content_Types].xml", "META-INF/manifest.xml"}
_ABOUT_THE_ARCHIVE = re.compile(r"(?i)read_?me|licen[cs]e|copying|changelog")
_ENCRYPTED = 0x1  # Of a zip entry's flags.


class Member(NamedTuple):
    """An unpacked stream. `name` is its name in a zip archive, and otherwise empty."""

    name: str
    stream: "io.BufferedReader[Any]"
    is_packed: bool


@contextmanager
def unpacked(raw: "io.BufferedReader[Any]") -> Iterator[Iterator[Member]]:
    """Yield the streams that a file holds. Damage found in the block raises ContentError."""
    start = raw.peek(SAMPLE_BYTES)
    packing = _format_among(_PACKINGS, start)
    if packing is None:
        yield iter([_member("", raw, is_packed=False)])
        return
    import lzma
    import zipfile
    import zlib

    try:
        if packing == "zip":
            yield _zip_members(raw)
        else:
            yield iter([_member("", _decompressing(raw, packing), is_packed=True)])
    except (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile) as error:
        raise ContentError(f"is a damaged {packing} file ({error}); get it again") from error


def _format_among(signatures: dict[str, bytes], start: bytes) -> str | None:
    return next((name for name, pattern in signatures.items() if re.match(pattern, start)), None)


def _decompressing(raw: "io.BufferedReader[Any]", packing: str) -> Any:
    import bz2
    import gzip
    import lzma

    if packing == "gzip":
        return gzip.GzipFile(fileobj=raw)
    return lzma.LZMAFile(raw) if packing == "xz" else bz2.BZ2File(raw)


def _member(name: str, source: Any, *, is_packed: bool) -> Member:
    stream = io.BufferedReader(source, SAMPLE_BYTES) if is_packed else source
    start = stream.peek(SAMPLE_BYTES)
    verb = "holds" if is_packed else "is"
    if _format_among(_PACKINGS, start):
        raise ContentError("holds another archive; unpack it first")
    if kind := _format_among(_OTHER_FORMATS, start):
        fix = "unpack it first" if kind.endswith("archive") else "save the words as plain text"
        raise ContentError(f"{verb} {kind}, which is not read; {fix}")
    return Member(name, stream, is_packed)


def _zip_members(raw: "io.BufferedReader[Any]") -> Iterator[Member]:
    import zipfile

    source = raw if raw.seekable() else io.BytesIO(raw.read(_MOST_ZIP_BYTES_FROM_PIPE))
    try:
        with zipfile.ZipFile(source) as archive:
            if not _OFFICE_PARTS.isdisjoint(archive.namelist()):
                raise ContentError(
                    "is a spreadsheet or an office document, which is not read here; "
                    "save the words as plain text or CSV"
                )
            for entry in _contents(archive.infolist()):
                require_readable(entry)
                with archive.open(entry) as stream:
                    yield _member(entry.filename, stream, is_packed=True)
    except (ValueError, NotImplementedError) as error:  # As from a garbled name or version.
        raise zipfile.BadZipFile(error) from error


def require_readable(entry: "ZipInfo") -> None:
    """Raise ContentError unless a zip's entry can be unpacked a little at a time."""
    import zipfile

    # Of the other methods, zipfile unpacks a whole block however large it turns out.
    is_usual = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if entry.flag_bits & _ENCRYPTED or not is_usual:
        raise ContentError(
            f"holds {quote(entry.filename)} under a password or by an unusual method; "
            "unpack it first"
        )


def _contents(entries: "list[ZipInfo]") -> "list[ZipInfo]":
    """The files of an archive, less hidden ones and those that only describe the rest."""
    paths = {entry: PurePosixPath(entry.filename) for entry in entries}
    files = [
        entry
        for entry, path in paths.items()
        if not entry.filename.endswith("/") and not path.name.startswith(".")
    ]
    return [entry for entry in files if not _ABOUT_THE_ARCHIVE.match(paths[entry].name)] or files
