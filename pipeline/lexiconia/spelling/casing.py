"""Lower-casing of letters, shared by the build and the scorer so that the two cannot differ."""

import unicodedata
from functools import cache, partial

from lexiconia.spelling import tags

# The choices for `spelling.case`.
IGNORED = "ignored"
DOTTED_I = "dotted-i"
SIGNIFICANT = "significant"

# The languages for which Unicode's SpecialCasing.txt pairs I with ı and İ with i.
_DOTTED_I_LANGUAGES = ("tr", "az")
_DOTTED_I_LOWER = str.maketrans("Iİ", "ıi")
_DOTTED_I_UPPER = str.maketrans("ıi", "Iİ")

compose = partial(unicodedata.normalize, "NFC")
"""Join letters with their marks: e and a combining acute become é."""


def default_case(tag: str) -> str:
    """The `case` of a table that states none: Turkish and Azerbaijani have a dotted i."""
    return DOTTED_I if tags.primary(tag) in _DOTTED_I_LANGUAGES else IGNORED


def lower(text: str, case: str) -> str:
    """Lower-case and compose. `IŞIK` is `ışık` with dotted-i; `ΟΣ` is `οσ`, never `ος`."""
    text = compose(text)
    if case == SIGNIFICANT:
        return text
    if case == DOTTED_I:
        text = text.translate(_DOTTED_I_LOWER)
    return compose(text.lower().replace("\N{GREEK SMALL LETTER FINAL SIGMA}", "σ"))


@cache
def face(tile: str, case: str) -> str:
    """The tile as it is printed: in capitals, where they lower-case back to it."""
    if case == SIGNIFICANT:
        return tile
    text = tile.translate(_DOTTED_I_UPPER) if case == DOTTED_I else tile
    # Title case, because Georgian has upper-case forms that are not used as capitals.
    capitals = compose("".join(c.title() for c in text.replace("ß", "ẞ")))
    return capitals if lower(capitals, case) == tile else tile
