"""A language's values as a CSV sheet for a translator, for the page and for `export`."""

import csv
import io
import unicodedata
from functools import cache

from lexiconia.files.documents import LanguageDocument
from lexiconia.spelling import casing

# Without it Excel reads the file in the system's code page. A `sep=` line makes Excel ignore it.
_BYTE_ORDER_MARK = "\ufeff"
# A spreadsheet takes the first four for the start of a formula, and may swallow an apostrophe.
_NOT_SAFE_FIRST = ("=", "+", "-", "@", "'")


def sheet_text(language: LanguageDocument) -> str:
    """A row for each tile, in the alphabet's order, and one for the blank if there is a bag."""
    scores, counts = language["letters"], language["counts"] or {}
    case, default_case = language["spelling"]["case"], casing.default_case(language["tag"])
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\r\n")
    writer.writerow(["letter", "score", "count", "description"])
    for tile in language["alphabet"]:
        cell, name = _cell_and_name(tile, case, default_case)
        writer.writerow([cell, scores[tile], counts.get(tile), name])
    if counts or language["blanks"]:
        writer.writerow(["blank", 0, language["blanks"], None])
    return _BYTE_ORDER_MARK + text.getvalue()


@cache
def _cell_and_name(tile: str, case: str, default_case: str) -> tuple[str, str]:
    """The tile's cell, and its Unicode names.

    The cell is in capitals, unless the tag's default case rule would read them as another tile.
    That happens to İ and I if the table states `case` itself, since a sheet cannot hold that key.
    """
    face = casing.face(tile, case)
    written = face if casing.lower(face, default_case) == tile else tile
    return _as_text(written), unicode_names(written)


def _as_text(cell: str) -> str:
    """A space in front keeps a cell as text in a spreadsheet, and is dropped when it is read."""
    return f" {cell}" if cell.startswith(_NOT_SAFE_FIRST) else cell


def unicode_names(tile: str) -> str:
    """Unicode's names, in lower case so that the reader takes no word of them for a tile."""
    names = (unicodedata.name(character, f"code point {ord(character)}") for character in tile)
    return " + ".join(names).lower()
