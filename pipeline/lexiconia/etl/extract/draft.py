"""What one file says of one table, game or strategy: read leniently, and not yet judged."""

import re
from collections.abc import Collection
from typing import NamedTuple

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, Place, Report, UnreadableError
from lexiconia.etl.extract import limits
from lexiconia.etl.extract.ledger import Ledger
from lexiconia.etl.extract.letter_text import counted_letters, is_blank, unwrapped
from lexiconia.etl.extract.mending import mend
from lexiconia.etl.extract.nodes import Text
from lexiconia.etl.extract.number_text import may_be_thousands, plain_number, whole_number

_LETTER = re.compile(r"[^\s,;、，،]+")


class Label(NamedTuple):
    """The language that a part of a file says it is for, and the text that says so."""

    tag: str
    text: Text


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
    inherited: bool = False

    @classmethod
    def at(cls, place: Place, key: str, value: str) -> "Setting":
        """A setting that no file states, but that follows from what stands at this place."""
        return cls(key, "", value, place, place)


class Draft:
    """The groups and settings of one table, game or strategy, which its reader adds to.

    It has a report of its own, since a file may hold drafts that turn out not to be wanted.
    """

    def __init__(self, place: Place, label: Label | None, ledger: Ledger, lines: list[str]) -> None:
        self.place, self.label, self.ledger = place, label, ledger
        self.report = Report()
        self.groups: list[Group] = []
        self.settings: list[Setting] = []
        self.stated: set[str] = set()  # The keys given, also those whose list is empty.
        self.emptied: set[str] = set()  # The keys that are given an empty list or mapping.
        self.sections: dict[str, Place] = {}  # Mappings such as `bonus`; the file itself is "".
        self.named_columns = 0  # How many of a sheet's columns have a header that is understood.
        self.is_unreadable = False
        self._lines = lines
        self._scores: dict[str, Place] = {}
        self._letter_count = 0
        self._has_doubted_a_number = False

    @property
    def letters(self) -> list[str]:
        """Every letter that has been given a score, as it was written."""
        return [letter for group in self.groups for letter in group.letter]

    def give_up(self, error: UnreadableError) -> None:
        """Record a fault after which the rest cannot be understood."""
        self.report.diagnostics.append(error.diagnostic)
        self.is_unreadable = True

    def split(self, text: Text) -> list[Text]:
        """The pieces of a text such as `9 2`, each at its place."""
        return list(text.locate(_LETTER.findall(text.value), self._lines))

    def read_letters(self, text: Text) -> list[Text]:
        """The letters in a text such as `A E` or `"A", "E"`, each mended.

        Where each comes with its count, as in `E ×12, A ×9`, the counts are added too.
        """
        self.ledger.settle(text)
        if len(text.value) == 1 and text.value.isalpha():
            return [self.mend(text)]
        self.check_length(text)
        if counted := counted_letters(text.value):
            parts = list(text.locate([part for pair in counted for part in pair], self._lines))
            letters = list(map(self.mend, parts[::2]))
            for letter, count in zip(letters, parts[1::2], strict=True):
                self.add_count(letter, count)
            return letters
        bare = list(map(unwrapped, _LETTER.findall(text.value)))
        mended = map(self.mend, text.locate(bare, self._lines))
        return [letter for letter in mended if letter.value]

    def read_number(self, text: Text) -> Text:
        """The number in its plain form. The first one that may mean thousands gets a note."""
        number = plain_number(text.value)
        if may_be_thousands(text.value) and not self._has_doubted_a_number:
            self._has_doubted_a_number = True
            message = f"{quote(text.value)} is read as {number}, with three decimals"
            hint = f"write {number}, or {number}000 if thousands are meant"
            self.report.note(Code.ASSUMED_NUMBER, text.place, message, hint, width=len(text.value))
        return Text(number, text.place)

    def mend(self, letter: Text) -> Text:
        """The letter as it was meant, with a warning if that took a repair."""
        mended, repairs = mend(letter.value)
        if repairs:
            hint = f"retype it as {quote(mended)}" if mended else "delete it"
            width = len(letter.value)
            self.report.warning(Code.MENDED_LETTER, letter.place, repairs, hint, width=width)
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
        self.ledger.settle(score, *letters)
        number = plain_number(score.value)
        letters = [letter for letter in letters if not self._is_the_blank(letter, number)]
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
            self._report_if_repeated(Text(number, score.place))

    def add_count(self, letter: Text, count: Text) -> None:
        """Add how many of a letter, or of the blank, the bag holds."""
        self.ledger.settle(letter)
        number = self.read_number(count)
        if is_blank(letter.value) or not letter.value.strip():
            self.add_setting("blanks", number)
        else:
            self.add_setting("counts", number, letter)

    def add_setting(self, key: str, value: Text, item: Text | None = None) -> None:
        """Add a value under a key. `item` is its own key, if it is an entry of a mapping."""
        item = item or Text("", value.place)
        self.check_length(value)
        self.ledger.settle(value, item)
        self.settings.append(Setting(key, item.value, value.value, value.place, item.place))
        self.stated.add(key)

    def check_length(self, text: Text) -> None:
        """Refuse a text that is longer than the limit."""
        if len(text.value) > limits.TEXT_LENGTH:
            message = f"this text is longer than {limits.TEXT_LENGTH:,} characters"
            raise UnreadableError(Code.OVER_LIMIT, text.place, message, "shorten it")

    def _is_the_blank(self, letter: Text, score: str) -> bool:
        """Whether to leave this out of the letters. A blank that has points is reported."""
        if letter.value.strip() and not is_blank(letter.value):
            return False
        if score in ("0", ""):
            return True
        if letter.value == "?" or whole_number(score) is None:
            return False  # It may be a letter that an encoding lost, which validation reports.
        message = f"the blank is given {score} point(s), so these numbers may be counts"
        hint = "give each letter its score, and the blank 0; counts go under 'counts'"
        add = self.report.error if letter.value.strip() else self.report.warning
        add(Code.COUNTS_AS_SCORES, letter.place, message, hint, width=len(letter.value))
        return True

    def _report_if_repeated(self, score: Text) -> None:
        earlier = self._scores.setdefault(score.value, score.place)
        if earlier != score.place and score.value.isdecimal():
            message = f"the score {score.value} is given on two lines; both are kept"
            hint = "join the lines, or correct the score if another was meant"
            self.report.warning(
                Code.REPEATED_SCORE,
                score.place,
                message,
                hint,
                width=len(score.value),
                other=earlier,
            )
