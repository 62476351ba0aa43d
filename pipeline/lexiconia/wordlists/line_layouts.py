"""Word lists that are not tables: each line has a word, several words, or a word and a definition.

Text that is skipped although it might be more words is reported to the user.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from lexiconia.errors import ContentError, quote
from lexiconia.wordlists.word_columns import NEARLY_ALL, is_figure, mostly

AFTER_THE_WORD = "after the first word of a line (if they are words, put each on a line of its own)"
SEVERAL_WORDS = "read as several words on a line"
WITH_DEFINITIONS = "read as one word on a line, with a count or definition"
ABOVE_THE_WORDS = "as a title or header"
BARE_STEMS = (
    "read as bare Hunspell stems without their inflections (put the .aff of the same name beside "
    "the .dic to expand them)"
)

_LINES_JUDGED = 3_000
_CHARACTERS_JUDGED = 200_000
_EMPTY = ' \t,;|"'  # What a spreadsheet leaves of empty cells.
_SIGNS = r'\s,;/"|:=#'
# A bullet, ranks or counts; the word; and the rest, such as flags, a count or a definition.
_ENTRY = re.compile(
    rf'(?:[-*•]\s+|[,;|]\s*|"?\d[\d.]{{0,20}}[)"]?[\s,;|]+){{0,4}}"?([^{_SIGNS}]*)"?(.*)'
)
_HUNSPELL_COUNT = re.compile(r"\d+\s*(#.*)?")
_HUNSPELL_FLAGS = re.compile(r"[^\s/,;|:\d]+/\S")  # Not the date in `cat,1/2/2024`.
_AFTER_HUNSPELL_WORD = re.compile(r"(?<!\\)/|\t| [a-z]{2}:| [#\[\d]")
_IN_A_ROW = re.compile(r'[^\s,;|"]+')
_NOT_IN_A_ROW = re.compile(r"[\d:=/()\[\]{}<>.!?]|\s[-–—]\s")
_BETWEEN_CELLS = re.compile(r"[,;|\t]")

# The share of lines that must have flags, if the count at the top is missing.
_LEAST_HUNSPELL_FLAGS = 0.2
_MOST_SENSES = 10  # If first words repeat this often on average, they are labels such as `noun`.
_LEAST_TO_REPEAT = 40  # This many words of definitions would contain a repeat.


@dataclass(frozen=True)
class Layout:
    """How the lines of one list are read."""

    is_hunspell: bool = False
    has_rows: bool = False  # Each line has several entries: `cat dog hen`.
    has_definitions: bool = False  # Text after the word is a definition or a count.
    has_phrases: bool = True  # `ice cream` is one entry. If false, a space ends the word.

    def entries(self, lines: Iterable[str], unused: list[str]) -> Iterator[str]:
        """The entries of these lines. Text that may be further words is added to `unused`."""
        for line in lines:
            if self.is_hunspell:
                if not line.startswith("\t"):  # That is a comment.
                    yield _AFTER_HUNSPELL_WORD.split(line.strip(), maxsplit=1)[0].rstrip()
            elif self.has_rows and (row := _row(line)):
                yield from row
            else:
                yield self._entry(line.strip(), unused)

    def _entry(self, line: str, unused: list[str]) -> str:
        word, rest = _word_and_rest(line)
        if not rest or not word:
            return word or line
        if rest.startswith("/") and rest.islower():  # As in and/or.
            return word + rest
        if self.has_phrases and _is_phrase(word, rest):
            return word + _BETWEEN_CELLS.split(rest, maxsplit=1)[0].rstrip('"')
        is_series = rest.startswith(",") and rest.rstrip(_EMPTY).count(",") > 1
        is_like_words = not self.has_definitions or is_series or (word + rest).isupper()
        if is_like_words and len(_row(word + rest)) > 1:
            unused.append(rest.strip(_EMPTY))
        return word

    @property
    def notes(self) -> list[str]:
        """What a user should know of how the list is read."""
        if self.is_hunspell:
            return [BARE_STEMS]
        if self.has_rows:
            return [SEVERAL_WORDS]
        return [WITH_DEFINITIONS] if self.has_definitions else []


def find_layout(lines: Sequence[str]) -> tuple[Layout, list[str]]:
    """The layout of a list that starts with these lines, and its titles. Raises ContentError."""
    sample = [line[:_CHARACTERS_JUDGED].strip() for line in lines[:_LINES_JUDGED]]
    titles = _count_titles(sample)
    return _layout_of(sample[titles:]), list(lines[:titles])


def is_hunspell_count(line: str) -> bool:
    """Whether a line is the number of words, with which Hunspell's lists start."""
    return bool(_HUNSPELL_COUNT.fullmatch(line.strip()))


def is_hunspell(lines: Sequence[str], *, has_count: bool) -> bool:
    """Whether lines are stems with flags. Under a count, one flag or comment is enough."""
    flagged = sum(bool(_HUNSPELL_FLAGS.match(line)) for line in lines if "/" in line)
    if not has_count:
        return flagged > max(1, _LEAST_HUNSPELL_FLAGS * len(lines))
    has_comments = 0 < sum(line.startswith("\t") for line in lines) < len(lines)
    return flagged > 0 or has_comments


def _count_titles(lines: Sequence[str]) -> int:
    """How many lines at the top are titles.

    A title has several words and differs from all the lines below: those all have numbers, or all
    start with a word in capitals.
    """
    parts = [_word_and_rest(line) for line in lines]
    capitals = [word.isupper() for word, _ in parts]
    counted = [any(map(is_figure, _IN_A_ROW.findall(line))) for line in lines]
    for fits in (counted, capitals):
        first = fits.index(True) if any(fits) else 0
        are_several_words = all(rest for _, rest in parts[:first])
        if 0 < first < len(fits) - first and all(fits[first:]) and are_several_words:
            return first
    return 0


def _layout_of(lines: Sequence[str]) -> Layout:
    """Decide whether text after a line's first word is more words, a definition or a phrase."""
    parts = [_word_and_rest(line) for line in lines]
    continued = [(word, rest) for word, rest in parts if rest.strip(_EMPTY) or not word]
    rows = [row for line in lines if len(row := _row(line)) > 1]
    is_all_words = len(rows) > len(continued) / 2 and not _repeats(rows)
    if is_all_words and _are_rows_of_words(rows, lines):
        return Layout(has_rows=True)
    if len(continued) <= len(lines) / 2 and not _repeats(rows):
        return Layout()
    if len(continued) > len(lines) / 2:
        _require_words_first([(word, rest) for word, rest in continued if word])
    spaced = sum(_is_spaced(rest) for _, rest in continued)
    # Among single words, `ice cream` is a phrase. Where every line is like it, it is a gloss.
    are_phrases = len(continued) < len(lines) and mostly(len(row) == 2 for row in rows)
    has_phrases = spaced <= len(lines) / 2 or are_phrases
    return Layout(has_definitions=not is_all_words, has_phrases=has_phrases)


def _require_words_first(parts: Sequence[tuple[str, str]]) -> None:
    """Refuse lines such as `noun,cat`, whose first column recurs while the rest does not."""
    firsts, rests = {word for word, _ in parts}, {rest for _, rest in parts}
    if firsts and len(rests) >= _MOST_SENSES * len(firsts):
        raise ContentError(
            f"starts its lines with labels such as {quote(parts[0][0])}, and not with words; "
            "add a header line that calls one column 'word'"
        )


def _are_rows_of_words(rows: Sequence[list[str]], lines: Sequence[str]) -> bool:
    """Whether every word of these rows is surely an entry, and none is a translation or gloss."""
    if len(lines) == 1:
        return True
    words = [word for row in rows for word in row]
    if mostly(len(row) == 2 for row in rows):
        is_one_length = len(set(map(len, words))) == 1 and words[0].isupper()
        return len(rows) >= len(lines) - 1 and (_is_sorted(words) or is_one_length)
    if len(rows) < len(lines) / 2:  # Among single words, they may well be phrases.
        return len(words) > len(lines) - len(rows) and _is_sorted(words)
    has_commas = any("," in line or ";" in line for line in lines)
    is_long = len(words) - len(rows) >= _LEAST_TO_REPEAT
    in_capitals = mostly("".join(row).isupper() for row in rows)
    return has_commas or is_long or in_capitals or _is_sorted(words)


def _is_sorted(words: Sequence[str]) -> bool:
    pairs = list(pairwise(word.lower() for word in words))
    by_alphabet = sum(before < after for before, after in pairs)
    by_length = sum((len(before), before) < (len(after), after) for before, after in pairs)
    return max(by_alphabet, by_length) >= NEARLY_ALL * len(pairs)


def _repeats(rows: Sequence[list[str]]) -> bool:
    """Whether the later words of the lines recur, as `a`, `of` and `noun` do in definitions."""
    later = [word for row in rows for word in row[1:]]
    return len(rows) > 1 and len(set(later)) < NEARLY_ALL * len(later)


def _row(line: str) -> list[str]:
    """The words of a line such as `cat, dog, hen`. Empty if the line looks like a definition."""
    text = line.partition("#")[0].strip().removeprefix("[").removesuffix("]").strip(_EMPTY)
    if _NOT_IN_A_ROW.search(text):
        return []
    words: list[str] = _IN_A_ROW.findall(text)
    if not _BETWEEN_CELLS.search(text):
        is_defined = words and words[0].isupper() and any(map(str.islower, words))
        return [] if is_defined else words
    row = [cell for part in _BETWEEN_CELLS.split(text) if (cell := part.strip(_EMPTY))]
    phrases = [" " in cell for cell in row]
    if row[0].isupper() and all(map(str.islower, row[1:])):
        return []
    return row if sum(phrases) < len(row) / 2 else []


def _word_and_rest(line: str) -> tuple[str, str]:
    found = _ENTRY.match(line)
    return (found[1], found[2]) if found else (line, "")


def _is_spaced(rest: str) -> bool:
    return rest[:1].isspace() and not rest.startswith("\t") and rest.lstrip()[:1].isalpha()


def _is_phrase(word: str, rest: str) -> bool:
    """Whether a space and more words follow, as in `ice cream` but not in `CAT a feline`."""
    if not _is_spaced(rest):
        return False
    return not word.isupper() or _BETWEEN_CELLS.split(rest, maxsplit=1)[0].isupper()
