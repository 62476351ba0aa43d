"""What every parser produces: text, lists and mappings that remember where they stood."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from lexiconia.etl.diagnostics import Place

# The word for points in most languages that have one like it: pts, Punkte, puntos, poäng, очка.
POINTS = (
    r"(?:pk?ts?|p[ouw][^\W\d]{2,6}|bod\w{0,3}|pistet?t?\w?|to[čc]k\w?|tašk\w{1,2}|stig|điểm"
    r"|оч\w{2,3}|бал\w{0,3}|точк\w|поен\w?|βαθμ\w{2,3}|π[όο]ντ\w{2,3}|נקוד\w{1,2}|نق\w{2}|امتیاز"
    r"|点|分|점)\.?"
)

_WHOLE_NUMBER = re.compile(rf"['=]?\"?\+?(\d{{1,9}})(?:[.,]0+)?\"?(?:[\s-]*{POINTS})?", re.I)
_SCIENTIFIC = re.compile(r"\d([.,]\d{1,20})?[eE]\+?0*\d")
_NUMBER = re.compile(r"[-−+]?(\d+([.,]\d*)?|[.,]\d+)")
_DIRECTION_MARKS = re.compile("[\u200b-\u200f\u202a-\u202e\u2066-\u2069\u061c\ufeff]")
_PIECE = re.compile(r"""[^\s,;"“”\[\]]+""")
# A YAML text that is folded has fewer line ends than the lines that it stood on.
_FOLDED_LINES = 8


class Text(NamedTuple):
    """A cell, key or value, with the place where it starts."""

    value: str
    place: Place

    def locate(self, parts: list[str], lines: list[str]) -> Iterator["Text"]:
        """Parts of this text in order, each at its own place where the file's lines show it."""
        if self.place.sheet or not lines:  # A workbook has no place within a cell.
            yield from (Text(part, self.place) for part in parts)
            return
        line, column = self.place.line, self.place.column
        last_line = min(line + self.value.count("\n") + _FOLDED_LINES, len(lines))
        for part in parts:
            for number in range(line, last_line + 1):
                start = column - 1 if number == line else 0
                if (found := lines[number - 1].find(part, start)) >= 0:
                    line, column = number, found + 1
                    break
            yield Text(part, Place(self.place.file, line, column))
            column += len(part)


class Comment(Text):
    """A line that its author has marked as no part of the table. It may still be a title."""


class Items(NamedTuple):
    """A list of nodes."""

    items: list["Node"]
    place: Place


class Pairs(NamedTuple):
    """A mapping that keeps its order and its repeated keys."""

    pairs: list[tuple["Node", "Node"]]
    place: Place

    @property
    def named(self) -> list[tuple[Text, "Node"]]:
        """The pairs whose key is a text."""
        return [(key, value) for key, value in self.pairs if isinstance(key, Text)]


Node = Text | Items | Pairs
Row = list[Text]


def texts_in(node: Node) -> list[Text]:
    """Every key and value under a node, in the file's order."""
    found, waiting = [], [node]
    while waiting:
        node = waiting.pop()
        if isinstance(node, Text):
            found.append(node)
        else:
            waiting += node.items if isinstance(node, Items) else chain.from_iterable(node.pairs)
    return found[::-1]


def cell_at(row: Row, index: int) -> Text:
    """A cell of a row, or an empty one at its end if the row is too short."""
    if index < len(row):
        return row[index]
    last = row[-1]
    return Text("", last.place._replace(column=last.place.column + len(last.value)))


def filled(row: Row) -> Row:
    """The cells of a row that hold anything."""
    return [cell for cell in row if cell.value]


@lru_cache(maxsize=4096)
def plain_number(text: str) -> str:
    """`1.0`, `1,0`, `01` and `1 pt` are all `1`. Anything else is left for validation to judge."""
    if _SCIENTIFIC.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return str(int(number))
    match = _WHOLE_NUMBER.fullmatch(_DIRECTION_MARKS.sub("", text).strip())
    return str(int(match[1])) if match else text


def whole_number(text: str) -> int | None:
    """The number that a cell holds, if it is whole and not negative."""
    number = plain_number(text)
    return int(number) if re.fullmatch("[0-9]{1,9}", number) else None


@lru_cache(maxsize=4096)
def is_number(text: str) -> bool:
    """Whether the text is a number of any kind, whole or not."""
    return bool(_NUMBER.fullmatch(plain_number(text)))


def pieces(text: str) -> list[str]:
    """What stands between the spaces, commas, quotes and brackets of a text."""
    return _PIECE.findall(text)


def could_be_letters(text: str, longest: int = 3) -> bool:
    """Whether a text holds only pieces that are short enough to be tiles."""
    parts = pieces(text)
    return bool(parts) and not is_number(text) and all(len(part) <= longest for part in parts)
