"""The columns of a section that were not read. Notes are ordinary; letters or counts are not."""

from itertools import pairwise

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, UnreadableError
from lexiconia.etl.extract.draft import Draft
from lexiconia.etl.extract.headings import heading
from lexiconia.etl.extract.ledger import KnownLetters, is_table_text
from lexiconia.etl.extract.letter_text import pieces
from lexiconia.etl.extract.nodes import Row, Text, cell_at
from lexiconia.etl.extract.number_text import whole_number
from lexiconia.etl.extract.sheets.columns import Columns
from lexiconia.etl.reference.words import Role

# Yes and no in several languages, true and false, and vowel and consonant.
_FLAGS = [set("ynx"), set("jn"), set("sn"), set("on"), set("tf"), set("vc"), set("vk")]
_MOST_OF_A_TILE = 99  # A column with a larger number holds no counts.


def account_for_other_columns(header: Row, rows: list[Row], columns: Columns, draft: Draft) -> None:
    """Recognise or report each column that has no role. Its remarks are left to the ledger."""
    known = KnownLetters(draft.letters)
    for index in range(max(map(len, rows), default=0)):
        used = [row for row in rows if cell_at(row, index).value]
        if index in columns.read or not used:
            continue
        cells = [row[index] for row in used]
        title = cell_at(header, index) if header else Text("", cells[0].place)
        draft.ledger.settle(title)
        numbers = [number for c in cells if (number := whole_number(c.value)) is not None]
        if len(numbers) == len(cells):
            draft.ledger.settle(*cells)
            _judge_numbers(numbers, used, title, columns, draft)
        elif _are_flags(cells, title):
            draft.ledger.settle(*cells)
        else:
            _judge_texts(cells, title, known, draft, _scores(used, columns))


def _are_flags(cells: list[Text], title: Text) -> bool:
    """One X beside one row is a letter; a column of them, or one headed Vowel, marks something."""
    values = {cell.value.lower() for cell in cells}
    is_ticked = bool(title.value) and cells[0].value == "x"
    is_a_column = len(values) < len(cells) or is_ticked or heading(title.value).role == Role.OTHER
    return is_a_column and any(values <= flags for flags in _FLAGS)


def _judge_texts(
    cells: list[Text], title: Text, known: KnownLetters, draft: Draft, scores: list[int | None]
) -> None:
    like_letters = [c for c in cells if is_table_text(c.value) and whole_number(c.value) is None]
    hint = "keep a row's letters in one cell, with spaces between"
    stranger = next((cell for cell in like_letters if known.first_stranger(cell.value)), None)
    if stranger and not title.value:
        message = f"{quote(stranger.value)} stands in a column that has no header"
        raise UnreadableError(Code.UNCLEAR_COLUMNS, stranger.place, message, hint)
    if stranger:
        message = f"{quote(stranger.value)} under {quote(title.value)} is not read as a letter"
        hint += ", or head this column 'letters' too"
        width = len(stranger.value)
        draft.report.warning(Code.IGNORED_TEXT, stranger.place, message, hint, width=width)
        draft.ledger.settle(*like_letters)
    elif any(len(pieces(cell.value)) > 1 for cell in like_letters):
        where = f"under {quote(title.value)}" if title.value else "in this column"
        message = f"the letters {where} were not read"
        hint = "if they are another language's, head the column with its name"
        add = draft.report.warning if _is_a_rival(cells, scores, draft) else draft.report.note
        add(Code.IGNORED_TEXT, title.place, message, hint, width=len(title.value))


def _is_a_rival(cells: list[Text], scores: list[int | None], draft: Draft) -> bool:
    """Whether an unread column puts a letter beside a score that is not the one it was given."""
    given = {
        letter.casefold(): whole_number(group.score_text)
        for group in draft.groups
        for letter in group.letter
    }
    return any(
        given.get(letter.casefold(), score) != score
        for cell, score in zip(cells, scores, strict=True)
        if is_table_text(cell.value)
        for letter in pieces(cell.value)
    )


def _carry_no_values(numbers: list[int], role: Role | None) -> bool:
    """Whether a column of numbers is totals, row numbers or marks."""
    steps = {after - before for before, after in pairwise(numbers)}
    # Row numbers have gaps where rows are other languages' alone.
    if role == Role.OTHER and (all(step > 0 for step in steps) or set(numbers) <= {0, 1}):
        return True
    return role == Role.TOTAL or (numbers[0] <= 1 and steps <= {1})


def _scores(rows: list[Row], columns: Columns) -> list[int | None]:
    return [whole_number(cell_at(row, columns.score).value) for row in rows]


def _judge_numbers(
    numbers: list[int], rows: list[Row], title: Text, columns: Columns, draft: Draft
) -> None:
    what = f"the column {quote(title.value)}" if title.value else "a column of numbers"
    width = len(title.value)
    scores = _scores(rows, columns)
    role = heading(title.value).role
    if _carry_no_values(numbers, role):
        return
    if columns.count is None:
        if max(numbers) <= _MOST_OF_A_TILE:
            hint = "head it 'count' if it holds the number of tiles"
            message = f"{what} was ignored"
            draft.report.warning(Code.IGNORED_TEXT, title.place, message, hint, width=width)
            return
    else:
        counts = [whole_number(cell_at(row, columns.count).value) or 0 for row in rows]
        products = [count * number for count, number in zip(counts, numbers, strict=True)]
        if scores == products and scores != numbers:
            message = f"the column taken as the score is a total: the count times {what}"
            hint = "head this column 'score', and the other 'total'"
            draft.report.warning(Code.ASSUMED_COLUMN, title.place, message, hint, width=width)
            return
        if numbers == [count * (score or 0) for count, score in zip(counts, scores, strict=True)]:
            return
    if role != Role.OTHER:
        hint = "remove it, or head it 'score' if it is the one to publish"
        draft.report.note(Code.IGNORED_TEXT, title.place, f"{what} was not read", hint, width=width)
