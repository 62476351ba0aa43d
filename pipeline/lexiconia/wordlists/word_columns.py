"""Which column of a file has the words, and which the counts.

The header decides if there is one, and otherwise the values do.
"""

import math
import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import pairwise

from lexiconia.errors import ContentError

NEARLY_ALL = 0.9

# A number, however it is grouped: `1 000`, `0,5 %`, `1e-6` or the rank `12.`
_NUMBER = re.compile(
    r"(?P<digits>\d{1,3}(?:[ \u00a0\u202f'’]\d{3}){1,6}(?:[.,]\d{1,20})?"
    r"|\.?\d(?:[\d.,]{0,30}\d)?(?:[eE][-+]?\d\d?)?) ?[%.,)]?"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*")
_DATE_OR_TIME = re.compile(r"\d{1,4}[-./:]\d[-\d./:TZ+ ]{0,40}([AP]M|UTC)?")
_PART_OF_SPEECH = re.compile(
    r"(?i)(noun|verb|adj(ective)?|adv(erb)?|pron(oun)?|prep(osition)?|conj(unction)?|det(erminer)?"
    r"|art(icle)?|adp|aux|num|propn|part|intj|[cs]conj|nn\w?|vb\w?|jj|rb|dt|[a-z])\.?"
)
_MOST_DIGITS = 30
# Such as a word, its lemma and its part of speech. More text columns than this are a sentence split
# at its spaces.
_MOST_UNLABELLED_TEXTS = 3
_LEAST_TO_TELL_RANKS = 30  # In a log with fewer lines, counts may look like ranks by chance.
_LEAST_WITH_A_TOTAL = 4  # A shorter column is not assumed to end in a total.
_LEAST_TIMESTAMP = 19_700_101  # 1970-01-01 as a number. Unix times are larger still.
_ROUNDING = 0.05  # The tolerance when a column of percentages is compared with the counts.


class Role(Enum):
    """What a column's label says that it holds."""

    WORD = auto()
    LEMMA = auto()  # Used as the word if no column is labelled WORD.
    COUNT = auto()
    PLAY = auto()  # Who played the word, when, or for how many points.
    OTHER = auto()
    UNKNOWN = auto()


# The first role that matches any word of a label wins. So "word count" is COUNT, and "frequency
# rank" is OTHER.
_LABELS = {
    Role.OTHER: r"rank\w*|rang[ao]?|ранг|position|(word)?id|index|nr|no|len(gth)?|year|cum\w*|zipf"
    r"\w*|log\w*|lg10\w*|pos|upos|tag|class|speech|def(inition)?s?|meanings?|translation|notes?",
    Role.COUNT: r"counts?|cnt|n|\w*fr[eé][qck]\w*|occurr?ences|hits|tokens|times|anzahl|häufigkeit"
    r"|aantal|antall?|nombre|liczba|częstość|četnost|частота|количество",
    Role.WORD: r"words?|(word)?forms?|token|term|entry|headword|spelling|ortho|wort(form)?|wörter"
    r"|mots?|palabras?|palavras?|parol[ae]|paraula|woord|ord|sana|słowo|slovo|szó|kelime|слово",
    Role.LEMMA: r"lemmas?|lemme|type|stem",
    Role.PLAY: r"date|(date)?time|timestamp|at|player|user(name)?|game|match|turn|language|scores?"
    r"|points",
}
# These must match the whole label: "played word" and "total score" are not counts.
_COUNT_OF_PLAYS = re.compile(r"(?i)((total|num)[\W_]*)?(plays|played|uses|used)|total")


def role_of(label: str) -> Role:
    """What a column with this label holds."""
    parts = re.findall(r"[^\W_]+", label.lower())
    for role, pattern in _LABELS.items():
        if any(re.fullmatch(pattern, part) for part in parts):
            return role
    return Role.COUNT if _COUNT_OF_PLAYS.fullmatch(label) else Role.UNKNOWN


def is_figure(cell: str) -> bool:
    """Whether a cell is a number, a date or a time."""
    return bool(_NUMBER.fullmatch(cell) or _DATE_OR_TIME.fullmatch(cell))


def is_word(cell: str) -> bool:
    """Whether a cell could be a single word."""
    return len(cell.split()) == 1 and not is_figure(cell)


def number_in(cell: str, decimal_mark: str | None) -> float | None:
    """The value of a cell, if it is a number."""
    if cell.isdecimal() and len(cell) <= _MOST_DIGITS:
        return int(cell)
    if not (found := _NUMBER.fullmatch(cell)):
        return None
    mark = decimal_mark or _decimal_mark([cell]) or ""
    try:
        return float(re.sub(rf"[^-+\deE{mark}]", "", found["digits"]).replace(",", "."))
    except ValueError:
        return None


def _decimal_mark(cells: Sequence[str]) -> str | None:
    """A column's decimal mark. None if it has none: `1.234` and `1,234` are then thousands."""
    for found in filter(None, map(_NUMBER.fullmatch, cells)):
        marks = re.findall(r"[.,]", found["digits"])
        if marks and not _GROUPED.fullmatch(found["digits"]):
            return str(marks[-1])
    return None


def mostly(truths: Iterable[object]) -> bool:
    """Whether more than half are true."""
    return sum(1 if truth else -1 for truth in truths) > 0


class Column:
    """The first cells of a column. `numbers` is empty unless most of them are numbers."""

    def __init__(self, index: int, label: str, cells: Sequence[str]) -> None:
        self.index, self.role, self.cells = index, role_of(label), cells
        self.decimal_mark = _decimal_mark(cells)
        numbers = [number_in(cell, self.decimal_mark) for cell in cells]
        is_numeric = mostly(n is not None for n, cell in zip(numbers, cells, strict=True) if cell)
        self.numbers = [number or 0 for number in numbers] if is_numeric else []
        self.is_text = mostly(not is_figure(cell) for cell in cells if cell)
        self.is_tags = mostly(map(_PART_OF_SPEECH.fullmatch, cells))
        self.variety = len(set(cells))


def word_column(columns: Sequence[Column]) -> Column | None:
    """The column of words; None if there is none, as in numbered sentences."""
    texts = [column for column in columns if column.is_text]
    labelled = [column for column in columns if column.role == Role.WORD and not column.numbers]
    # The label "type" may also stand over parts of speech.
    labelled += [column for column in texts if column.role == Role.LEMMA and not column.is_tags]
    if labelled:
        return labelled[0]
    if len(texts) > _MOST_UNLABELLED_TEXTS and all(each.role == Role.UNKNOWN for each in columns):
        return None
    words = [column for column in texts if mostly(map(is_word, column.cells))]
    has_sentences = len(words) < len(texts)
    if len(texts) > 1:
        words = [
            each for each in words if not each.is_tags and each.role not in (Role.OTHER, Role.PLAY)
        ]
    # Words are mostly distinct, while tags and players' names repeat.
    most_variety = max((column.variety for column in words), default=0)
    varied = [column for column in words if column.variety > most_variety / 2]
    is_dated = any(
        not column.numbers and mostly(map(is_figure, column.cells)) for column in columns
    )
    if is_dated and len(varied) > 1:
        raise ContentError(
            "has several columns that may be the words or the players; "
            "add a header line that calls one of them 'word'"
        )
    best = next(iter(varied), None)
    if best and has_sentences and best.variety < len(best.cells) / 2:
        return None  # As in `12, eng, The cat sat.`
    return best


def count_column(columns: Sequence[Column], words: Column, *, is_log: bool) -> Column | None:
    """The column of counts; None if the words are only ranked or played. Raises ContentError."""
    numeric = [column for column in columns if column.numbers]
    labelled = [column for column in numeric if column.role == Role.COUNT]
    if len(labelled) == 1:
        return labelled[0]
    candidates = labelled or [column for column in numeric if column.role == Role.UNKNOWN]
    if not labelled and words.role == Role.UNKNOWN:
        _refuse_scores_or_counts(columns, words, is_log=is_log)
    if not labelled and (is_log or any(column.role == Role.PLAY for column in columns)):
        if words.role != Role.UNKNOWN and len(columns) > 2:
            return None  # Other numbers in a log may be anything: a level, a rating, a round.
        candidates = [column for column in candidates if not _is_timestamps(column.numbers)]
        is_short = len(columns) == 2 and len(words.cells) < _LEAST_TO_TELL_RANKS
        if is_short and candidates and all(map(str.isdecimal, candidates[0].cells)):
            return candidates[0]
    lengths = [len(word) for word in words.cells]
    candidates = [
        column
        for column in candidates
        if column.numbers != lengths and not _is_ranks(column.numbers, is_alone=len(numeric) == 1)
    ]
    varied = [column for column in candidates if column.variety > 1] or candidates
    # Such a file is usually sorted by count, so prefer columns that fall. If several do, the others
    # must be derived from the counts, as percentages are.
    falling = [column for column in varied if _falls(column.numbers)] or varied
    if not falling:
        return None
    first, *others = sorted(falling, key=lambda column: not _is_whole(column.numbers))
    if labelled or all(_follows(other.numbers, first.numbers) for other in others):
        return first
    which = " and ".join(str(column.index + 1) for column in falling)
    raise ContentError(
        f"has numbers in columns {which}, and nothing tells which are the counts; "
        "add a header line that calls one column 'word' and one 'count'"
    )


def _refuse_scores_or_counts(columns: Sequence[Column], words: Column, *, is_log: bool) -> None:
    """Raise ContentError for a number beside dates or players, where no header says what it is."""
    numeric = [column for column in columns if column.numbers]
    numbers = [column for column in numeric if not _is_timestamps(column.numbers)]
    others = [x for x in columns if x is not words and x not in numeric and any(x.cells)]
    has_dates = len(numbers) < len(numeric) or any(not column.is_text for column in others)
    # In a corpus, a column with few values is more likely to have parts of speech.
    has_players = is_log and any(not x.is_tags and x.variety <= words.variety / 2 for x in others)
    if numbers and (has_dates or has_players):
        raise ContentError(
            f"has numbers in column {numbers[0].index + 1}, which may be counts or scores; "
            "add a header line that calls one column 'word' and that one 'count' or 'score'"
        )


def _is_timestamps(numbers: Sequence[float]) -> bool:
    """Whether the numbers are huge and close together, like timestamps and unlike counts."""
    return max(_LEAST_TIMESTAMP, max(numbers) / 2) < min(numbers)


def _is_whole(numbers: Sequence[float]) -> bool:
    return all(number == int(number) for number in numbers)


def _falls(numbers: Sequence[float]) -> bool:
    """Whether the numbers never rise. The last is left out, since it may be a total."""
    steps = pairwise(numbers[:-1] if len(numbers) >= _LEAST_WITH_A_TOTAL else numbers)
    return all(before >= after for before, after in steps)


def _is_ranks(numbers: Sequence[float], *, is_alone: bool) -> bool:
    """Whether the numbers are ranks 1, 2, 3, ..., perhaps with ties, gaps or in another order."""
    size = len(numbers)
    is_dense = max(numbers) - min(numbers) < 2 * size and len(set(numbers)) > size / 2
    if size < 2 or not is_dense or not _is_whole(numbers):
        return False
    if list(numbers) == sorted(numbers):
        return True
    is_each_once = min(numbers) <= 1 and len(set(numbers)) >= NEARLY_ALL * size
    return is_each_once and not (is_alone and _falls(numbers))


def _follows(other: Sequence[float], counts: Sequence[float]) -> bool:
    """Whether a column is derived from the counts.

    It is if it is proportional to them, like a percentage, or never exceeds them, like the number
    of texts in which a word occurs.
    """
    peak = counts.index(max(counts))
    if other[peak] != max(other) or not counts[peak]:
        return False
    scale = other[peak] / counts[peak]
    pairs = list(zip(other, counts, strict=True))
    slack = _ROUNDING * other[peak]
    is_share = all(math.isclose(number, scale * count, abs_tol=slack) for number, count in pairs)
    return is_share or all(number <= count for number, count in pairs)
