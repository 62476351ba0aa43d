"""The columns of a file of words: its cells, and what its header says that they hold."""

import csv
import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

SPACES = " "
SIGN_SEPARATORS = ("\t", ";", "|", ",")
MOST_TITLE_LINES = 8

NUMBER = re.compile(
    r"(?P<digits>\d{1,3}(?:[ \u00a0\u202f'’]\d{3}){1,6}(?:[.,]\d{1,20})?"
    r"|\.?\d(?:[\d.,]{0,30}\d)?(?:[eE][-+]?\d\d?)?) ?[%.,)]?"
)
"""A cell that is a number, however it is grouped: `1 000`, `0,5 %`, `1e-6` or the rank `12.`"""

_LONGEST_LABEL = 3  # In words, as in "part of speech".
_LONGEST_QUOTED_LINE = 100_000  # The csv module refuses a cell that is not much longer.


class Role(Enum):
    """What a column holds."""

    WORD = auto()
    LEMMA = auto()  # The word, unless another column has it as it is written.
    COUNT = auto()
    OTHER = auto()
    UNKNOWN = auto()


# The first that is found in a label decides, so that "word count" and "frequency rank" come right.
_LABELS = {
    Role.OTHER: r"rank\w*|rang[ao]?|ранг|position|(word)?id|index|nr|no|len(gth)?|year|cum\w*|zipf"
    r"\w*|log\w*|lg10\w*|pos|upos|tag|class|speech|def(inition)?s?|meanings?|translation|notes?",
    Role.COUNT: r"counts?|cnt|n|\w*fr[eé][qck]\w*|occurr?ences|hits|tokens|times|anzahl|häufigkeit"
    r"|aantal|antall?|nombre|liczba|częstość|četnost|частота|количество",
    Role.WORD: r"words?|(word)?forms?|token|term|entry|headword|spelling|ortho|wort(form)?|wörter"
    r"|mots?|palabras?|palavras?|parol[ae]|paraula|woord|ord|sana|słowo|slovo|szó|kelime|слово",
    Role.LEMMA: r"lemmas?|lemme|type|stem",
}
_OTHER_NUMBERS = ("score", "scores", "points", "value")  # They make a header, and say no more.
LOG_LABELS = (
    "date",
    "time",
    "datetime",
    "timestamp",
    "at",  # As in `played_at`.
    "player",
    "user",
    "username",
    "game",
    "match",
    "turn",
    "language",
    "score",
    "points",
)
"""Further labels that do the same in a log of played words."""


class Header(NamedTuple):
    """A line of labels. `line` is its index among the lines that were searched."""

    line: int
    separator: str
    roles: list[Role]

    @property
    def word_column(self) -> int | None:
        """The index of the column that the labels give for the words, if they name one."""
        named = (self.roles.index(role) for role in (Role.WORD, Role.LEMMA) if role in self.roles)
        return next(named, None)


def cells(line: str, separator: str) -> list[str]:
    """The cells of a line, without quotes and outer spaces."""
    if separator == SPACES:
        return line.replace('"', "").split()
    if '"' in line and len(line) < _LONGEST_QUOTED_LINE and line.count('"') % 2 == 0:
        quoted = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        return [cell.strip() for cell in quoted]
    return [cell.strip() for cell in line.split(separator)]


def role_of(label: str) -> Role:
    """What a column with this label holds."""
    parts = _parts(label)
    for role, pattern in _LABELS.items():
        if any(re.fullmatch(pattern, part) for part in parts):
            return role
    return Role.UNKNOWN


def is_labelled(label: str, other_labels: Sequence[str]) -> bool:
    """Whether a label without a role is known all the same: a score, or one of those given."""
    return label.lower() in _OTHER_NUMBERS or any(part in other_labels for part in _parts(label))


def _parts(label: str) -> list[str]:
    return re.findall(r"[^\W_]+", label.lower())


def find_header(lines: Sequence[str], other_labels: Sequence[str] = ()) -> Header | None:
    """The header among the first lines, if there is one that names the column of words.

    A line such as `word,unit of language` is an entry: a header has a second known label, or
    stands over numbers.
    """
    for number, line in enumerate(lines[:MOST_TITLE_LINES]):
        separator = next((sign for sign in (*SIGN_SEPARATORS, SPACES) if sign in line), None)
        if separator is None:
            continue
        labels = cells(line, separator)
        below = cells("".join(lines[number + 1 : number + 2]), separator)
        if any(map(NUMBER.fullmatch, labels)):
            return None
        if len(labels) > len(below) or len(line) > _LONGEST_QUOTED_LINE:
            continue
        header = Header(number, separator, [role_of(label) for label in labels])
        if header.word_column is None or len(labels[header.word_column].split()) > _LONGEST_LABEL:
            continue
        has_second_label = any(
            role in (Role.COUNT, Role.OTHER) or is_labelled(label, other_labels)
            for label, role in zip(labels, header.roles, strict=True)
            if len(label.split()) <= _LONGEST_LABEL
        )
        is_over_numbers = any(map(NUMBER.fullmatch, below))
        is_whole = separator != SPACES or Role.UNKNOWN not in header.roles
        if is_over_numbers or (has_second_label and is_whole):
            return header
    return None
