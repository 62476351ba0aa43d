"""Files that state how often each word occurs, as in `niño,1000` or `1000 niño`."""

import re
from collections.abc import Iterator

Layout = re.Pattern[str]
"""A pattern for one line, with the groups `word` and `count`."""

_CHARACTERS_JUDGED = 20_000
_MOST_TITLE_LINES = 5

_WORD = r'"?(?P<word>[^\s,;"]+)"?'
_COUNT = r'"?(?P<count>\d{1,3}(?:[ \u00a0\u202f]\d{3})+|\d[\d.,]{0,20}(?:[eE][-+]?\d\d?)?)"?'
_RANK = r"(?:\d+[ \t,;]+)?"
_LAYOUTS = (
    re.compile(rf"^ *{_RANK}{_WORD}[ \t,;]+{_COUNT}(?:[\t,;].*| *)$", re.MULTILINE),
    re.compile(rf"^ *{_COUNT}[ \t,;]+{_WORD}[\t,; ]*$", re.MULTILINE),
)
_GROUPED = re.compile(r"\d{1,3}(\D\d{3})+")
_FRACTION = re.compile(r"\d\.(\d\d?|\d{4,})\b|\b0[.,]\d")


def layout_of(start: str) -> Layout | None:
    """The layout that most lines at the start of a file have; None for text or a plain list."""
    lines = start[:_CHARACTERS_JUDGED].split("\n")
    lines = [line for line in lines if line.strip(" \t,;") and not line.startswith("#")]
    for layout in _LAYOUTS:
        fits = [bool(layout.match(line)) for line in lines]
        if any(fits):
            titles = min(fits.index(True), _MOST_TITLE_LINES)
            if 2 * sum(fits) > len(fits) - titles:
                return layout
    return None


def stated_counts(text: str, layout: Layout) -> Iterator[tuple[str, float]]:
    """The word and the count of each line that has the layout."""
    has_fractions = bool(_FRACTION.search(text))
    for line in layout.finditer(text):
        word, count = line.group("word", "count")
        yield word, int(count) if count.isdecimal() else _number(count, has_fractions=has_fractions)


def _number(text: str, *, has_fractions: bool) -> float:
    """`1.234` and `1,234` are grouped in thousands, unless the file has numbers such as 0.5."""
    if not has_fractions and _GROUPED.fullmatch(text):
        return int(re.sub(r"\D", "", text))
    try:
        return float(text.rstrip(",").replace(",", "."))
    except ValueError:
        return 0
