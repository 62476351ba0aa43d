"""The columns of a sheet that were not read. Notes are ordinary; letters or counts are not."""

import re

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, UnreadableError
from lexiconia.etl.extract.draft import Draft
from lexiconia.etl.extract.nodes import Text, plain_number
from lexiconia.etl.extract.sheets.columns import Columns, Row
from lexiconia.etl.writing_systems import scripts_of

_FLAGS = [set("ynx"), set("tf"), set("vc")]


def account_for_other_columns(rows: list[Row], columns: Columns, draft: Draft) -> None:
    """Report each column that was not read, if it seems to hold letters or counts."""
    cells: dict[int, list[Text]] = {}
    for row in rows:
        for index, cell in enumerate(row):
            if cell.value and index not in (columns.score, columns.count, *columns.letters):
                cells.setdefault(index, []).append(cell)
    known = {letter.casefold() for group in draft.groups for letter in group.letter}
    scripts = {script for letter in known for script in scripts_of(letter)}
    for index, filled in sorted(cells.items()):
        title = columns.title(index)
        if unread := _unread_letters(filled, known, scripts):
            hint = "keep a row's letters in one cell, with spaces between"
            if not title:
                message = f"{quote(unread.value)} stands in a column that has no header"
                raise UnreadableError(Code.UNCLEAR_COLUMNS, unread.place, message, hint)
            message = f"{quote(unread.value)} under {quote(title)} is not read as a letter"
            hint += ", or head this column 'letters' too"
            draft.report.warning(
                Code.IGNORED_TEXT, unread.place, message, hint, width=len(unread.value)
            )
        elif columns.count is None and _could_be_counts(filled):
            place = columns.header[index].place if title else filled[0].place
            message = (
                f"the column {quote(title)} was ignored"
                if title
                else "a column of numbers was ignored"
            )
            hint = "head it 'count' if it holds the number of tiles"
            draft.report.warning(Code.IGNORED_TEXT, place, message, hint, width=len(title))


def _unread_letters(cells: list[Text], known: set[str], scripts: set[str]) -> Text | None:
    values = {cell.value.lower() for cell in cells}
    if any(values <= flags for flags in _FLAGS):
        return None
    for cell in cells:
        parts = re.findall(r"[^\s,;]+", cell.value)
        letterlike = all(
            p.isalpha() and (len(p) == 1 or (len(p) == 2 and p.isupper())) for p in parts
        )
        if letterlike and any(
            p.casefold() not in known and scripts & {*scripts_of(p)} for p in parts
        ):
            return cell
    return None


def _could_be_counts(cells: list[Text]) -> bool:
    texts = [plain_number(cell.value) for cell in cells]
    if not all(text.isascii() and text.isdecimal() and len(text) < 3 for text in texts):
        return False
    numbers = list(map(int, texts))
    return numbers[0] > 1 or numbers != list(range(numbers[0], numbers[0] + len(numbers)))
