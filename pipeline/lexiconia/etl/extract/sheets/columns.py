"""Which column of a sheet holds the scores, which the letters and which the counts."""

import re
from dataclasses import dataclass

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, UnreadableError
from lexiconia.etl.extract.nodes import Text, is_number

Row = list[Text]
SCORE, LETTER, COUNT = "score", "letters", "count"

_SYNONYMS = {
    SCORE: "score scores point points pts pt value values worth pointvalue pointvalues lettervalue "
    "letterscore letterpoints tilevalue tilescore tilepoints pointspertile pointseach scorevalue "
    "punkte wert valeur puntos valor pontos punti punten poäng poeng punkty очки 점수 分数 点 点数",
    LETTER: "letter letters tile tiles character characters char chars symbol symbols glyph "
    "buchstabe buchstaben lettre lettres letra letras lettera lettere bokstav litera litery "
    "буква буквы 글자 字母 文字",
    COUNT: "count counts quantity qty amount copies tilecount lettercount numberoftiles nooftiles "
    "numtiles inbag bag distribution howmany pieces anzahl nombre quantité cantidad quantidade "
    "aantal antal количество",
}
ROLES = {word: role for role, words in _SYNONYMS.items() for word in words.split()}
_NEVER_SCORES = re.compile(r"|no|nr|id|row|index|rank|order|(freq|fréq|frec|häufig|percent).*")
_HINT = "put a header above the columns: score, letters and, if you have them, count"


@dataclass(frozen=True)
class Columns:
    """The indexes of the columns that have a role."""

    score: int
    letters: list[int]
    count: int | None
    header: Row  # Empty where the sheet has none.
    header_index: int  # -1 likewise.

    def title(self, index: int) -> str:
        """The header of a column, or the empty text."""
        return self.header[index].value if index < len(self.header) else ""


def header_word(cell: str) -> str:
    """`Letter(s)`, `LETTER 2` and `Score (pts):` come down to their one word."""
    return re.sub(r"\(.*?\)|[\W\d_]", "", cell[:100].lower())


def could_be_letters(cell: str, longest: int = 3) -> bool:
    """Whether a cell holds only pieces that are short enough to be tiles."""
    parts = re.findall(r"[^\s,;]+", cell)
    return bool(parts) and not is_number(cell) and all(len(part) <= longest for part in parts)


def named_roles(row: Row) -> set[str]:
    """The roles that a row names, if it could be a header."""
    if any(is_number(cell.value) for cell in row):
        return set()
    return {ROLES[word] for cell in row if (word := header_word(cell.value)) in ROLES}


def find_columns(rows: list[Row]) -> Columns:
    """Go by the header where it names a role, and by the cells for the rest."""
    header_index = _header_index(rows)
    header = rows[header_index] if header_index >= 0 else []
    body, width = rows[header_index + 1 :] or rows, max(map(len, rows))
    numeric = _numeric_columns(body, width)
    named = _named_columns(header, numeric)

    place = (header or rows[0])[0].place
    unfit = [
        i
        for i, cell in enumerate(header)
        if cell.value and _NEVER_SCORES.fullmatch(header_word(cell.value))
    ]
    scores = named[SCORE] or [index for index in numeric if index not in named[COUNT] + unfit]
    if len(scores) != 1:
        message = (
            "several columns hold numbers, and no header says which is the score"
            if scores
            else "no column holds scores"
        )
        raise UnreadableError(Code.UNCLEAR_COLUMNS, place, message, _HINT)
    taken = {*scores, *named[COUNT]}
    letters = named[LETTER] or _first_letter_column(body, width, taken)
    if not letters:
        raise UnreadableError(Code.UNCLEAR_COLUMNS, place, "no column holds letters", _HINT)
    for index in range(letters[-1] + 1, width):  # Letters spill into cells without a header.
        if index in taken or (index < len(header) and header[index].value):
            break
        letters.append(index)
    return Columns(scores[0], letters, next(iter(named[COUNT]), None), header, header_index)


def _named_columns(header: Row, numeric: list[int]) -> dict[str, list[int]]:
    named: dict[str, list[int]] = {SCORE: [], LETTER: [], COUNT: []}
    words = [header_word(cell.value) for cell in header]
    for index, word in enumerate(words):
        # A column of numbers headed "Tiles" says how many there are.
        if word in ("tiles", "number", "num") and index in numeric:
            named[COUNT].append(index)
        elif word in ROLES:
            named[ROLES[word]].append(index)
    if not named[LETTER]:
        named[LETTER] = [i for i, word in enumerate(words) if word in ("vowels", "consonants")]
    for role in (SCORE, COUNT):
        if len(named[role]) > 1:
            first, second = (header[index] for index in named[role][:2])
            message = f"both {quote(first.value)} and {quote(second.value)} could be the {role}"
            raise UnreadableError(Code.UNCLEAR_COLUMNS, second.place, message, "rename one of them")
    return named


def _header_index(rows: list[Row]) -> int:
    best = max(range(len(rows)), key=lambda index: len(named_roles(rows[index])))
    if len(named_roles(rows[best])) > 1:
        return best
    # In words that are not known here: the row above the first that holds a number.
    for index, row in enumerate(rows):
        if any(is_number(cell.value) for cell in row):
            titles = [cell.value for cell in rows[index - 1] if cell.value] if index else []
            is_header = len(titles) > 1 and not any(t.isalpha() and len(t) == 1 for t in titles)
            wordy = named_roles(rows[index - 1]) or not any(could_be_letters(t, 2) for t in titles)
            return index - 1 if is_header and wordy else -1
    return -1


def _numeric_columns(rows: list[Row], width: int) -> list[int]:
    numbers, filled = [0] * width, [0] * width
    for row in rows:
        if sum(bool(cell.value) for cell in row) > 1:
            for index, cell in enumerate(row):
                filled[index] += bool(cell.value)
                numbers[index] += is_number(cell.value)
    return [index for index in range(width) if 0 < filled[index] <= 2 * numbers[index]]


def _first_letter_column(rows: list[Row], width: int, taken: set[int]) -> list[int]:
    fits = [0] * width
    for row in rows:
        for index, cell in enumerate(row):
            if index not in taken and cell.value:
                fits[index] += 1000 * could_be_letters(cell.value) + 1
    if not any(fits):
        return []
    # The first that is nearly the best: cells further right may be its spill.
    return [next(index for index, fit in enumerate(fits) if 2 * fit > max(fits))]
