"""Reading one row of a table into its draft."""

import re

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, UnreadableError
from lexiconia.etl.extract.draft import Draft
from lexiconia.etl.extract.letter_text import is_blank, pieces
from lexiconia.etl.extract.nodes import Row, Text, cell_at, filled
from lexiconia.etl.extract.number_text import DASHES, is_number, plain_number
from lexiconia.etl.extract.sheets.columns import COUNT, Columns
from lexiconia.etl.extract.sheets.row_kinds import is_remark

_BLANKS_IN_WORDS = re.compile(r"(\d{1,2}) (?:blanks?|jokers?)\b[^\d]*(0\D*)?", re.IGNORECASE)
_NO_POINTS = ("0", "", *DASHES)


def read_blanks_in_words(row: Row, draft: Draft) -> bool:
    """Read a line such as `2 blank tiles (scoring 0 points)`, and say whether it is one."""
    cells = filled(row)
    if not (found := _BLANKS_IN_WORDS.fullmatch(" ".join(cell.value for cell in cells))):
        return False
    if is_number(cells[0].value):  # 2,blank is a row like the others.
        return False
    draft.add_setting("blanks", Text(found[1], cells[0].place))
    draft.ledger.settle(*cells)
    return True


def read_row(
    row: Row, columns: Columns, draft: Draft, *, grouped: bool, is_below: bool = False
) -> bool:
    """Read one row, and say whether it is one of the table's.

    In a `grouped` table each score should have one row. `is_below` marks a row among the footers.
    """
    if read_blanks_in_words(row, draft):
        return False
    if is_remark(row):
        _account_for_remark(filled(row)[0], draft, is_below=is_below)
        return False
    score = cell_at(row, columns.score)
    count = Text("", score.place) if columns.count is None else cell_at(row, columns.count)
    cells = filled([cell_at(row, index) for index in columns.letters])
    worthless = plain_number(score.value) in _NO_POINTS
    # A score of nothing with no letter beside it is the blank's row too.
    names_blank = is_blank(" ".join(cell.value for cell in cells)) if cells else bool(score.value)
    if worthless and names_blank:
        draft.ledger.settle(score, *cells)
        _read_blank_count(count, draft)
        return False
    if letters := [letter for cell in cells for letter in draft.read_letters(cell)]:
        lone = [cell.value for cell in cells]
        draft.add_group(score, letters, lone, repeats_allowed=not grouped)
        _read_counts(count, letters, draft)
    elif score.value:
        _report_missing_letters(score, draft, is_error=bool(count.value))
    return True


def _account_for_remark(first: Text, draft: Draft, *, is_below: bool) -> None:
    """A sentence is left to the ledger. One word among the rows may be letters without a score."""
    is_one_word = len(pieces(first.value)) == 1
    if is_one_word and (first.value.isupper() or not is_below):
        message = f"{quote(first.value)} is not a row of the table, and was ignored"
        draft.report.warning(Code.IGNORED_TEXT, first.place, message, "start a remark with '# '")
        draft.ledger.settle(first)


def _read_blank_count(count: Text, draft: Draft) -> None:
    if not count.value:
        return
    if earlier := next((row for row in draft.settings if row.key == "blanks"), None):
        message, hint = "the blank has a second row", "give it one row, with the number of blanks"
        draft.report.error(Code.REPEATED_KEY, count.place, message, hint, other=earlier.place)
    else:
        draft.add_count(Text("?", count.place), _bare(count))


def _report_missing_letters(score: Text, draft: Draft, *, is_error: bool) -> None:
    draft.ledger.settle(score)
    if not is_number(score.value):
        message = f"{quote(score.value)} is not a score with letters beside it"
        hint = "put the score and its letters in separate cells, as in the other rows"
        draft.report.error(Code.WRONG_SHAPE, score.place, message, hint, width=len(score.value))
        return
    message = "this row has a score but no letter"
    hint = "fill it in or remove the row; in a spreadsheet, type an apostrophe twice"
    if is_error:
        draft.report.error(Code.WRONG_SHAPE, score.place, message, f"{hint}; a blank is worth 0")
    else:
        draft.report.warning(Code.IGNORED_TEXT, score.place, message, hint)


def _read_counts(cell: Text, letters: list[Text], draft: Draft) -> None:
    if not cell.value:
        return
    draft.ledger.settle(cell)
    counts = [cell] if len(letters) == 1 else draft.split(cell)
    if len(counts) != len(letters):
        message = f"{len(letters)} letters share {len(counts)} count(s)"
        hint = "give one count for each letter, or put each letter on a row of its own"
        raise UnreadableError(Code.UNCLEAR_COLUMNS, cell.place, message, hint)
    for letter, count in zip(letters, counts, strict=True):
        draft.add_count(letter, _bare(count))


def _bare(count: Text) -> Text:
    """The number alone of a count such as `×9` or `9 tiles`."""
    found = COUNT.fullmatch(count.value)
    return count._replace(value=found[1] or found[2]) if found else count
