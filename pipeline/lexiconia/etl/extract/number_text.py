"""Numbers as people write them in a table: `1`, `01`, `1,0` or `1 pt`."""

import re
from functools import lru_cache

from lexiconia.etl.extract.nodes import Row, filled

# The word for points in most languages that have one like it: pts, Punkte, puntos, poäng, очка.
POINTS = (
    r"(?:pk?ts?|p[ouw][^\W\d]{2,6}|bod\w{0,3}|pistet?t?\w?|to[čc]k\w?|tašk\w{1,2}|stig|điểm"
    r"|оч\w{2,3}|бал\w{0,3}|точк\w|поен\w?|βαθμ\w{2,3}|π[όο]ντ\w{2,3}|נקוד\w{1,2}|نق\w{2}|امتیاز"
    r"|点|分|점)\.?"
)

_WHOLE_NUMBER = re.compile(rf"['=]?\"?\+?(\d{{1,9}})(?:[.,]0+)?\"?(?:[\s-]*{POINTS})?", re.I)
_THOUSANDS = re.compile(r"[1-9][.,]000")
_SCIENTIFIC = re.compile(r"\d([.,]\d{1,20})?[eE]\+?0*\d")
_NUMBER = re.compile(r"[-−+]?(\d+([.,]\d*)?|[.,]\d+)")
_DIRECTION_MARKS = re.compile("[\u200b-\u200f\u202a-\u202e\u2066-\u2069\u061c\ufeff]")

DASHES = ("-", "–", "—")  # What people put in a cell that has no number.


@lru_cache(maxsize=4096)
def plain_number(text: str) -> str:
    """`1.0`, `1,0`, `01` and `1 pt` are all `1`. Anything else is left for validation to judge."""
    if _SCIENTIFIC.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return str(int(number))
    match = _WHOLE_NUMBER.fullmatch(_DIRECTION_MARKS.sub("", text).strip())
    return str(int(match[1])) if match else text


def may_be_thousands(text: str) -> bool:
    """Whether this is like `1,000`, which `plain_number` takes for 1 with three decimals."""
    return bool(_THOUSANDS.fullmatch(text.strip()))


def whole_number(text: str) -> int | None:
    """The number that a cell holds, if it is whole and not negative."""
    number = plain_number(text)
    return int(number) if re.fullmatch("[0-9]{1,9}", number) else None


@lru_cache(maxsize=4096)
def is_number(text: str) -> bool:
    """Whether the text is a number of any kind, whole or not."""
    return bool(_NUMBER.fullmatch(plain_number(text)))


def has_number(row: Row) -> bool:
    """Whether any cell of the row is a number."""
    return any(is_number(cell.value) for cell in row)


def has_only_numbers(row: Row) -> bool:
    """Whether each cell that holds anything is a number."""
    return all(is_number(cell.value) for cell in filled(row))
