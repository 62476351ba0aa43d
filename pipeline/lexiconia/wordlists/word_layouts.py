"""The entries in the lines of a word list, whether a line has one word, several, or a definition.

The first lines decide the layout. What could be more words, and is not taken as such, is reported.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from lexiconia.errors import ContentError, quote
from lexiconia.wordlists.columns import NUMBER, SPACES, Header, cells, find_header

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
_COMMENT_STARTS = ("#", ";", "/", "%", "sep=")
_EMPTY = ' \t,;|"\ufeff'  # A line of nothing else is a spreadsheet's empty row.
_NOT_JUST_WORDS = re.compile(r'[^\S\n]|[#%,;/"|:=\d\ufeff]')
_SIGNS = r'\s,;/"|:=#'
# A bullet, ranks or counts; the word; and the rest, such as flags, a count or a definition.
_ENTRY = re.compile(
    rf'(?:[-*•]\s+|[,;|]\s*|"?\d[\d.]{{0,20}}[)"]?[\s,;|]+){{0,4}}"?([^{_SIGNS}]*)"?(.*)'
)
_HUNSPELL_COUNT = re.compile(r"\d+\s*(#.*)?")
_HUNSPELL_FLAGS = re.compile(r"[^\s/]+/\S")
_AFTER_HUNSPELL_WORD = re.compile(r"(?<!\\)/|\t| [a-z]{2}:| [#\[\d]")
_IN_A_ROW = re.compile(r'[^\s,;|"]+')
_NOT_IN_A_ROW = re.compile(r"[\d:=/()\[\]{}<>.!?]|\s[-–—]\s")
_BETWEEN_CELLS = re.compile(r"[,;|\t]")

_NEARLY_ALL = 0.9
_LEAST_HUNSPELL_FLAGS = 0.2  # Of the lines, where the count at the top is missing.
_MOST_SENSES = 10  # No list has so many lines for each word on average.
_LEAST_TO_REPEAT = 40  # So many words of definitions are sure to have some twice.


@dataclass(frozen=True)
class Layout:
    """How the lines of one list are read."""

    header: Header | None = None
    is_hunspell: bool = False
    has_rows: bool = False  # Of several words each.
    has_definitions: bool = False  # So what follows a word is known to be no entry.
    has_phrases: bool = True  # If not, a space ends the word.

    def entries(self, lines: Iterable[str], unused: list[str]) -> Iterator[str]:
        """The entries of these lines. Text that may be further words is added to `unused`."""
        for line in lines:
            if self.is_hunspell:
                if not line.startswith("\t"):  # That is a comment.
                    yield _AFTER_HUNSPELL_WORD.split(line.strip(), maxsplit=1)[0].rstrip()
            elif self.has_rows and (row := _row(line)):
                yield from row
            else:
                yield self._entry(self._word_cell(line).strip(), unused)

    def _word_cell(self, line: str) -> str:
        if self.header is None or not (column := self.header.word_column):
            return line
        row = cells(line, self.header.separator)
        return row[column] if column < len(row) else line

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
        if is_like_words and not self.header and len(_row(word + rest)) > 1:
            unused.append(rest.strip(_EMPTY))
        return word


class EntryReader:
    """Reads one list piece by piece, in the layout of its first lines.

    `other_labels` are what a header may call its columns, besides the usual labels.
    """

    def __init__(self, other_labels: Sequence[str] = ()) -> None:
        self._other_labels = other_labels
        self._layout: Layout | None = None
        self._has_entries = False

    def read(self, piece: str) -> tuple[list[str], dict[str, list[str]]]:
        """The entries in some whole lines, and the texts that were not taken, by reason."""
        text = piece.removesuffix("\x1a")  # DOS programs end a file with it.
        entries: list[str] = []
        titles: list[str] = []
        unused: list[str] = []
        if is_just_words(text):
            entries = text.split()
        elif lines := content_lines(text):
            if self._layout is None and self._has_entries:  # So far, one word on each line.
                self._layout = Layout()
            elif self._layout is None:
                self._layout, titles, lines = find_layout(lines, self._other_labels)
            entries = list(self._layout.entries(lines, unused))
        self._has_entries |= bool(entries)
        return entries, {ABOVE_THE_WORDS: titles, AFTER_THE_WORD: unused}

    @property
    def notes(self) -> list[str]:
        """What a user should know of how the list has been read."""
        if self._layout and self._layout.is_hunspell:
            return [BARE_STEMS]
        if self._layout and self._layout.has_rows:
            return [SEVERAL_WORDS]
        if self._layout and self._layout.has_definitions and not self._layout.header:
            return [WITH_DEFINITIONS]
        return []


def is_just_words(text: str) -> bool:
    """Whether each line of a text is one word or empty, so that it needs no layout."""
    return not _NOT_JUST_WORDS.search(text)


def content_lines(text: str) -> list[str]:
    """The lines that are neither empty nor comments."""
    lines = (line.lstrip("\ufeff") for line in text.split("\n") if line.strip(_EMPTY))
    return [line for line in lines if not line.lstrip(' \t"').startswith(_COMMENT_STARTS)]


def find_layout(
    lines: list[str], other_labels: Sequence[str]
) -> tuple[Layout, list[str], list[str]]:
    """The layout of a list that starts with these lines, its titles, and its lines of entries."""
    if not lines:
        return Layout(), [], []
    sample = [line[:_CHARACTERS_JUDGED] for line in lines[:_LINES_JUDGED]]
    has_count = bool(_HUNSPELL_COUNT.fullmatch(sample[0].strip()))
    if has_count:
        sample, lines = sample[1:], lines[1:]
    if _is_hunspell(lines, has_count=has_count):
        return Layout(is_hunspell=True), [], lines
    if header := find_header(sample, other_labels):
        layout = Layout(header, has_definitions=True, has_phrases=header.separator != SPACES)
        return layout, lines[: header.line], lines[header.line + 1 :]
    titles = _count_titles(sample)
    return _layout_of([line.strip() for line in sample[titles:]]), lines[:titles], lines[titles:]


def starts_as_hunspell(text: str) -> bool:
    """Whether a text starts as Hunspell's lists do: with a count, and then words with flags."""
    lines = content_lines(text)
    has_count = bool(lines and _HUNSPELL_COUNT.fullmatch(lines[0].strip()))
    return has_count and _is_hunspell(lines[1:], has_count=True)


def has_hunspell_flags(text: str) -> bool:
    """Whether a text is a list of Hunspell's stems with flags, with or without the count."""
    if text.lstrip("\ufeff \n")[:1].isdigit() and starts_as_hunspell(text):
        return True
    return _is_hunspell(content_lines(text[:_CHARACTERS_JUDGED]), has_count=False)


def _is_hunspell(lines: Sequence[str], *, has_count: bool) -> bool:
    flagged = sum(bool(_HUNSPELL_FLAGS.match(line)) for line in lines if "/" in line)
    if not has_count:
        return flagged > max(1, _LEAST_HUNSPELL_FLAGS * len(lines))
    has_comments = 0 < sum(line.startswith("\t") for line in lines) < len(lines)
    return flagged > 0 or has_comments


def _count_titles(lines: Sequence[str]) -> int:
    """How many lines are unlike all that follow: text over counts, or prose over capitals."""
    parts = [_word_and_rest(line.strip()) for line in lines]
    capitals = [word.isupper() for word, _ in parts]
    counted = [any(map(NUMBER.fullmatch, _IN_A_ROW.findall(line))) for line in lines]
    for fits in (counted, capitals):
        first = fits.index(True) if any(fits) else 0
        are_several_words = all(rest for _, rest in parts[:first])
        if 0 < first < len(fits) - first and all(fits[first:]) and are_several_words:
            return first
    return 0


def _layout_of(lines: Sequence[str]) -> Layout:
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
    are_phrases = len(continued) < len(lines) and _are_mostly_pairs(rows)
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
    """Whether lines of different words are sure to be entries all, and not words with glosses."""
    if len(lines) == 1:
        return True
    words = [word for row in rows for word in row]
    if _are_mostly_pairs(rows):
        is_one_length = len(set(map(len, words))) == 1 and words[0].isupper()
        return len(rows) >= len(lines) - 1 and (_is_sorted(words) or is_one_length)
    if len(rows) < len(lines) / 2:  # Among single words, they may well be phrases.
        return len(words) > len(lines) - len(rows) and _is_sorted(words)
    has_commas = any("," in line or ";" in line for line in lines)
    is_long = len(words) - len(rows) >= _LEAST_TO_REPEAT
    in_capitals = sum("".join(row).isupper() for row in rows) > len(rows) / 2
    return has_commas or is_long or in_capitals or _is_sorted(words)


def _are_mostly_pairs(rows: Sequence[list[str]]) -> bool:
    return sum(len(row) == 2 for row in rows) > len(rows) / 2


def _is_sorted(words: Sequence[str]) -> bool:
    pairs = list(pairwise(word.lower() for word in words))
    by_alphabet = sum(before < after for before, after in pairs)
    by_length = sum((len(before), before) < (len(after), after) for before, after in pairs)
    return max(by_alphabet, by_length) >= _NEARLY_ALL * len(pairs)


def _repeats(rows: Sequence[list[str]]) -> bool:
    """Whether the later words of the lines recur, as `a`, `of` and `noun` do in definitions."""
    later = [word for row in rows for word in row[1:]]
    return len(rows) > 1 and len(set(later)) < _NEARLY_ALL * len(later)


def _row(line: str) -> list[str]:
    """The words of a line that could be nothing but words; none if it looks like a definition."""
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
