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


class Group(NamedTuple):
    """A score and its letters. The three lists have an item for each letter."""

    score_text: str
    score_place: Place
    letter: list[str]
    place: list[Place]
    lone: list[bool]  # It stood alone in a text, so `DG` might have been meant as D and G.


class Setting(NamedTuple):
    """One value of the full form. `counts: {A: 9}` has the key counts, item A and value 9."""

    key: str
    item: str
    value: str
    place: Place
    item_place: Place


def is_blank(letter: str) -> bool:
    """Whether this is one of the ways in which people write the blank."""
    return bool(_BLANK.fullmatch(letter.lower()))


class Draft:
    """The groups and settings of one file, which its reader adds to as it goes."""

    def __init__(self, file: str, report: Report) -> None:
        self.file, self.report = file, report
        self.source = report.sources[file]
        self.groups: list[Group] = []
        self.settings: list[Setting] = []
        self.stated: set[str] = set()  # The keys given, also those whose list is empty.
        self.is_whole = True  # False once a part of the file could not be read.
        self._scores: dict[str, Place] = {}
        self._letter_count = 0

    def split_letters(self, text: Text) -> list[Text]:
        """The letters in a text such as `A E` or `A, E`, each mended."""
        if len(text.value) == 1 and text.value.isalpha():
            parts = [text]
        else:
            self.check_length(text)
            parts = list(text.parts(_LETTER, self.source))
        return [letter for letter in map(self.mend, parts) if letter.value]

    def mend(self, letter: Text) -> Text:
        """The letter as it was meant, with a warning if that took a repair."""
        mended, repairs = mend(letter.value)
        if repairs:
            hint = f"retype it as {quote(mended)}" if mended else "delete it"
            self.report.warning(
                Code.MENDED_LETTER, letter.place, repairs, hint, width=len(letter.value)
            )
        return Text(mended, letter.place)

    def add_group(
        self,
        score: Text,
        letters: list[Text],
        lone: Collection[str] = (),
        *,
        repeats_allowed: bool = False,
    ) -> None:
        """Add letters with their score. `lone` are the texts that held nothing but one of them."""
        number = plain_number(score.value)
        if number in ("0", ""):
            letters = [letter for letter in letters if not is_blank(letter.value)]
        if not letters:
            return
        self._letter_count += len(letters)
        if self._letter_count > limits.LETTERS:
            message = f"the table has more than {limits.LETTERS:,} letters"
            hint = "a table lists the kinds of tile, not words or every tile of the bag"
            raise UnreadableError(Code.OVER_LIMIT, letters[0].place, message, hint)
        written = [letter.value for letter in letters]
        places = [letter.place for letter in letters]
        alone = [letter in lone for letter in written]
        self.groups.append(Group(number, score.place, written, places, alone))
        if not repeats_allowed:
            self._note_score(Text(number, score.place))

    def add_count(self, letter: Text, count: Text) -> None:
        """Add how many of a letter, or of the blank, the bag holds."""
        number = Text(plain_number(count.value), count.place)
        if is_blank(letter.value):
            self.add_setting("blanks", number)
        else:
            self.add_setting("counts", number, letter)

    def add_setting(self, key: str, value: Text, item: Text | None = None) -> None:
        """Add a value under a key. `item` is its own key, if it is an entry of a mapping."""
        item = item or Text("", value.place)
        self.check_length(value)
        self.settings.append(Setting(key, item.value, value.value, value.place, item.place))
        self.stated.add(key)

    def check_length(self, text: Text) -> None:
        """Refuse a text that is longer than the limit."""
        if len(text.value) > limits.TEXT_LENGTH:
            message = f"this text is longer than {limits.TEXT_LENGTH:,} characters"
            raise UnreadableError(Code.OVER_LIMIT, text.place, message, "shorten it")

    def _note_score(self, score: Text) -> None:
        earlier = self._scores.setdefault(score.value, score.place)
        if earlier != score.place and score.value.isdecimal():
            message = f"the score {score.value} is given on two lines; both are kept"
            hint = "join the lines, or correct the score if another was meant"
            width = len(score.value)
            self.report.warning(
                Code.REPEATED_SCORE, score.place, message, hint, width=width, other=earlier
            )
