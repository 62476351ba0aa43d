"""What every reader produces: text, lists and mappings that remember where they stood."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lexiconia.etl.diagnostics import Place, Source

_WHOLE_NUMBER = re.compile(
    r"['=]?\"?\+?(\d{1,9})(?:[.,]0+)?\"?(?:\s*(?:pk?ts?|p[ou][^\W\d]{2,6})\.?)?", re.I
)
_SCIENTIFIC = re.compile(r"\d([.,]\d{1,20})?[eE]\+?0*\d")
_NUMBER = re.compile(r"[-−+]?(\d+([.,]\d*)?|[.,]\d+)")
_DIRECTION_MARKS = re.compile("[\u200b-\u200f\u202a-\u202e\u2066-\u2069\u061c\ufeff]")


class Text(NamedTuple):
    """A text with the place where it starts."""

    value: str
    place: Place

    def parts(self, pattern: re.Pattern[str], source: Source) -> Iterator["Text"]:
        """Each match of the pattern, at its own place where the source line shows it."""
        file, line, column = self.place
        last_line = min(line + self.value.count("\n") + 8, len(source.lines))
        for part in pattern.findall(self.value):
            if source.sheet is None:
                for number in range(line, last_line + 1):
                    start = column - 1 if number == line else 0
                    if (found := source.lines[number - 1].find(part, start)) >= 0:
                        line, column = number, found + 1
                        break
            yield Text(part, Place(file, line, column))
            if source.sheet is None:
                column += len(part)


class Items(NamedTuple):
    """A list of nodes."""

    items: list["Node"]
    place: Place


class Pairs(NamedTuple):
    """A mapping that keeps its order and its repeated keys."""

    pairs: list[tuple["Node", "Node"]]
    place: Place


Node = Text | Items | Pairs


def plain_number(text: str) -> str:
    """`1.0`, `1,0`, `01` and `1 pt` are all `1`. Anything else is left for validation to judge."""
    if _SCIENTIFIC.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return str(int(number))
    match = _WHOLE_NUMBER.fullmatch(_DIRECTION_MARKS.sub("", text).strip())
    return str(int(match[1])) if match else text


def is_number(text: str) -> bool:
    """Whether the text is a number of any kind, whole or not."""
    return bool(_NUMBER.fullmatch(plain_number(text)))
