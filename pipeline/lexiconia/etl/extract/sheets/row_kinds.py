"""Telling the rows of a table from its titles, remarks and footers."""

import re

from lexiconia.etl.extract.headings import roles_named
from lexiconia.etl.extract.ledger import is_table_text
from lexiconia.etl.extract.letter_text import (
    could_be_letters,
    is_blank,
    is_plainly_letters,
    pieces,
    without_counts,
)
from lexiconia.etl.extract.nodes import Row, Text, cell_at, filled
from lexiconia.etl.extract.number_text import has_only_numbers, is_number, plain_number
from lexiconia.etl.extract.sheets import footers
from lexiconia.etl.extract.sheets.columns import Columns
from lexiconia.etl.reference.words import Role, as_one_word, words_of

_WORD = re.compile(r"[^\W\d_]{4}")  # Too long for a tile.
_LONGEST_SCORE = 2  # In characters. So short a text beside capitals is a mistyped score, as 1O is.


def unmerged(row: Row, columns: Columns) -> Row:
    """The row with a cell that is merged across standing only once, where it has a role if any."""
    first: dict[Text, int] = {}
    for index in [*columns.read, *range(len(row))]:
        first.setdefault(cell_at(row, index), index)
    return [cell if first[cell] == i else Text("", cell.place) for i, cell in enumerate(row)]


def repeats_header(header: Row, row: Row) -> bool:
    """Whether the row is a header again, as where two files were joined."""

    def words(cells: Row) -> list[str]:
        return [as_one_word(cell.value) for cell in filled(cells)]

    return words(row) == words(header) or len(roles_named(row)) > 1


def _letters_of(row: Row, columns: Columns) -> str:
    return " ".join(without_counts(cell_at(row, index).value) for index in columns.letters).strip()


def holds_several_letters(row: Row, columns: Columns) -> bool:
    """Whether the row is a group, so that its score should stand on no other row."""
    text = _letters_of(row, columns)
    return len(pieces(text)) > 1 and not is_blank(text) and not is_remark(row)


def is_plainly_data(row: Row, columns: Columns) -> bool:
    """Whether the row has a score and letters beyond doubt."""
    letters = cell_at(row, columns.letters[0]).value
    return is_number(cell_at(row, columns.score).value) and is_plainly_letters(letters)


def first_data_row(rows: list[Row], columns: Columns) -> int:
    """Where a table without a header starts. A first row may be faulty, and is not a title."""
    for index, row in enumerate(rows):
        letters, score = cell_at(row, columns.letters[0]).value, cell_at(row, columns.score).value
        text = " ".join(cell.value for cell in row)
        is_unsplit = any(map(is_number, pieces(text))) and is_table_text(text)
        is_slip = letters.isupper() and 0 < len(score) <= _LONGEST_SCORE
        is_row = (is_number(score) and letters) or is_plainly_letters(letters)
        if (is_row or is_unsplit or is_slip) and not is_remark(row):
            return index
    return len(rows)


def is_remark(row: Row) -> bool:
    """A heading or a sentence: it starts with words, and no cell of it could be letters."""
    cells = [cell.value for cell in filled(row)]
    if is_blank(cells[0]) or not _WORD.search(cells[0]) or is_number(cells[0]):
        return False
    if any(could_be_letters(without_counts(cell)) or is_blank(cell) for cell in cells):
        return False
    words = words_of(cells[0])
    if any(map(is_number, cells)):  # Words beside a number are a remark only if they are a phrase.
        return len(words) > 1 and not any(word.isupper() or len(word) == 1 for word in words)
    return not is_table_text(cells[0])


def is_footer(row: Row, columns: Columns) -> bool:
    """Whether a row at the end of a table is about the table, and not of it."""
    if has_only_numbers(row):  # A total without a label.
        return plain_number(cell_at(row, columns.score).value) != "0"  # That is the blank's row.
    return is_remark(row) or bool(footers.summary_label(row, columns, Role.STATISTIC))
