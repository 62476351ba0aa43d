"""Bounds on what is read, far above real use, so that a wrong file is refused quickly."""

from lexiconia.etl.diagnostics import Code, Place, UnreadableError

FILE_BYTES = 1_000_000
NESTING = 16
ALIASES = 100
VALUES = 50_000  # YAML values once aliases are expanded, or filled cells of a sheet
COLUMNS = 2_000  # Filled ones of a sheet, or the distinct fields of records
GRID = 500_000  # Rows times columns, since readers look at the empty cells too
LETTERS = 1_000
TEXT_LENGTH = 5_000
WORKBOOK_MEMORY_BYTES = 300_000_000
WORKBOOK_SECONDS = 20
WORKBOOK_TEXT_BYTES = 4_000_000


def check_grid(rows: int, columns: int, place: Place) -> None:
    """Refuse rows that are too wide, or too many for their width."""
    if columns > COLUMNS or rows * columns > GRID:
        message = f"{rows:,} rows of up to {columns:,} columns are too many for a table"
        raise UnreadableError(Code.OVER_LIMIT, place, message, "keep only the table")
