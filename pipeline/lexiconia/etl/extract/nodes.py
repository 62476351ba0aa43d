"""What every parser produces: text, lists and mappings that remember where they stood."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from lexiconia.etl.diagnostics import Place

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
    def named(self) -> list["Pair"]:
        """The pairs whose key is a text."""
        return [(key, value) for key, value in self.pairs if isinstance(key, Text)]


Node = Text | Items | Pairs
Pair = tuple[Text, Node]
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


def is_one_cell(row: Row) -> bool:
    """Whether a row holds a single text, as a title does. It may be merged across the row."""
    return len({cell.place for cell in filled(row)}) == 1
