"""Files that state how often each word occurs, as in `niño,1000` or `1 1000 niño NOUN`.

This finds the cells and reads the lines. `count_columns` says which column is which.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lexiconia.design.derive import count_columns
from lexiconia.wordlists.columns import (
    MOST_TITLE_LINES,
    NUMBER,
    SIGN_SEPARATORS,
    SPACES,
    Role,
    cells,
    role_of,
)

_CHARACTERS_JUDGED = 50_000
_LINES_FOR_SEPARATOR = 200
_SEPARATORS = (*SIGN_SEPARATORS, ":", "=", SPACES)
_MOST_DIGITS = 30
_NEARLY_ALL = 0.9
_NOT_DATA = re.compile(r'[\s,;|"{}:-]*$|"?(#|//|sep=)')  # Empty rows, rules and comments.
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*")
_TIME_OF_DAY = re.compile(r"\d:\d\d:\d\d|[T ]\d\d:\d\d")
_TOTALS = ("total", "totals", "grand total", "sum")


@dataclass
class CountReader:
    """Reads one file of counts, piece by piece, and remembers the lines that it cannot use."""

    separator: str
    joins_thousands: bool  # Where the separator also groups digits, as in `niño 1 000`.
    width: int
    word_column: int
    count_column: int | None  # A list that is only ranked has none.
    decimal_mark: str | None
    titles: frozenset[str]
    skipped: int = 0
    first_skipped: str = ""
    total: float = 0

    def counts(self, text: str) -> Iterator[tuple[str, float]]:
        """The word and the count of each line."""
        for line in text.split("\n"):
            if _NOT_DATA.match(line) or line in self.titles:
                continue
            row = _row(line, self.separator, joins_thousands=self.joins_thousands)
            count = self._count(row)
            if count is None:
                self.skipped += 1
                self.first_skipped = self.first_skipped or line
                continue
            word = row[self.word_column]
            is_the_total = count == self.total and word.lower().rstrip(":") in _TOTALS
            if not is_the_total:
                self.total += count
                yield word, count

    def _count(self, row: Sequence[str]) -> float | None:
        may_shift = self.separator == SPACES or self.joins_thousands
        if may_shift and len(row) != self.width:
            return None
        if max(self.word_column, self.count_column or 0) >= len(row) or not row[self.word_column]:
            return None
        if self.count_column is None:
            return 1
        return _number(row[self.count_column], self.decimal_mark)


def count_reader(start: str, *, is_log: bool = False) -> CountReader | None:
    """The reader for a file that starts so; None for running text or a plain list.

    With `is_log` the file may be a log of played words, which has numbers that are no counts.
    Raises ContentError if the file has counts and it is not clear in which column.
    """
    lines = start[:_CHARACTERS_JUDGED].split("\n")
    if len(start) > _CHARACTERS_JUDGED:
        del lines[-1]  # It is cut short.
    comments = [line for line in lines[:MOST_TITLE_LINES] if line.startswith("#")]
    lines = [line for line in lines if not _NOT_DATA.match(line)]
    separator = _separator(lines[:_LINES_FOR_SEPARATOR])
    if separator is None:
        return None
    joins_thousands = _separator_groups_thousands(lines, separator)
    rows = [_row(line, separator, joins_thousands=joins_thousands) for line in lines]
    width = Counter(map(len, filter(_is_data, rows))).most_common(1)[0][0]
    first = next(n for n, row in enumerate(rows) if len(row) == width and _is_data(row))
    data = [row for row in rows[first:] if len(row) == width and _is_data(row)]
    if separator == SPACES and width > 2 and len(data) < _NEARLY_ALL * len(rows[first:]) - 1:
        return None  # Numbered lines of text.

    columns = [_column(texts) for texts in zip(*data, strict=True)]
    labels = _labels([*comments, *lines[:first]], separator, width)
    roles = [role_of(label) for label in labels]
    if is_log:
        roles = count_columns.roles_in_log(columns, labels)
    word = count_columns.word_column(columns, roles)
    if word is None:
        return None
    count = count_columns.count_column(columns, roles, word)
    mark = None if count is None else _decimal_mark(columns[count].texts)
    above = lines[: min(first, MOST_TITLE_LINES)]
    titles = frozenset(line for line in above if not line[-1].isdecimal())  # That may be a count.
    return CountReader(
        separator=separator,
        joins_thousands=joins_thousands,
        width=width,
        word_column=word,
        count_column=count,
        decimal_mark=mark,
        titles=titles,
    )


def _separator(lines: Sequence[str]) -> str | None:
    """The first separator by which most lines, after any titles, have a word and a number."""
    has_times = sum(bool(_TIME_OF_DAY.search(line)) for line in lines) >= len(lines) / 2
    for separator in _SEPARATORS:
        if separator == ":" and has_times:
            continue
        rows = [_row(line, separator, joins_thousands=False) for line in lines]
        fits = [_is_data(row) for row in rows]
        if not any(fits):
            continue
        titles = min(fits.index(True), MOST_TITLE_LINES)
        if sum(fits) > (len(fits) - titles) / 2:
            return separator
    return None


def _is_data(row: Sequence[str]) -> bool:
    """Whether the row has a number and a single word."""
    others = [cell for cell in row if not NUMBER.fullmatch(cell)]
    return len(others) < len(row) and any(len(cell.split()) == 1 for cell in others)


def _row(line: str, separator: str, *, joins_thousands: bool) -> list[str]:
    if joins_thousands:
        line = re.sub(rf"(?<=\d){separator}(?=\d{{3}}\b)", "", line)
    if separator == SPACES and not line.isascii():  # A no-break space only groups digits.
        line = line.replace("\N{NO-BREAK SPACE}", "'").replace("\N{NARROW NO-BREAK SPACE}", "'")
    return cells(line, separator)


def _separator_groups_thousands(lines: Sequence[str], separator: str) -> bool:
    """Whether `1 000` is one number: a group starts with 0, or only so are the rows even."""
    if separator not in (SPACES, ","):
        return False
    data = [line for line in lines if _is_data(cells(line, separator))]
    if separator == "," and any(re.search(r'"[\d.]+,\d', line) for line in data):
        return False  # Its numbers are in quotes.
    if any(re.search(rf"\d{separator}0\d\d\b", line) for line in data):
        return True
    widths_apart = {len(_row(line, separator, joins_thousands=False)) for line in data}
    widths_joined = {len(_row(line, separator, joins_thousands=True)) for line in data}
    return len(widths_joined) < len(widths_apart)


def _labels(titles: Sequence[str], separator: str, width: int) -> list[str]:
    """The last line above the data that has a label for each column; else empty labels.

    One that names the words goes first, since a faulty row may stand between it and the data.
    """
    others = []
    for line in reversed(titles):
        for labels in (cells(line, separator), cells(line.lstrip("# "), separator)):
            if len(labels) == width and Role.WORD in map(role_of, labels):
                return labels
            if len(labels) == width and not line.startswith("#"):
                others.append(labels)
    return others[0] if others else [""] * width


def _column(texts: Sequence[str]) -> count_columns.Column:
    mark = _decimal_mark(texts)
    numbers = [_number(text, mark) for text in texts]
    if numbers.count(None) >= len(numbers) / 2:
        return count_columns.Column(texts, numbers=[])
    return count_columns.Column(texts, [number or 0 for number in numbers])


def _decimal_mark(texts: Sequence[str]) -> str | None:
    """The mark in a column's fractions. Where it has none, `1.234` and `1,234` are thousands."""
    for found in filter(None, map(NUMBER.fullmatch, texts)):
        marks = re.findall(r"[.,]", found["digits"])
        if marks and not _GROUPED.fullmatch(found["digits"]):
            return str(marks[-1])
    return None


def _number(text: str, decimal_mark: str | None) -> float | None:
    if text.isdecimal() and len(text) <= _MOST_DIGITS:
        return int(text)
    if not (found := NUMBER.fullmatch(text)):
        return None
    mark = decimal_mark or _decimal_mark([text])
    digits = re.sub(rf"[^-+\deE{mark or ''}]", "", found["digits"])
    try:
        return float(digits.replace(",", "."))
    except ValueError:
        return None
