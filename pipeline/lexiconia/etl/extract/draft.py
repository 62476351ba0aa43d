"""A `Draft` holds what the files say about one table, game or strategy, still as text.

Every reader fills a draft, and the drafts' rows become the frames that extract returns.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from lexiconia.errors import describe, quote
from lexiconia.etl.cell_text import counted_letters, is_blank, plain_number, whole_number
from lexiconia.etl.diagnostics import Allowance, Code, Place, Report, Text, UnreadableError
from lexiconia.etl.extract import limits
from lexiconia.etl.frames import Kind
from lexiconia.spelling.casing import compose

UNDETERMINED = "und"  # BCP 47's tag for a language that is not known.
IN_PYTHON = "<table>"  # Stands for the file of a table that is given as Python values.

_LETTER = re.compile(r"[^\s,;、，،]+")
_WRAPPED = re.compile(r"""["“„'\[]{1,2}(\w[\w·]*|[?*])["”“'\]]{1,2}|\[(\w[\w·]*)|(\w[\w·]*)\]""")
_THREE_DECIMALS = re.compile(r"\d+[.,]000")
# How many extra lines `_locate` searches. YAML joins the lines of a folded text, so the text may
# span more lines than its line ends show.
_FOLDED_LINES = 8

# Other compatibility forms are tiles in their own right (Thai ำ, Korean ㄱ), so NFKC will not do.
_PRESENTATION_FORMS = ("<isolated>", "<initial>", "<medial>", "<final>", "<wide>", "<font>")
_LIGATURE_SCRIPTS = ("LATIN", "GREEK", "ARMENIAN", "HEBREW", "MICRO")
_MOST_REPAIRS_NAMED = 3


class Label(NamedTuple):
    """The language of part of a file, and the text that names it, such as the title `French`."""

    tag: str
    text: Text


class Group(NamedTuple):
    """A score and its letters. The two lists have an item for each letter."""

    score_text: str
    score_place: Place
    letter: list[str]
    place: list[Place]
    stands_apart: bool = False  # It is below a gap at the end of a sheet, as a footer would be.


class Setting(NamedTuple):
    """One value under a key. `counts: {A: 9}` has the key `counts`, the item A and the value 9."""

    key: str
    item: str
    value: str
    place: Place
    item_place: Place
    inherited: bool = False

    @classmethod
    def at(cls, place: Place, key: str, value: str) -> "Setting":
        """A setting that no file states, but that is implied by what is written at `place`."""
        return cls(key, "", value, place, place)

    @property
    def text(self) -> Text:
        """The value at its place."""
        return Text(self.value, self.place)


class Unread(NamedTuple):
    """Text that was not read: a line, or a cell in a column that has no role.

    A cell also has its column's `heading`, and the letter of its row as `beside`.
    """

    text: Text
    heading: Text | None = None
    beside: str = ""


@dataclass(eq=False)
class Draft:
    """The rows of one table, game or strategy.

    It has its own report, because a file may give drafts that are then discarded with their
    diagnostics.
    """

    kind: Kind
    name: str
    place: Place
    files: list[str]
    report: Report
    label: Label | None = None
    groups: list[Group] = field(default_factory=list)
    settings: list[Setting] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    stated: set[str] = field(default_factory=set)  # The keys given, also those left empty.
    emptied: set[str] = field(default_factory=set)  # The keys given an empty list or mapping.
    # Where each section, such as `bonus`, starts. The file as a whole is "".
    sections: dict[str, Place] = field(default_factory=dict)
    has_header: bool = False  # It is from a sheet whose header names the scores and the letters.
    is_broken: bool = False  # It, or its parent, has a fault after which the rest was not read.
    _numbers: dict[str, list[Text]] = field(default_factory=dict)  # As written, by what they are.
    _letter_count: int = 0

    @property
    def letters(self) -> list[str]:
        """Every letter that has a score, as it was written."""
        return [letter for group in self.groups for letter in group.letter]

    def under(self, key: str) -> list[Setting]:
        """The settings under one key."""
        return [row for row in self.settings if row.key == key]

    def first(self, key: str) -> Setting | None:
        """The setting under a key that takes one value, if there is one."""
        return next(iter(self.under(key)), None)

    def absorb(self, other: "Draft") -> None:
        """Take in the settings of another part of the same input, such as a sheet's YAML file."""
        self.files = list(dict.fromkeys(self.files + other.files))
        self.settings += other.settings
        self.unread += other.unread
        for key, numbers in other._numbers.items():  # noqa: SLF001
            self._numbers.setdefault(key, []).extend(numbers)
        self.stated |= other.stated
        self.emptied |= other.emptied
        self.report.diagnostics.extend(other.report.diagnostics)

    def give_up(self, error: UnreadableError) -> None:
        """Record a fault after which the rest cannot be understood."""
        self.report.add(error.diagnostic)
        self.is_broken = True

    def leave_unread(self, text: Text, heading: Text | None = None, beside: str = "") -> None:
        """Hand over text that is no part of any row, for validation to judge."""
        if text.value:
            self.unread.append(Unread(text, heading, beside))

    def split(self, text: Text) -> list[Text]:
        """The pieces of a text such as `9 2`, each at its place."""
        return list(self._locate(_LETTER.findall(text.value), text))

    def read_letters(self, text: Text) -> list[Text]:
        """The letters in a text such as `A E` or `"A", "E"`, each mended.

        Where each comes with its count, as in `E ×12, A ×9`, the counts are added too.
        """
        if len(text.value) == 1 and text.value.isalpha():
            return [self.mend(text)]
        _check_length(text)
        if counted := counted_letters(text.value):
            parts = list(self._locate([part for pair in counted for part in pair], text))
            letters = list(map(self.mend, parts[::2]))
            for letter, count in zip(letters, parts[1::2], strict=True):
                self.add_count(letter, count)
            return letters
        bare = list(map(_unwrapped, _LETTER.findall(text.value)))
        return [letter for letter in map(self.mend, self._locate(bare, text)) if letter.value]

    def read_number(self, text: Text, key: str) -> Text:
        """A number in its plain form: `1` for `1 pt`. It is remembered for `_report_thousands`."""
        self._numbers.setdefault(key, []).append(text)
        return Text(plain_number(text.value), text.place)

    def mend(self, letter: Text) -> Text:
        """The letter as it was meant, with a warning if that took a repair."""
        mended, repairs = _repaired(letter.value)
        if repairs:
            hint = f"retype it as {quote(mended)}" if mended else "delete it"
            self.report.warning(Code.MENDED_LETTER, letter, repairs, hint)
        return Text(mended, letter.place)

    def add_group(self, score: Text, letters: list[Text]) -> None:
        """Add letters with their score. The blank is left out."""
        number = self.read_number(score, "scores").value
        letters = [letter for letter in letters if not self._is_the_blank(letter, number)]
        self._letter_count += len(letters)
        if self._letter_count > limits.LETTERS:
            message = f"the table has more than {limits.LETTERS:,} letters"
            hint = "a table lists the kinds of tile, not words or every tile of the bag"
            raise UnreadableError(Code.OVER_LIMIT, letters[0], message, hint)
        if letters:
            written, places = [x.value for x in letters], [x.place for x in letters]
            self.groups.append(Group(number, score.place, written, places))

    def add_count(self, letter: Text, count: Text) -> None:
        """Add how many of a letter, or of the blank, the bag holds."""
        number = self.read_number(count, "counts")
        if is_blank(letter.value) or not letter.value.strip():
            self.add_setting("blanks", number)
        else:
            self.add_setting("counts", number, letter)

    def add_setting(self, key: str, value: Text, item: Text | None = None) -> None:
        """Add a value under a key. `item` is its own key, if it is an entry of a mapping."""
        item = item or Text("", value.place)
        _check_length(value)
        _check_length(item)
        self.settings.append(Setting(key, item.value, value.value, value.place, item.place))
        self.stated.add(key)

    def report_repeated_scores(self, first: int) -> None:
        """Warn if two groups have the same score, looking only at those from index `first` on."""
        places: dict[str, Place] = {}
        for score, place, *_ in self.groups[first:]:
            if (earlier := places.setdefault(score, place)) != place and score.isdecimal():
                message = f"the score {score} is given on two lines; both are kept"
                hint = "join the lines, or correct the score if another was meant"
                self.report.warning(Code.REPEATED_SCORE, Text(score, place), message, hint, earlier)

    def report_to(self, report: Report, allow: Sequence[str] | None = None) -> bool:
        """Copy this draft's diagnostics to the run's report, and say whether it has no errors.

        Those that the table allows are left out. `allow` holds the codes given with --allow, and is
        None for a command without that option.
        """
        if self.kind in (Kind.TABLE, Kind.WORDS):
            report = report.about(self.name)
            report.allowances[self.name] = self._allowance(allow)
        self._report_thousands()
        before = len(report.diagnostics)
        for diagnostic in self.report.diagnostics:
            report.add(diagnostic)
        return not self.is_broken and not any(d.is_error for d in report.diagnostics[before:])

    def _allowance(self, allow: Sequence[str] | None) -> Allowance:
        """The codes that this table allows, and where its author would add another."""
        rows, path = self.under("allow"), Path(self.place.file)
        stem = self.name if self.label else path.stem
        files = [Path(row.place.file).name for row in rows if not row.inherited]
        files += [
            x.name for x in map(Path, self.files) if x.name in (f"{stem}.yaml", f"{stem}.yml")
        ]
        where = f"in {files[0]}" if files else f"in a file {stem}.yaml beside it"
        if files[:1] == [path.name] and not self.sections:
            where += " (if that is a list, first put the list under 'scores:')"
        if self.place.file == IN_PYTHON:
            where = "as a key of the table"
        if allow is not None:
            where += ", or give --allow CODE"
        written = [row.value for row in rows if not row.inherited]
        return Allowance([*(row.value for row in rows), *(allow or ())], written, where)

    def _report_thousands(self) -> None:
        """Report a number such as `1.000`, which may mean one or a thousand.

        It is a doubt, or just a note if every number under that key has three decimals.
        """
        for numbers in self._numbers.values():
            with_decimals = [text for text in numbers if _THREE_DECIMALS.fullmatch(text.value)]
            if first := next(iter(with_decimals), None):
                number = plain_number(first.value)
                message = f"{quote(first.value)} is read as {number}, with three decimals"
                hint = f"write {number}, or {number}000 if thousands are meant"
                is_a_format = len(with_decimals) == len(numbers) > 1
                add = self.report.note if is_a_format else self.report.doubt
                add(Code.ASSUMED_NUMBER, first, message, hint)

    def _is_the_blank(self, letter: Text, score: str) -> bool:
        """Whether to leave this out of the letters. A blank that has points is reported."""
        if letter.value.strip() and not is_blank(letter.value):
            return False
        if score in ("0", ""):
            return True
        if letter.value == "?" or whole_number(score) is None:
            return False  # It may be a letter that an encoding lost, which validation reports.
        message = f"the blank is given {score} point(s), so these numbers may be counts"
        hint = "give the blank the score 0; counts go under 'counts', or 'blanks' for the blank"
        add = self.report.error if letter.value.strip() else self.report.doubt
        add(Code.COUNTS_AS_SCORES, letter, message, hint)
        return True

    def _locate(self, parts: list[str], text: Text) -> Iterator[Text]:
        """Find each part of a text in the file's lines, so that a message can point at it."""
        file, line, column, sheet = text.place
        lines = self.report.sources.get((file, ""))
        if sheet or not lines:  # A workbook has no place within a cell.
            yield from (Text(part, text.place) for part in parts)
            return
        last_line = min(line + text.value.count("\n") + _FOLDED_LINES, len(lines))
        for part in parts:
            for number in range(line, last_line + 1):
                start = column - 1 if number == line else 0
                if (found := lines[number - 1].find(part, start)) >= 0:
                    line, column = number, found + 1
                    break
            yield Text(part, Place(file, line, column))
            column += len(part)


@dataclass
class FileDrafts:
    """The drafts of one file: one for each language on each of its sheets."""

    file: str
    kind: Kind
    name: str  # The name of the draft that has no label.
    language: str | None  # The one that the file is named for.
    sources: dict[tuple[str, str], list[str]]
    found: dict[tuple[str, str | None], Draft] = field(default_factory=dict)

    def of(self, label: Label | None = None, sheet: str = "") -> Draft:
        """The draft for a label's language, or for all that has no label."""
        key = sheet, label.tag if label else None
        if key not in self.found:
            place = label.text.place if label else Place(self.file, sheet=sheet)
            name, report = label.tag if label else self.name, Report(sources=self.sources)
            self.found[key] = Draft(self.kind, name, place, [self.file], report, label)
        return self.found[key]


def _check_length(text: Text) -> None:
    if len(text.value) > limits.TEXT_LENGTH:
        message = f"this text is longer than {limits.TEXT_LENGTH:,} characters"
        raise UnreadableError(Code.OVER_LIMIT, text.place, message, "shorten it")


def _unwrapped(piece: str) -> str:
    """A letter without the quotes or brackets around it."""
    wrapped = _WRAPPED.fullmatch(piece)
    return next(filter(None, wrapped.groups())) if wrapped else piece


@lru_cache(maxsize=4096)
def _repaired(letter: str) -> tuple[str, str]:
    """The repaired letter, and a description of the repairs, which is empty if there were none.

    Only certain repairs are made: invisible characters are removed, and presentation forms such as
    a full-width Ａ become plain letters.
    """
    kept, repairs = [], []
    for character in compose(letter):
        is_a_selector = "\N{VARIATION SELECTOR-1}" <= character <= "\N{VARIATION SELECTOR-16}"
        if unicodedata.category(character) == "Cf" or is_a_selector:
            repairs.append(f"removed the invisible {describe(character)}")
        elif character == "’":  # Word processors curl the apostrophe.
            kept.append("'")
            repairs.append(f"read {describe(character)} as the apostrophe, U+0027")
        elif _is_presentation_form(character):
            kept.append(plain := unicodedata.normalize("NFKC", character))
            repairs.append(f"read {describe(character)} as {' + '.join(map(describe, plain))}")
        else:
            kept.append(character)
    named = list(dict.fromkeys(repairs))[:_MOST_REPAIRS_NAMED]
    return compose("".join(kept)), "; ".join(named)


def _is_presentation_form(character: str) -> bool:
    form = unicodedata.decomposition(character)
    if not character.isalpha():
        return False
    if form.startswith("<compat>"):
        return unicodedata.name(character).startswith(_LIGATURE_SCRIPTS)
    return form.startswith(_PRESENTATION_FORMS)
