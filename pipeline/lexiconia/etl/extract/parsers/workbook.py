"""Workbooks (xlsx, xls, ods) as rows of cells.

A tiny workbook can claim billions of cells, and the library then aborts the process that asked. So
it runs in a process of its own with a cap on memory; this module is also that process's program.
"""

import io
import json
import re
import subprocess
import sys
import zipfile
from contextlib import suppress

from lexiconia.etl.diagnostics import Code, Place, Report, UnreadableError
from lexiconia.etl.extract import limits
from lexiconia.etl.extract.nodes import Text

_DAMAGED = 3
_VALUELESS = re.compile(
    rb'<c r="([A-Z]+[0-9]+)"'
    rb'(?:[^>]* t="e"|(?![^>]*t="str")[^>]*><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>)'
)
_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as w; w.serve()"


def parse(content: bytes, file: str, report: Report) -> dict[str, list[list[Text]]]:
    """The rows of each visible sheet, by the sheet's name."""
    try:
        done = subprocess.run(
            [sys.executable, "-c", _PROGRAM, *sys.path],
            input=content,
            capture_output=True,
            timeout=limits.WORKBOOK_SECONDS,
            check=True,
        )
    except subprocess.SubprocessError as error:
        if getattr(error, "returncode", None) == _DAMAGED:
            message = "the workbook is damaged or has a password"
            hint = "open it in a spreadsheet program and save it again, without a password"
            raise UnreadableError(Code.UNREADABLE_FILE, Place(file), message, hint) from error
        message = f"the workbook spans more than {limits.VALUES:,} cells or is too large to open"
        hint = "copy the table alone into a new workbook"
        raise UnreadableError(Code.OVER_LIMIT, Place(file), message, hint) from error
    sheets, valueless = json.loads(done.stdout)
    if valueless:
        message = (
            f"an error or a formula without a value is read as empty, in {', '.join(valueless)}"
        )
        hint = "correct the cell, or open and save the workbook in a spreadsheet program"
        report.warning(Code.IGNORED_TEXT, Place(file), message, hint)
    return {
        name: [
            [Text(cell.strip(), Place(file, line, column)) for column, cell in enumerate(row, 1)]
            for line, row in enumerate(rows, 1)
        ]
        for name, rows in sheets.items()
    }


def serve() -> None:
    """Turn the workbook on standard input into JSON on standard output."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    with suppress(ImportError, ValueError):  # Not every system can cap memory.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (limits.WORKBOOK_MEMORY_BYTES,) * 2)
    sheets, content = {}, io.BytesIO(sys.stdin.buffer.read())
    try:
        workbook = CalamineWorkbook.from_filelike(content)
        for about in workbook.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            if (sheet.total_height + 1) * (sheet.total_width + 1) > limits.VALUES:
                sys.exit(1)
            rows = [list(map(str, row)) for row in sheet.to_python(skip_empty_area=False)]
            # A score merged down beside its letters stands for each of their rows.
            for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
                for row in rows[top + 1 : bottom + 1]:
                    row[left : left + 1] = rows[top][left : left + 1]
            sheets[about.name] = rows
    except CalamineError as error:
        sys.exit(1 if "limit" in str(error) else _DAMAGED)
    result = json.dumps([sheets, _valueless_cells(content)])
    if len(result) > 4 * limits.FILE_BYTES:
        sys.exit(1)
    sys.stdout.write(result)


def _valueless_cells(content: io.BytesIO) -> list[str]:
    """The first few cells that the library passes off as empty."""
    if not zipfile.is_zipfile(content):
        return []
    with zipfile.ZipFile(content) as archive:
        parts = (name for name in archive.namelist() if name.startswith("xl/worksheets/"))
        return [c.decode() for name in parts for c in _VALUELESS.findall(archive.read(name))][:5]
