"""The reader of word lists, corpora and logs: from pieces of text to entries, perhaps with counts.

The first piece decides the layout: Hunspell's stems, a table, or lines that start with a word.
"""

import math
import re
import sys
from enum import Enum, auto

from lexiconia.wordlists import line_layouts
from lexiconia.wordlists.line_layouts import Layout
from lexiconia.wordlists.word_columns import Column, count_column, number_in
from lexiconia.wordlists.word_filter import LeftOut
from lexiconia.wordlists.word_tables import Table, find_table

INCOMPLETE = "without a word or a count"

_CHARACTERS_FOR_TABLE = 50_000
_EXAMPLES_KEPT = 3  # How many skipped lines to keep from a corpus or log, which may be huge.
_SIGNS_OF_A_LAYOUT = ' \t\f#%,;/"|:=0123456789\N{NO-BREAK SPACE}\N{IDEOGRAPHIC SPACE}'
# Lines to skip: a spreadsheet's empty row, `---`, a Markdown fence, or a comment. `;` starts a
# comment, but `;cat;12` is a row with an empty first column.
_NO_ENTRY = re.compile(r'[\s,;|"{}:-]*$|[\s"]*([#/%]|```|sep=|;+(\s|[^;]*$))')
_ROUNDING_OF_A_TOTAL = 0.01
_TOTALS = ("total", "totals", "grand total", "sum")


class Purpose(Enum):
    """What the user gave the file as."""

    LIST = auto()  # Only its words are read, so its numbers cannot cause an error.
    CORPUS = auto()  # It may also be running text.
    LOG = auto()  # Played words. Its numbers may be scores or times instead of counts.


class EntryReader:
    """Reads one file that begins with `start`. Raises ContentError if the layout is in doubt."""

    def __init__(self, start: str, purpose: Purpose) -> None:
        self.left_out: dict[str, LeftOut] = {}  # By reason.
        self.layout = Layout()
        self.table: Table | None = None
        self.counts: Column | None = None
        self._purpose = purpose
        # Skipped wherever they occur, since concatenated files repeat them.
        self._titles: set[str | None] = set()
        self._total = 0.0
        if not _is_just_words(start):
            self._find_layout(start)

    @property
    def is_running_text(self) -> bool:
        """Whether the file is a corpus whose words are to be counted just as they stand."""
        return self._purpose == Purpose.CORPUS and not (self.table or self.layout.is_hunspell)

    @property
    def notes(self) -> list[str]:
        """Notes for the user on how the layout was guessed. A file with a header needs none."""
        return [] if self.table and self.table.header else self.layout.notes

    def read(self, piece: str) -> tuple[list[str], list[float] | None]:
        """The entries in some whole lines, and their counts if the file states any."""
        if not self.table and _is_just_words(piece):
            return list(filter(None, map(str.strip, piece.split("\n")))), None
        lines = [line for line in _content_lines(piece) if line not in self._titles]
        if self.table and self._purpose != Purpose.LIST:
            return self._read_rows(lines, self.table)
        if self.table:
            lines = self._word_cells(lines, self.table)
            if _is_just_words("".join(lines)):
                return lines, None
        unused: list[str] = []
        entries = list(self.layout.entries(lines, unused))
        self._leave_out(line_layouts.AFTER_THE_WORD, unused)
        return entries, None

    def _find_layout(self, start: str) -> None:
        lines = _content_lines(start)
        has_count = bool(lines) and line_layouts.is_hunspell_count(lines[0])
        if has_count:
            self._titles.add(lines.pop(0))
        titles: list[str] = []
        if line_layouts.is_hunspell(lines, has_count=has_count):
            self.layout = Layout(is_hunspell=True)
        elif table := _table_in(start):
            self.table, titles = table, table.titles
            self._titles.add(table.header)
            self.layout = Layout(has_definitions=True)
            if self._purpose != Purpose.LIST:
                is_log = self._purpose == Purpose.LOG
                self.counts = count_column(table.columns, table.words, is_log=is_log)
            if self._purpose == Purpose.LOG and table.header:
                titles = [*titles, table.header]
        elif lines and self._purpose != Purpose.CORPUS:
            self.layout, titles = line_layouts.find_layout(lines)
        self._titles.update(titles)
        self._leave_out(line_layouts.ABOVE_THE_WORDS, titles)

    def _word_cells(self, lines: list[str], table: Table) -> list[str]:
        """The cells of the word column. A line that does not fit the table stays whole."""
        cells = [row[table.words.index] if (row := table.row(line)) else line for line in lines]
        pairs = zip(lines, cells, strict=True)
        self._leave_out(INCOMPLETE, [line for line, cell in pairs if not cell])
        return list(filter(None, cells))

    def _read_rows(self, lines: list[str], table: Table) -> tuple[list[str], list[float] | None]:
        words, counts, incomplete = [], [], []
        for line in lines:
            row = table.row(line) or []
            count = self._count_in(row)
            if not row or not (word := row[table.words.index]) or count is None:
                incomplete.append(line)
            elif not self._is_total(word, count):
                words.append(word)
                counts.append(count)
                self._total += count if self.counts else 0
        self._leave_out(INCOMPLETE, incomplete)
        return words, counts if self.counts else None

    def _is_total(self, word: str, count: float) -> bool:
        """Whether a row sums up those before it. Shares may have been rounded."""
        is_named = word.lower().rstrip(":") in _TOTALS
        return is_named and math.isclose(count, self._total, rel_tol=_ROUNDING_OF_A_TOTAL)

    def _count_in(self, row: list[str]) -> float | None:
        if self.counts is None:
            return 1
        if self.counts.index >= len(row):
            return None
        return number_in(row[self.counts.index], self.counts.decimal_mark)

    def _leave_out(self, reason: str, texts: list[str]) -> None:
        if texts:
            most_texts = sys.maxsize if self._purpose == Purpose.LIST else _EXAMPLES_KEPT
            left_out = self.left_out.setdefault(reason, LeftOut(most_texts))
            total = len(left_out) + len(texts)
            left_out.add(texts)
            left_out.more = total - len(left_out.texts)  # Count repeated lines too.


def _is_just_words(text: str) -> bool:
    """Whether each line of a text is one word or empty, so that it needs no layout."""
    return not any(sign in text for sign in _SIGNS_OF_A_LAYOUT)  # Far faster than a pattern.


def _content_lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if not _NO_ENTRY.match(line)]


def _table_in(start: str) -> Table | None:
    if len(start) > _CHARACTERS_FOR_TABLE:
        start = start[:_CHARACTERS_FOR_TABLE].rpartition("\n")[0]
    comments = [line for line in start.split("\n") if line.startswith("#")]
    return find_table(_content_lines(start), comments)
