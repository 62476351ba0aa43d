"""Files of words in columns, such as `niño,1000`: their separator, header and titles.

Lines are a table if a header names the column of words, or if most have a word and a number.
"""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from lexiconia.wordlists.word_columns import (
    NEARLY_ALL,
    Column,
    Role,
    is_figure,
    is_word,
    mostly,
    role_of,
    word_column,
)

_SPACES = " "
_SEPARATORS = ("\t", ";", "|", ",", ":", "=", _SPACES)
_MOST_TITLES = 8  # In lines.
_LINES_FOR_SEPARATOR = 200
_LONGEST_LABEL = 3  # In words, as in "part of speech".
_LONGEST_QUOTED_LINE = 100_000  # The csv module refuses a cell that is not much longer.


@dataclass(frozen=True)
class Table:
    """How the lines of a file are split into columns, and which column has the words."""

    separator: str
    joins_thousands: bool  # Where the separator also groups digits, as in `niño 1 000`.
    is_exact: bool  # Whether to reject a line with more or fewer cells than there are columns.
    columns: list[Column]
    words: Column
    titles: list[str]
    header: str | None

    def row(self, line: str) -> list[str] | None:
        """The cells of a line; None if it is not clear which is the word."""
        row = _cells(line, self.separator, joins_thousands=self.joins_thousands)
        fits = len(row) == len(self.columns) if self.is_exact else len(row) > self.words.index
        return row if fits else None


def find_table(lines: Sequence[str], comments: Sequence[str]) -> Table | None:
    """The table that starts with these lines, or None. Its header may be in one of `comments`."""
    for separator in _SEPARATORS:
        rows = [_cells(line, separator) for line in lines[:_LINES_FOR_SEPARATOR]]
        header = _find_header(rows, separator)
        if header is not None or _has_data(rows):
            break
    else:
        return None
    joins_thousands = _groups_thousands(lines, separator)
    rows = [_cells(line, separator, joins_thousands=joins_thousands) for line in lines]
    if header is not None:
        first, labels, titles = header + 1, rows[header], list(lines[:header])
        data = [row for row in rows[first:] if len(row) >= len(labels)]
    else:
        data = list(filter(_is_data, rows))
        width = Counter(map(len, data)).most_common(1)[0][0] if data else 0
        data = [row for row in data if len(row) == width]
        first = rows.index(data[0]) if data else 0
        labels = _labels(rows[:first], comments, separator, width)
        titles = [lines[n] for n in range(min(first, _MOST_TITLES)) if _is_title(rows[n])]
    is_even = sum(len(row) == len(labels) for row in data) >= NEARLY_ALL * len(rows[first:]) - 1
    if header is None and separator == _SPACES and len(labels) > 2 and not is_even:
        return None  # Numbered lines of text.
    columns = [Column(n, label, [row[n] for row in data]) for n, label in enumerate(labels)]
    if (words := word_column(columns)) is None:
        return None
    is_exact = (separator == _SPACES or joins_thousands) and (header is None or is_even)
    header_line = None if header is None else lines[header]
    return Table(separator, joins_thousands, is_exact, columns, words, titles, header_line)


def _cells(line: str, separator: str, *, joins_thousands: bool = False) -> list[str]:
    """The cells of a line, without quotes and outer spaces."""
    if joins_thousands:
        line = re.sub(rf"(?<=\d){separator}(?=\d{{3}}\b)", "", line)
    if separator == _SPACES:
        if not line.isascii():  # Between digits, a no-break space groups them.
            line = re.sub(r"(?<=\d)[\u00a0\u202f](?=\d)", "", line)
        return line.replace('"', "").split()
    if '"' in line and len(line) < _LONGEST_QUOTED_LINE and line.count('"') % 2 == 0:
        quoted = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        return [cell.strip() for cell in quoted]
    return [cell.strip() for cell in line.split(separator)]


def _is_data(row: Sequence[str]) -> bool:
    return any(map(is_figure, row)) and any(map(is_word, row))


def _has_data(rows: Sequence[Sequence[str]]) -> bool:
    """Whether most rows, after any titles, have a word and a number."""
    fits = list(map(_is_data, rows))
    return any(fits) and mostly(fits[min(fits.index(True), _MOST_TITLES) :])


def _is_title(row: Sequence[str]) -> bool:
    """Whether a row above the data is a title. `cat`, `ice cream 12` and `1. cat a pet` are not."""
    is_one_word = len(row) == 1 and row[0].isalpha()
    return not is_one_word and not any(map(is_figure, row))


def _find_header(rows: Sequence[list[str]], separator: str) -> int | None:
    if len(rows) == 1:  # An export without data has only its labels.
        roles = set(map(role_of, rows[0]))
        is_labels = Role.WORD in roles and Role.UNKNOWN not in roles and len(roles) > 1
        return 0 if is_labels and separator != _SPACES else None
    tried = range(min(len(rows), _MOST_TITLES))
    return next((n for n in tried if _is_header(rows[n], rows[n + 1 :], separator)), None)


def _is_header(labels: list[str], below: Sequence[list[str]], separator: str) -> bool:
    """Whether a row is a header that names the column of words.

    The label "word" is not enough, since `word,unit of language` is an entry with a definition. The
    rows below must also have numbers, or a second label must be known.
    """
    if len(labels) < 2 or any(map(is_figure, labels)):
        return False
    roles = [role_of(label) if _is_short(label) else Role.UNKNOWN for label in labels]
    named = (index for index, role in enumerate(roles) if role in (Role.WORD, Role.LEMMA))
    if not any(mostly(len(row) > n and _is_short(row[n]) for row in below) for n in named):
        return False
    if mostly(len(row) == len(labels) and any(map(is_figure, row)) for row in below):
        return True
    unknown = roles.count(Role.UNKNOWN)
    if (separator == _SPACES and unknown) or all(len(row) < len(labels) for row in below):
        return False
    # Labels such as "time" and "game" are also ordinary words, so they count only if at least half
    # of the labels are known.
    is_of_a_log = Role.PLAY in roles and unknown <= len(roles) / 2
    return is_of_a_log or Role.COUNT in roles or Role.OTHER in roles


def _is_short(cell: str) -> bool:
    """Whether a cell could be a label or an entry, and is neither a number nor a sentence."""
    return len(cell.split()) <= _LONGEST_LABEL and not is_figure(cell)


def _labels(
    above: Sequence[list[str]], comments: Sequence[str], separator: str, width: int
) -> list[str]:
    """Labels where no header was found: a comment that names the words, or the last title."""
    commented = (_cells(line.lstrip("# "), separator) for line in comments[:_MOST_TITLES])
    named = [row for row in commented if len(row) == width and Role.WORD in map(role_of, row)]
    return next((row for row in [*named, *reversed(above)] if len(row) == width), [""] * width)


def _groups_thousands(lines: Sequence[str], separator: str) -> bool:
    """Whether the separator also groups digits, so that `1 000` is one number.

    It does if a group starts with 0, or if joining the groups makes the rows more equal in width.
    """
    if separator not in (_SPACES, ","):
        return False
    data = [line for line in lines if _is_data(_cells(line, separator))]
    if separator == "," and any(re.search(r'"[\d.]+,\d', line) for line in data):
        return False  # Its numbers are in quotes.
    if any(re.search(rf"\d{separator}0\d\d\b", line) for line in data):
        return True
    widths_apart = {len(_cells(line, separator)) for line in data}
    widths_joined = {len(_cells(line, separator, joins_thousands=True)) for line in data}
    return len(widths_joined) < len(widths_apart)
