"""The rows in which a sheet sums itself up: totals, which are checked, and other statistics."""

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code
from lexiconia.etl.extract.draft import Draft
from lexiconia.etl.extract.letter_text import could_be_letters, pieces
from lexiconia.etl.extract.nodes import Row, Text, cell_at, filled
from lexiconia.etl.extract.number_text import has_only_numbers, whole_number
from lexiconia.etl.extract.sheets.columns import Columns
from lexiconia.etl.reference.alphabets import known_tiles
from lexiconia.etl.reference.words import Role, means, words_of

_USUAL_BLANKS = 2
_MOST_FOOTERS = 3


def summary_label(row: Row, columns: Columns, role: Role) -> Text | None:
    """The cell that calls this row a total or a statistic. A note beside letters does not."""
    letters = cell_at(row, columns.letters[0])
    if not words_of(letters.value):
        cells = filled(row)
    elif could_be_letters(letters.value):
        cells = [letters] if len(words_of(letters.value)) == 1 else []
    else:
        cells = [letters, filled(row)[0]]
    return next((c for c in cells if any(means(word, role) for word in words_of(c.value))), None)


def account_for_summary(row: Row, columns: Columns, sums: set[int], draft: Draft) -> bool:
    """Recognise or report a row of totals or statistics, and say whether it is one."""
    cells = _numbers(row, columns)
    wrong = [cell for cell in cells if whole_number(cell.value) not in sums]
    if label := summary_label(row, columns, Role.TOTAL):
        count = None if columns.count is None else cell_at(row, columns.count)
        for cell in wrong:
            is_of_counts = cell == count and not _is_off_by_the_blanks(cell, draft)
            _report_wrong_total(label, cell, draft, is_of_counts=is_of_counts)
    elif label := summary_label(row, columns, Role.STATISTIC):
        if could_be_letters(label.value):
            message = f"{quote(label.value)} is taken as a figure about the table, not as a tile"
            hint = "if it is a tile, move its row up among the others"
            draft.report.note(Code.IGNORED_TEXT, label.place, message, hint, width=len(label.value))
    elif wrong or not has_only_numbers(row):
        return False
    draft.ledger.settle(*cells, *([label] if label else []))
    return True


def doubt_rows_apart(rows: list[Row], columns: Columns, draft: Draft, language: str | None) -> None:
    """Report a tile that the language lacks in the last rows, if only these stand below a gap.

    A footer may be as short as a tile: `Ø` and `MW` are both the mean in German.
    """
    lines = [row[0].place.line for row in rows]
    gaps = [n for n in range(1, len(lines)) if lines[n] - lines[n - 1] > 1]
    known = known_tiles(language) if language else frozenset()
    if not known or not gaps:
        return
    above, below = rows[: gaps[0]], rows[gaps[0] :]
    if len(above) <= _MOST_FOOTERS or len(below) > _MOST_FOOTERS:
        return
    for row in below:
        cell = cell_at(row, columns.letters[0])
        if len(pieces(cell.value)) == 1 and cell.value.lower() not in known:
            message = f"{quote(cell.value)} is read as a tile, but stands apart as a footer would"
            hint = "remove the row; if it is a tile, move it up among the others"
            width = len(cell.value)
            draft.report.warning(Code.DOUBTFUL_TILE, cell.place, message, hint, width=width)


def _is_off_by_the_blanks(total: Text, draft: Draft) -> bool:
    """Many sheets count the blanks in their total, and give them no row."""
    counted = sum(whole_number(row.value) or 0 for row in draft.settings if row.key == "counts")
    return "blanks" not in draft.stated and whole_number(total.value) == counted + _USUAL_BLANKS


def _report_wrong_total(label: Text, total: Text, draft: Draft, *, is_of_counts: bool) -> None:
    """Counts that fall short of their total probably lost a row. Other sums have many meanings."""
    message = f"{quote(label.value)} is {total.value}, which the rows do not add up to"
    hint = "look for a lost row or a wrong number, or update the total"
    is_partial = "sub" in label.value.lower()
    add = draft.report.warning if is_of_counts and not is_partial else draft.report.note
    add(Code.WRONG_TOTAL, total.place, message, hint, width=len(total.value))


def _numbers(row: Row, columns: Columns) -> list[Text]:
    cells = (cell_at(row, index) for index in columns.read)
    return [cell for cell in cells if whole_number(cell.value) is not None]


def sums_of(draft: Draft) -> set[int]:
    """All that a total under this table could rightly be."""
    row_scores = [whole_number(group.score_text) or 0 for group in draft.groups]
    scores = {
        letter: score
        for group, score in zip(draft.groups, row_scores, strict=True)
        for letter in group.letter
    }
    numbers = [(row.key, row.item, whole_number(row.value) or 0) for row in draft.settings]
    counts = {letter: count for key, letter, count in numbers if key == "counts"}
    blanks = sum(count for key, _, count in numbers if key == "blanks")
    tiles = sum(counts.values())
    points = sum(count * scores.get(letter, 0) for letter, count in counts.items())
    with_the_blank = len(scores) + 1
    sums = {sum(row_scores), sum(scores.values()), len(scores), with_the_blank}
    if counts:
        sums |= {tiles, tiles + blanks, points}
    return sums
