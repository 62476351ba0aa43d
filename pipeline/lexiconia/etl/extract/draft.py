"""What one file says, as rows for the frames: read leniently, and not yet judged."""

import re
from collections.abc import Collection
from typing import NamedTuple

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, Place, Report, UnreadableError
from lexiconia.etl.extract import limits
from lexiconia.etl.extract.mending import mend
from lexiconia.etl.extract.nodes import Text, plain_number

_LETTER = re.compile(r"[^\s,;、，،]+")
_BLANK = re.compile(r"[?_*]|[(\[]?(blan[kc]\w*|joker\w*|wildcard|comodín)( tiles?)?[)\]]?")


class Letter(NamedTuple):
    letter: str
    score: str
    lone: bool  # It stood alone in a text, so `DG` might have been meant as D and G.
    file: str
    line: int
    column: int
    score_line: int
    score_column: int


class Setting(NamedTuple):
    """One value of the full form. `counts: {A: 9}` has the key counts, item A and value 9."""

    key: str
    item: str
    value: str
    file: str
    line: int
    column: int
    item_line: int
    item_column: int


def is_blank(letter: str) -> bool:
    return bool(_BLANK.fullmatch(letter.lower()))


class Draft:
    def __init__(self, file: str, report: Report) -> None:
        self.file, self.report = file, report
        self.source = report.sources[file]
        self.letters: list[Letter] = []
        self.settings: list[Setting] = []
        self.is_whole = True  # False once a part of the file could not be read.
        self._scores: dict[str, Place] = {}

    def split_letters(self, text: Text) -> list[Text]:
        """The letters in a text such as `A E` or `A, E`, each mended."""
        if len(text.value) == 1 and text.value.isalpha():
            parts = [text]
        else:
            self.check_length(text)
            parts = list(text.parts(_LETTER, self.source))
        return [letter for letter in map(self.mend, parts) if letter.value]

    def mend(self, letter: Text) -> Text:
        mended, repairs = mend(letter.value)
        if repairs:
            hint = f"retype it as {quote(mended)}" if mended else "delete it"
            self.report.add(Code.MENDED_LETTER, letter.place, repairs, hint, len(letter.value))
        return Text(mended, letter.place)

    def add_group(
        self,
        score: Text,
        letters: list[Text],
        lone: Collection[str] = (),
        *,
        repeats_allowed: bool = False,
    ) -> None:
        number = plain_number(score.value)
        if number in ("0", ""):
            letters = [letter for letter in letters if not is_blank(letter.value)]
        if not letters:
            return
        if len(self.letters) + len(letters) > limits.LETTERS:
            message = f"the table has more than {limits.LETTERS:,} letters"
            hint = "a table lists the kinds of tile, not words or every tile of the bag"
            raise UnreadableError(Code.OVER_LIMIT, letters[0].place, message, hint)
        for letter in letters:
            row = Letter(
                letter.value, number, letter.value in lone, *letter.place, *score.place[1:]
            )
            self.letters.append(row)
        if not repeats_allowed:
            self._note_score(Text(number, score.place))

    def add_count(self, letter: Text, count: Text) -> None:
        number = Text(plain_number(count.value), count.place)
        if is_blank(letter.value):
            self.add_setting("blanks", number)
        else:
            self.add_setting("counts", number, letter)

    def add_setting(self, key: str, value: Text, item: Text | None = None) -> None:
        item = item or Text("", value.place)
        self.check_length(value)
        self.settings.append(Setting(key, item.value, value.value, *value.place, *item.place[1:]))

    def check_length(self, text: Text) -> None:
        if len(text.value) > limits.TEXT_LENGTH:
            message = f"this text is longer than {limits.TEXT_LENGTH:,} characters"
            raise UnreadableError(Code.OVER_LIMIT, text.place, message, "shorten it")

    def _note_score(self, score: Text) -> None:
        earlier = self._scores.setdefault(score.value, score.place)
        if earlier != score.place and score.value.isdecimal():
            message = f"the score {score.value} is given on two lines; both are kept"
            hint = "join the lines, or correct the score if another was meant"
            width = len(score.value)
            self.report.add(Code.REPEATED_SCORE, score.place, message, hint, width, earlier)
