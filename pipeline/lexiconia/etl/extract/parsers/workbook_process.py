"""The program that opens a workbook, in a process of its own with a cap on memory.

It reads the workbook from standard input, and writes its sheets as JSON to standard output.
"""

import io
import json
import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from xml.etree import ElementTree

from lexiconia.etl.extract import limits

TOO_LARGE, DAMAGED = 1, 3  # Exit codes.

# The name of an xlsx cell that holds an error, or a formula whose value was never saved.
_VALUELESS = re.compile(
    rb'<c r="([A-Z]+[0-9]+)"'
    rb'(?:[^>]* t="e"|(?![^>]*t="str")[^>]*><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>)'
)
_MOST_NAMED = 5
_ODF = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


class Merge(NamedTuple):
    """A range of merged cells, counted from 0, with both ends included."""

    top: int
    left: int
    bottom: int
    right: int


def serve() -> None:
    """Write the rows and merged ranges of each visible sheet, and the cells that have no value."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    with suppress(ImportError, ValueError):  # Not every system can cap memory.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (limits.WORKBOOK_MEMORY_BYTES,) * 2)
    sheets, content = {}, io.BytesIO(sys.stdin.buffer.read())
    try:
        workbook = CalamineWorkbook.from_filelike(content)
        ods_merges = _ods_merges(content)
        for about in workbook.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            if (sheet.total_height + 1) * (sheet.total_width + 1) > limits.VALUES:
                sys.exit(TOO_LARGE)
            rows = [list(map(str, row)) for row in sheet.to_python(skip_empty_area=False)]
            merges = [Merge(*start, *end) for start, end in sheet.merged_cell_ranges or ()]
            sheets[about.name] = rows, merges or ods_merges.get(about.name, [])
    except (CalamineError, ElementTree.ParseError, zipfile.BadZipFile, ValueError) as error:
        sys.exit(TOO_LARGE if "limit" in str(error) else DAMAGED)
    result = json.dumps([sheets, _valueless_cells(content)])
    if len(result) > limits.WORKBOOK_TEXT_BYTES:
        sys.exit(TOO_LARGE)
    sys.stdout.write(result)


def _parts(content: io.BytesIO, prefix: str) -> Iterator[bytes]:
    if zipfile.is_zipfile(content):
        with zipfile.ZipFile(content) as archive:
            yield from (
                archive.read(name) for name in archive.namelist() if name.startswith(prefix)
            )


def _valueless_cells(content: io.BytesIO) -> list[str]:
    """The first few cells that the library passes off as empty."""
    parts = _parts(content, "xl/worksheets/")
    return [cell.decode() for part in parts for cell in _VALUELESS.findall(part)][:_MOST_NAMED]


def _ods_merges(content: io.BytesIO) -> dict[str, list[Merge]]:
    """The merged ranges of each sheet of an .ods file, which the library does not give."""
    return {
        sheet.get(f"{_ODF}name", ""): list(_merges_in(sheet))
        for part in _parts(content, "content.xml")
        for sheet in ElementTree.fromstring(part).iter(f"{_ODF}table")
    }


def _merges_in(sheet: ElementTree.Element) -> Iterator[Merge]:
    def number(element: ElementTree.Element, name: str) -> int:
        return int(element.get(f"{_ODF}number-{name}", 1))

    top = 0
    for row in sheet.iter(f"{_ODF}table-row"):
        left = 0
        for cell in row:
            height, width = number(cell, "rows-spanned"), number(cell, "columns-spanned")
            if height * width > 1:
                yield Merge(top, left, top + height - 1, left + width - 1)
            left += number(cell, "columns-repeated")
        top += number(row, "rows-repeated")
