"""Letters as people write them in a table: `A E`, `"A", "E"`, `E ×12`, and the blank's names."""

import re
from functools import lru_cache

from lexiconia.etl.extract.number_text import is_number

LONGEST_TILE = 3  # In letters. Validation refuses a longer one.
LONGEST_PLAIN_TILE = 2  # A text of three letters is as likely to be a word, such as Sum.

_PIECE = re.compile(r"""[^\s,;"“”\[\]]+""")
_WRAPPED = re.compile(r"""["“„'\[]{1,2}(\w[\w·]*|[?*])["”“'\]]{1,2}|\[(\w[\w·]*)|(\w[\w·]*)\]""")
# E ×12, E x12 and E (12) all say that the bag holds twelve.
_COUNTED = re.compile(r"([^\s,;×(]+)(?: tiles?)?(?:\s*\(?[×✕]\s?|\s+\(?[x*]|\s*\()(\d+)\)?[\s,;]*")
_BLANK = re.compile(
    r"[?_*]|[(\[]?(blan[kc]\w*|joker\w*|jolly|wild(card)?|comodín|curinga|пуст\w+)( tiles?)?[)\]]?"
)


def pieces(text: str) -> list[str]:
    """What stands between the spaces, commas, quotes and brackets of a text."""
    return _PIECE.findall(text)


def could_be_letters(text: str, *, longest: int = LONGEST_TILE) -> bool:
    """Whether a text holds only pieces that are short enough to be tiles."""
    parts = pieces(text)
    return bool(parts) and not is_number(text) and all(len(part) <= longest for part in parts)


def is_plainly_letters(text: str) -> bool:
    """Whether a text holds only pieces that are too short to be taken for words."""
    return could_be_letters(text, longest=LONGEST_PLAIN_TILE)


def could_be_letters_or_blank(text: str) -> bool:
    """As `could_be_letters`, but the blank passes too, by its name or as an empty text."""
    return could_be_letters(text) or is_blank(text) or not text.strip()


@lru_cache(maxsize=4096)
def is_blank(letter: str) -> bool:
    """Whether this is one of the ways in which people write the blank."""
    return bool(_BLANK.fullmatch(letter.lower()))


def counted_letters(text: str) -> list[tuple[str, str]]:
    """Each letter with its count, if the whole text is such as `E ×12, A ×9`."""
    found, position, text = [], 0, text.strip()
    while match := _COUNTED.match(text, position):
        found.append((match[1], match[2]))
        position = match.end()
    return found if position == len(text) else []


def without_counts(text: str) -> str:
    """The letters alone of a text such as `E ×12, A ×9`; any other text as it is."""
    return " ".join(letter for letter, _ in counted_letters(text)) or text


def unwrapped(piece: str) -> str:
    """A letter without the quotes or brackets around it."""
    wrapped = _WRAPPED.fullmatch(piece)
    return next(filter(None, wrapped.groups())) if wrapped else piece
