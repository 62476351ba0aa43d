"""Which column of a section holds the scores, which the letters and which the counts."""

import re
from dataclasses import dataclass
from itertools import pairwise

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, Place, UnreadableError
from lexiconia.etl.extract.headings import NUMBER_WORDS, heading
from lexiconia.etl.extract.letter_text import (
    could_be_letters,
    could_be_letters_or_blank,
    is_blank,
    without_counts,
)
from lexiconia.etl.extract.nodes import Row, cell_at
from lexiconia.etl.extract.number_text import is_number, whole_number
from lexiconia.etl.extract.sheets.header import FEWEST_ROW_NUMBERS, numeric_columns
from lexiconia.etl.extract.sheets.sections import Section
from lexiconia.etl.reference.trend import trend
from lexiconia.etl.reference.words import Role, as_one_word

_HINT = "put a header above the columns: score, letters and, if you have them, count"
COUNT = re.compile(r"[×x] ?(\d+)|(\d+) ?(?:[×x]|tiles?)")
_LETTER_WEIGHT = 1000  # One cell that could be letters outweighs any number that are merely filled.


@dataclass(frozen=True)
class Columns:
    """The indexes of the columns that have a role."""

    score: int
    letters: list[int]
    count: int | None
    is_score_named: bool  # A header says that it is the score.
    is_count_assumed: bool = False

    @property
    def read(self) -> list[int]:
        """All the columns that are read."""
        return [self.score, *self.letters, *([] if self.count is None else [self.count])]


def find_columns(section: Section, language: str) -> Columns:
    """Go by the header where it names a role, and by the cells for the rest."""
    header, body, width = section.header, section.body, section.width
    place = (header or body[0])[0].place
    numeric = numeric_columns(body, width)
    named = _named_columns(header, numeric)
    spoken_for = {index for role in Role if role != Role.SCORE for index in named[role]}
    scores = named[Role.SCORE] or [index for index in numeric if index not in spoken_for]
    if not scores:
        raise _no_scores(section, named, place)

    counts = named[Role.COUNT] or _counted_in_words(body, width)
    count = next(iter(counts), None)
    taken = {*scores, *counts, *named[Role.TOTAL]}
    letters = named[Role.LETTER] or _first_letter_column(body, width, taken | set(numeric))
    if not letters:
        raise UnreadableError(Code.UNCLEAR_COLUMNS, place, "no column holds letters", _HINT)
    for index in range(letters[-1] + 1, width):  # Letters spill into cells without a header.
        if index in taken or (header and cell_at(header, index).value):
            break
        letters.append(index)

    if len(scores) == 1:
        return Columns(scores[0], letters, count, is_score_named=bool(named[Role.SCORE]))
    if count is None and (pair := _score_and_count(body, letters[0], scores, language)):
        score, count = pair
        return Columns(score, letters, count, is_score_named=False, is_count_assumed=True)
    message = "several columns hold numbers, and no header says which is the score"
    raise UnreadableError(Code.UNCLEAR_COLUMNS, place, message, _HINT)


def _named_columns(header: Row, numeric: list[int]) -> dict[Role, list[int]]:
    exact: dict[Role, list[int]] = {role: [] for role in Role}
    loose: dict[Role, list[int]] = {role: [] for role in Role}
    for index, cell in enumerate(header):
        if index and cell == header[index - 1] and index in numeric:
            continue  # The rest of a merged cell.
        found, word = heading(cell.value), as_one_word(cell.value)
        # Letters belong in a column without numbers, and every other role in one with them.
        suits_the_cells = (found.role == Role.LETTER) != (index in numeric)
        if word in ("tiles", *NUMBER_WORDS) and index in numeric:
            exact[Role.COUNT].append(index)  # A column of numbers headed "Tiles" says how many.
        elif word in ("vowels", "consonants") and index not in numeric:
            loose[Role.LETTER].append(index)
        elif found.role and found.is_exact:
            exact[found.role].append(index)
        elif found.role and suits_the_cells:
            loose[found.role].append(index)
        elif found.role == Role.OTHER:
            loose[Role.OTHER].append(index)
    # Spanish heads names with "nombre", and French counts.
    exact[Role.COUNT] = [i for i in exact[Role.COUNT] if i in numeric] or exact[Role.COUNT]
    named = {role: exact[role] or loose[role] for role in Role}
    named[Role.OTHER] = exact[Role.OTHER] + loose[Role.OTHER]
    for role in (Role.SCORE, Role.COUNT):
        if len(named[role]) > 1:
            first, second = (header[index] for index in named[role][:2])
            message = f"both {quote(first.value)} and {quote(second.value)} could be the {role}"
            raise UnreadableError(Code.UNCLEAR_COLUMNS, second.place, message, "rename one of them")
    return named


def _counted_in_words(rows: list[Row], width: int) -> list[int]:
    """The columns whose cells say themselves that they are counts: `9 tiles` or `×9`."""
    columns = (
        [row[n].value for row in rows if n < len(row) and row[n].value] for n in range(width)
    )
    return [n for n, cells in enumerate(columns) if cells and all(map(COUNT.fullmatch, cells))]


def _no_scores(section: Section, named: dict[Role, list[int]], place: Place) -> UnreadableError:
    cells = [cell.value for row in section.body for cell in row if cell.value]
    message, hint = "no column holds scores", _HINT
    if cells and all(map(is_number, cells)):
        message, hint = "there are numbers, but no letters", "put each letter beside its score"
    elif named[Role.TOTAL]:
        message += f"; {quote(section.header[named[Role.TOTAL][0]].value)} is a total"
    elif named[Role.COUNT]:
        message += f"; {quote(section.header[named[Role.COUNT][0]].value)} holds counts"
    return UnreadableError(Code.UNCLEAR_COLUMNS, place, message, hint)


def _first_letter_column(rows: list[Row], width: int, taken: set[int]) -> list[int]:
    fits = [0] * width
    for row in rows:
        for index, cell in enumerate(row):
            if index not in taken and cell.value:
                fits[index] += _LETTER_WEIGHT if could_be_letters(without_counts(cell.value)) else 1
    if not any(fits):
        return []
    # The first that is nearly the best: cells further right may be its spill.
    return [next(index for index, fit in enumerate(fits) if 2 * fit > max(fits))]


def _score_and_count(
    rows: list[Row], letter: int, numeric: list[int], language: str
) -> tuple[int, int] | None:
    """Of two unnamed columns, the score and the count, if their numbers leave no doubt.

    The blank scores nothing, and common letters have low scores and high counts.
    """
    columns = {index: _numbers_by_letter(rows, letter, index) for index in numeric}
    # A column that numbers the rows or marks the vowels is neither.
    columns = {i: found for i, found in columns.items() if not _is_index_or_flag([*found.values()])}
    if len(columns) != 2:
        return None
    first, second = columns
    for score, count in ((first, second), (second, first)):
        blanks = [name for name in columns[score] if not name or is_blank(name)]
        if any(columns[score][name] == 0 and columns[count].get(name) for name in blanks):
            return score, count
        falls, rises = trend(columns[score], language), trend(columns[count], language)
        if falls.correlation < 0 < rises.correlation and rises.is_certain:
            return score, count
    return None


def _numbers_by_letter(rows: list[Row], letter: int, index: int) -> dict[str, int]:
    numbers = ((cell_at(row, letter), whole_number(cell_at(row, index).value)) for row in rows)
    return {
        cell.value.lower(): number
        for cell, number in numbers
        if number is not None and could_be_letters_or_blank(cell.value)
    }


def _is_index_or_flag(numbers: list[int]) -> bool:
    counts_up = all(after == before + 1 for before, after in pairwise(numbers))
    return (counts_up and len(numbers) >= FEWEST_ROW_NUMBERS) or set(numbers) <= {0, 1}
