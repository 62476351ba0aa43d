"""The account of a file: each cell, key and value is published, recognised, or reported.

A parser's whole output is entered here, and a reader settles what it publishes or recognises. What
is left at the end is judged in one place, so a reader that overlooks something cannot do so in
silence.
"""

import re
from collections.abc import Collection, Iterable
from itertools import pairwise

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, Place, Report
from lexiconia.etl.extract.letter_text import LONGEST_TILE
from lexiconia.etl.extract.nodes import Comment, Text
from lexiconia.etl.extract.number_text import POINTS, is_number
from lexiconia.etl.writing_systems import scripts_of

_WORD = re.compile(r"""[^\s,;:=()\[\]"“”.!?/×*–—-]+""")
_POINTS = re.compile(POINTS, re.IGNORECASE)
_MOST_REPORTED = 20  # Of each severity. The last says how many more there are.


class Ledger:
    """What a file holds and no reader has yet settled."""

    def __init__(self) -> None:
        self._open: dict[Place, Text] = {}
        self._asides: set[Place] = set()

    def enter(self, texts: Iterable[Text]) -> None:
        """Note what a parser has found."""
        self._open.update((text.place, text) for text in texts if text.value)

    def settle(self, *texts: Text) -> None:
        """Note that these are published, named by a diagnostic, or known to carry no values."""
        for text in texts:
            self._open.pop(text.place, None)

    def set_aside_all_but(self, sheets: Collection[str]) -> None:
        """Note which sheets hold tables. On any other, a stray letter is worth only a note."""
        self._asides = {place for place in self._open if place.sheet not in sheets}

    def close(self, letters: Collection[str], report: Report) -> None:
        """Judge what is left, given the letters that were read from the file.

        A title or remark is recognised by naming no other letter of their script. Anything else is
        reported: a warning if it seems to give a score, and a note if it is other prose.
        """
        if not self._open:
            return
        known = KnownLetters(letters)
        like_data: list[Text] = []
        in_prose: list[Text] = []
        for text in self._open.values():
            if isinstance(text, Comment) or text.value.lower() == "n/a":
                continue
            is_a_row = is_table_text(text.value) and known.first_stranger(text.value)
            if not is_a_row and not known.first_stranger(text.value, in_prose=True):
                continue
            if (is_a_row or _gives_a_score(text.value)) and text.place not in self._asides:
                like_data.append(text)
            else:
                in_prose.append(text)
        for texts, add in ((like_data, report.warning), (in_prose, report.note)):
            for number, text in enumerate(texts[:_MOST_REPORTED], 1):
                message = f"{quote(text.value)} was not read, and names a letter that has no score"
                if number == _MOST_REPORTED and len(texts) > number:
                    message += f"; so do {len(texts) - number} more"
                hint = "if it belongs to the table, put it in a row like the others"
                add(Code.IGNORED_TEXT, text.place, message, hint, width=len(text.value))


class KnownLetters:
    """The letters that were read, for telling whether some other text names one more."""

    def __init__(self, letters: Iterable[str]) -> None:
        self._letters = {letter.casefold() for letter in letters}
        self._scripts = {script for letter in self._letters for script in scripts_of(letter)}

    def first_stranger(self, text: str, *, in_prose: bool = False) -> str | None:
        """The first word of a text that could be a tile of this script, and is not one yet.

        In prose only a single capital counts, since `a` and `EU` are words there.
        """
        for word in _WORD.findall(text):
            could_be = len(word) == 1 and not word.islower() if in_prose else _is_tile_like(word)
            is_new = could_be and word.isalpha() and word.casefold() not in self._letters
            if is_new and self._scripts.intersection(scripts_of(word)):
                return str(word)
        return None


def is_table_text(text: str) -> bool:
    """Whether a text is made only of what a table is: letters, numbers and the word for points."""
    words = _WORD.findall(text)
    return all(_is_tile_like(w) or is_number(w) or _POINTS.fullmatch(w) for w in words)


def _gives_a_score(text: str) -> bool:
    """Whether prose says `10 points`, or is a row but for one word, which may be for points."""
    words = _WORD.findall(text)
    strange = [word for word in words if not is_table_text(word)]
    starts_as_a_row = is_number(words[0]) and len(strange) == 1
    return starts_as_a_row or any(is_number(a) and _POINTS.fullmatch(b) for a, b in pairwise(words))


def _is_tile_like(word: str) -> bool:
    return word.isalpha() and (len(word) == 1 or (word.isupper() and len(word) <= LONGEST_TILE))
