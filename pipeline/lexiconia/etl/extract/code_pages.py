"""Recognising the legacy code page of a table by the letters of its language.

Code pages share their bytes: 0xBF is ż in Polish and ї in Ukrainian. So a file is read in one only
if no other gives letters of the language too.
"""

import re
import unicodedata
from contextlib import suppress

from lexiconia.etl.extract.letter_text import LONGEST_TILE
from lexiconia.etl.reference.alphabets import alphabet_of, known_tiles
from lexiconia.etl.reference.words import Role, means, words_of

_WINDOWS = {f"cp{number}": f"Windows-{number}" for number in (*range(1250, 1259), 874, 932, 949)}
_OTHERS = {f"iso8859-{number}": f"ISO 8859-{number}" for number in (2, 3, 4, 5, 7, 9, 13, 15)} | {
    "koi8-r": "KOI8-R",
    "koi8-u": "KOI8-U",
    "mac-roman": "Mac Roman",
    "cp850": "DOS 850",
    "cp852": "DOS 852",
    "cp866": "DOS 866",
}
_PUNCTUATION = frozenset("\u00a0×·–—‘’“”„«»…°©®€")
_COMMONEST = "cp1252"
_LINES_WITH_A_HEADER = 10  # It may stand below some titles.


def only_reading(content: bytes, language: str) -> tuple[str, str] | None:
    """The text and the name of its code page, if just one reading gives the language's letters."""
    # Excel's plain CSV has Windows line ends, and is in one of Windows' own code pages.
    code_pages = _WINDOWS if b"\r\n" in content else _WINDOWS | _OTHERS
    readings: dict[str, str] = {}
    for codec in dict.fromkeys([_COMMONEST, *code_pages]):  # Of those that agree, the first counts.
        with suppress(UnicodeDecodeError):
            readings.setdefault(content.decode(codec), code_pages[codec])
    own = set("".join(known_tiles(language)))
    # Headers and notes may hold letters of loan words, but a reading without them is likelier.
    with_loans = own.union(*alphabet_of(language).auxiliary)
    in_words = {text: name for text, name in readings.items() if not _has_loose_loans(text, own)}
    fitting = _written_in(own, readings) or _written_in(with_loans, in_words)
    if len(fitting) > 1:
        # Where no tile is beyond ASCII, the readings differ only in headers and notes.
        harmless = [text for text in fitting[:1] if not _has_loose_loans(text, own=set())]
        fitting = harmless or [text for text in fitting if _has_a_known_header(text)]
    if not own or len(fitting) != 1:
        return None
    (text,) = fitting
    return text, readings[text]


def _written_in(letters: set[str], readings: dict[str, str]) -> list[str]:
    """The readings in which all that is not ASCII is these letters, or usual punctuation."""
    allowed = letters | set("".join(letters).upper()) | _PUNCTUATION
    if "ı" in letters:
        allowed.add("İ")
    beyond_ascii = {
        text: {c for c in set(unicodedata.normalize("NFC", text)) if not c.isascii()}
        for text in readings
    }
    fitting = [text for text, found in beyond_ascii.items() if found <= allowed]
    return [text for text in fitting if beyond_ascii[text] - _PUNCTUATION] or fitting


def _has_loose_loans(text: str, own: set[str]) -> bool:
    """Whether a letter that is not the language's own stands outside any word, as a tile would."""
    loose = (word.lower() for word in re.findall(r"[^\W\d_]+", text) if len(word) <= LONGEST_TILE)
    return any(not word.isascii() and not own.issuperset(word) for word in loose)


def _has_a_known_header(text: str) -> bool:
    words = (word for line in text.splitlines()[:_LINES_WITH_A_HEADER] for word in words_of(line))
    return any(
        not word.isascii() and (means(word, Role.SCORE) or means(word, Role.LETTER))
        for word in words
    )
