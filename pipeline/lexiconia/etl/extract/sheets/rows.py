"""A table of letters from rows of cells, laid out however its author liked."""

import re

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, UnreadableError
from lexiconia.etl.extract.draft import Draft, is_blank
from lexiconia.etl.extract.nodes import Text, is_number, plain_number
from lexiconia.etl.extract.sheets.columns import (
    ROLES,
    Columns,
    Row,
    could_be_letters,
    find_columns,
    header_word,
    named_roles,
)
from lexiconia.etl.extract.sheets.leftovers import account_for_other_columns

_TOTAL = re.compile(r"(grand|sub)?totaa?l.*|sum|summ[ae]|somme|gesamt|razem|итого")
_WORDS = re.compile(r"[^\s,;]+")


def upright(rows: list[Row]) -> list[Row]:
    """The rows that hold anything; turned, if the header runs down the first column."""
    rows = [row for row in rows if any(cell.value for cell in row)]
    if len(named_roles([row[0] for row in rows])) > 1 and len(rows) < 10:
        return [[_cell(row, index) for row in rows] for index in range(max(map(len, rows)))]
    return rows


def read_sheet(rows: list[Row], draft: Draft) -> None:
    """Add the table in these rows to the draft."""
    if not (rows := upright(rows)):
        return
    columns = find_columns(rows)
    if (title := columns.title(columns.score)) and header_word(title) not in ROLES:
        message = f"the column {quote(title)} is taken as the score"
        place = columns.header[columns.score].place
        draft.report.warning(
            Code.ASSUMED_COLUMN, place, message, "head it 'score'", width=len(title)
        )
    body: list[Row] = []
    for index, row in enumerate(rows):
        started = index > columns.header_index if columns.header else bool(body)
        if (started or _looks_like_data(row, columns)) and not _is_header_or_total(row, columns):
            body.append(row)
    letter_cells = (" ".join(_cell(row, index).value for index in columns.letters) for row in body)
    grouped = any(len(_WORDS.findall(text)) > 1 and not is_blank(text) for text in letter_cells)
    read = [row for row in body if _read_row(row, columns, draft, grouped)]
    account_for_other_columns(read, columns, draft)


def _cell(row: Row, index: int) -> Text:
    if index < len(row):
        return row[index]
    last = row[-1]
    return Text("", last.place._replace(column=last.place.column + len(last.value)))


def _is_header_or_total(row: Row, columns: Columns) -> bool:
    words = [header_word(cell.value) for cell in row if cell.value]
    if words == [header_word(cell.value) for cell in columns.header if cell.value]:
        return True
    letters = _cell(row, columns.letters[0]).value
    return any(map(_TOTAL.fullmatch, words)) and not could_be_letters(letters, 2)


def _looks_like_data(row: Row, columns: Columns) -> bool:
    """Tells a first row, even a faulty one, from a title."""
    letters = _cell(row, columns.letters[0]).value
    numbered = is_number(_cell(row, columns.score).value)
    if columns.header:
        return numbered and could_be_letters(letters, 2)
    words = _WORDS.findall(" ".join(cell.value for cell in row))
    unsplit = any(map(is_number, words)) and all(is_number(w) or len(w) < 3 for w in words)
    return (numbered and bool(letters)) or could_be_letters(letters, 2) or unsplit


def _is_remark(row: Row) -> bool:
    """A footnote or a heading: it starts with a word, and holds no number and no letters."""
    cells = [cell.value for cell in row if cell.value]
    wordy = re.match(r"[^\W\d]{4}", cells[0]) and not is_blank(cells[0])
    return bool(wordy) and not any(is_number(c) or could_be_letters(c) for c in cells)


def _read_row(row: Row, columns: Columns, draft: Draft, grouped: bool) -> bool:
    """Returns whether the row is one of the table's."""
    score = _cell(row, columns.score)
    count = Text("", score.place) if columns.count is None else _cell(row, columns.count)
    cells = [row[index] for index in columns.letters if index < len(row) and row[index].value]
    if _is_remark(row):
        first = next(cell for cell in row if cell.value)
        message = f"{quote(first.value)} is not a row of the table, and was ignored"
        draft.report.warning(Code.IGNORED_TEXT, first.place, message, "start a remark with '# '")
        return False
    worthless = plain_number(score.value) in ("0", "", "-", "–")
    # A score of nothing with no letter beside it is the blank's row too.
    names_blank = is_blank(" ".join(cell.value for cell in cells)) if cells else bool(score.value)
    if worthless and names_blank:
        if count.value:
            draft.add_count(Text("?", count.place), count)
        return False
    if letters := [letter for cell in cells for letter in draft.split_letters(cell)]:
        lone = [cell.value for cell in cells]
        draft.add_group(score, letters, lone, repeats_allowed=not grouped)
        _read_counts(count, letters, worthless, draft)
    elif score.value:
        _report_missing_letters(score, draft, is_error=bool(count.value))
    return True


def _report_missing_letters(score: Text, draft: Draft, is_error: bool) -> None:
    if not is_number(score.value):
        message = f"{quote(score.value)} is not a score with letters beside it"
        hint = "put the score and its letters in separate cells, as in the other rows"
        draft.report.error(Code.WRONG_SHAPE, score.place, message, hint, width=len(score.value))
    else:
        hint = "fill it in or remove the row; in a spreadsheet, type an apostrophe twice"
        message = "this row has a score but no letter"
        if is_error:
            draft.report.error(Code.WRONG_SHAPE, score.place, message, hint)
        else:
            draft.report.warning(Code.IGNORED_TEXT, score.place, message, hint)


def _read_counts(cell: Text, letters: list[Text], worthless: bool, draft: Draft) -> None:
    if not cell.value:
        return
    counts = [cell] if len(letters) == 1 else list(cell.parts(_WORDS, draft.source))
    if len(counts) != len(letters):
        message = f"{len(letters)} letters share {len(counts)} count(s)"
        hint = "give one count for each letter, or put each letter on a row of its own"
        raise UnreadableError(Code.UNCLEAR_COLUMNS, cell.place, message, hint)
    for letter, count in zip(letters, counts, strict=True):
        if worthless or not is_blank(letter.value):
            draft.add_count(letter, count)
