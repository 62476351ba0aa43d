"""A table of letters from rows of cells, laid out however its author liked."""

import re

from lexiconia.etl.diagnostics import Code, Place, UnreadableError
from lexiconia.etl.readers.columns import (
    COUNT,
    ROLES,
    Columns,
    could_be_letters,
    find_columns,
    header_word,
)
from lexiconia.etl.readers.draft import Draft, is_blank
from lexiconia.etl.readers.nodes import Text, is_number, plain_number
from lexiconia.scoring.errors import quote, suggest

_TOTALS = {"total", "totals", "grandtotal", "subtotal", "sum", "totaltiles"}
_WORDS = re.compile(r"[^\s,;]+")


def filled(rows: list[list[Text]]) -> list[list[Text]]:
    return [row for row in rows if any(cell.value for cell in row)]


def read_sheet(rows: list[list[Text]], draft: Draft) -> None:
    if not (rows := filled(rows)):
        return
    columns = find_columns(rows)
    started, body = False, []
    for row in rows:
        if columns.header and row[0].place.line > columns.header[0].place.line:
            started = True
        if _is_header_or_total(row, columns) or not (started or _looks_like_data(row, columns)):
            continue
        started = started or not columns.header
        body.append(row)
    letter_cells = (" ".join(_cell(row, index).value for index in columns.letters) for row in body)
    grouped = any(len(_WORDS.findall(cells)) > 1 for cells in letter_cells)
    for row in body:
        _read_row(row, columns, draft, grouped)
    _warn_of_unread_columns(rows, columns, draft)


def _cell(row: list[Text], index: int) -> Text:
    if index < len(row):
        return row[index]
    last = row[-1]
    return Text("", Place(*last.place[:2], last.place.column + len(last.value)))


def _is_header_or_total(row: list[Text], columns: Columns) -> bool:
    words = [header_word(cell.value) for cell in row if cell.value]
    if columns.header and words == [header_word(c.value) for c in columns.header if c.value]:
        return True
    letters = _cell(row, columns.letters[0]).value
    return not _TOTALS.isdisjoint(words) and not could_be_letters(letters, 2)


def _looks_like_data(row: list[Text], columns: Columns) -> bool:
    """Tells a first row, even a faulty one, from a title."""
    letters = _cell(row, columns.letters[0]).value
    numbered = is_number(_cell(row, columns.score).value)
    if columns.header:
        return numbered and could_be_letters(letters, 2)
    words = _WORDS.findall(" ".join(cell.value for cell in row))
    unsplit = any(map(is_number, words)) and all(is_number(w) or len(w) < 3 for w in words)
    return (numbered and bool(letters)) or could_be_letters(letters, 2) or unsplit


def _read_row(row: list[Text], columns: Columns, draft: Draft, grouped: bool) -> None:
    score = _cell(row, columns.score)
    count = Text("", score.place) if columns.count is None else _cell(row, columns.count)
    cells = [row[index] for index in columns.letters if index < len(row) and row[index].value]
    first, *others = (cell for cell in row if cell.value)
    if not others and first is row[0] and _is_remark(first.value):
        message = f"{quote(first.value)} is not a row of the table, and was ignored"
        draft.report.add(Code.IGNORED_TEXT, first.place, message, "start a remark with #")
        return
    beyond = [c for c in row[max(len(columns.header), columns.letters[-1] + 1) :] if c.value]
    if beyond and (columns.header or any(could_be_letters(cell.value) for cell in beyond)):
        message = f"{quote(beyond[0].value)} stands beyond the last column"
        hint = "keep a row's letters in one cell, with spaces between, or give the column a header"
        raise UnreadableError(Code.UNCLEAR_COLUMNS, beyond[0].place, message, hint)

    letters = [letter for cell in cells for letter in draft.split_letters(cell)]
    if not letters and score.value and not is_number(score.value):
        message = f"{quote(score.value)} is not a score with letters beside it"
        hint = "put the score and its letters in separate cells, as in the other rows"
        draft.report.add(Code.WRONG_SHAPE, score.place, message, hint, len(score.value))
        return
    if not letters and count.value:
        if plain_number(score.value) == "0":  # The blank's cell is often just that.
            draft.add_count(Text("?", count.place), count)
        elif score.value:
            message, hint = "this row has a score and a count but no letter", "fill in the letter"
            draft.report.add(Code.WRONG_SHAPE, score.place, message, hint)
        return
    lone = [cell.value for cell in cells]
    draft.add_group(score, letters, lone, repeats_allowed=not grouped)
    if count.value:
        counts = [count] if len(letters) == 1 else list(count.parts(_WORDS, draft.source))
        if len(counts) != len(letters):
            message = f"{len(letters)} letters share {len(counts)} count(s)"
            hint = "give one count for each letter, or put each letter on a row of its own"
            raise UnreadableError(Code.UNCLEAR_COLUMNS, count.place, message, hint)
        for letter, number in zip(letters, counts, strict=True):
            if not is_blank(letter.value) or plain_number(score.value) in ("0", ""):
                draft.add_count(letter, number)


def _is_remark(text: str) -> bool:
    words = text.split()
    return len(words) > 1 and words[0][0].isalpha() and sum(len(word) > 3 for word in words) > 1


def _warn_of_unread_columns(rows: list[list[Text]], columns: Columns, draft: Draft) -> None:
    """An extra column is ordinary, unless it seems to hold counts or spilt letters."""
    read = {columns.score, columns.count, *columns.letters}
    known = {letter.letter.lower() for letter in draft.letters}
    count_words = [word for word, role in ROLES.items() if role == COUNT]
    for index, title in enumerate(columns.header):
        if index in read or not title.value:
            continue
        word = header_word(title.value)
        cells = [row[index] for row in rows if index < len(row) and row is not columns.header]
        hint = "rename it 'count' if it holds the number of tiles"
        if columns.count is None and (word.startswith("freq") or suggest(word, count_words)):
            if all(plain_number(cell.value).isdecimal() for cell in cells if cell.value):
                message = f"the column {quote(title.value)} was ignored"
                draft.report.add(Code.IGNORED_TEXT, title.place, message, hint, len(title.value))
        elif index == columns.letters[-1] + 1:
            values = [cell for cell in cells if cell.value]
            texts = [cell.value.lower() for cell in values]
            spilt = all(len(text) == 1 and text.isalpha() and text not in known for text in texts)
            if values and spilt and len(set(texts)) == len(texts):
                message = (
                    f"{quote(values[0].value)} under {quote(title.value)} is not read as a letter"
                )
                hint = "keep a row's letters in one cell, with spaces between"
                draft.report.add(Code.IGNORED_TEXT, values[0].place, message, hint)
