"""CSV and TSV as rows of cells.

pandas would read `NA` as missing and shift the cells of a long row, so the `csv` module is used.
"""

import csv
import re
from bisect import bisect_right
from itertools import accumulate

from lexiconia.etl.diagnostics import Code, Place, UnreadableError
from lexiconia.etl.extract import limits
from lexiconia.etl.extract.nodes import Text, is_number
from lexiconia.etl.extract.sheets.columns import Row

# In order of precedence: a file that uses tabs or semicolons may well hold commas too.
_DELIMITERS = "\t;,|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
_QUOTED_END = re.compile(r' *"')
_COMMENT = re.compile(r"#+ +\w|#[A-Za-z][a-z]")  # Not a column headed #, nor an error such as #REF!
_WHOLLY_QUOTED = re.compile(r'"[^"]*[,;][^"]*"\s*')
_SPACED = re.compile(r"\d+( +[^\s,;]{1,3},?)+\s*")
_SAMPLE_LINES = 200


def parse(text: str, file: str) -> list[Row]:
    """The rows of a file, cut by the delimiter that fits it best."""
    lines = [f"{line}\n" for line in text.split("\n")]
    if (declared := _SEPARATOR_LINE.fullmatch(lines[0][:-1])) and declared[1] != '"':
        return _rows(["\n", *lines[1:]], declared[1], file)
    filled = [line for line in lines if line.strip()]
    if all(map(_WHOLLY_QUOTED.fullmatch, filled)):  # CSV that was pasted into one column.
        lines = [line.replace('"', " ") for line in lines]
    fit = {delimiter: _rows_that_fit(lines, delimiter) for delimiter in _DELIMITERS}
    best = max(fit, key=fit.__getitem__)
    spaced = not fit[best] and all(map(_SPACED.fullmatch, filled[1:] or filled))
    return _rows(lines, " " if spaced else best, file)


def _rows_that_fit(lines: list[str], delimiter: str) -> int:
    """How many lines this delimiter cuts into a number and something else."""
    rows = (line.split(delimiter) for line in [x for x in lines if x.strip()][:_SAMPLE_LINES])
    return sum(len(row) > 1 and any(is_number(c.strip(' "\n')) for c in row[:20]) for row in rows)


def _rows(lines: list[str], delimiter: str, file: str) -> list[Row]:
    text, starts = "".join(lines), [0, *accumulate(map(len, lines))]
    # Comments go first, since a quote in one would swallow the lines below.
    lines = ["\n" if _COMMENT.match(line) else line for line in lines]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows: list[Row] = []
    first_line = cells_seen = 0
    try:
        for values in reader:
            offset, row = starts[first_line], []
            for value in values if any(values) else ():
                while text.startswith(" ", offset):
                    offset += 1
                quoted = text.startswith('"', offset)
                line = bisect_right(starts, offset)
                place = Place(file, line, offset - starts[line - 1] + quoted + 1)
                written = value.rstrip(" ").replace('"', '""')
                if quoted and not _QUOTED_END.match(text, offset + 1 + len(written)):
                    message = "this quote is not closed at the end of its cell"
                    hint = "put quotes around the whole cell, or remove them"
                    raise UnreadableError(Code.SYNTAX, place, message, hint)
                row.append(Text(value.strip(), place))
                offset += len(value) + 1 + (value.count('"') + 2 if quoted else 0)
                if (cells_seen := cells_seen + 1) > limits.VALUES:
                    message = f"the file holds more than {limits.VALUES:,} cells"
                    raise UnreadableError(Code.OVER_LIMIT, place, message, "keep only the table")
            rows.append(row)
            first_line = reader.line_num
    except csv.Error as error:
        place, hint = Place(file, first_line + 1), "save the file again as 'CSV UTF-8'"
        raise UnreadableError(Code.SYNTAX, place, f"not valid CSV: {error}", hint) from error
    return rows
