"""The encoding of a list or a corpus. A legacy code page is told by the language's letters."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from lexiconia.files.text import unicode_encoding
from lexiconia.files.unpacking import SAMPLE_BYTES, ContentError
from lexiconia.spelling.spelling import Spelling

# Of pages that fit equally well the first is taken, so the commonest come first.
_CODE_PAGES = """
    cp1252 cp1250 iso8859-2 cp1254 cp1257 cp1251 koi8-r cp1253 cp1255 cp1256 cp874
    iso8859-15 mac-roman cp850 cp852 mac-latin2 koi8-u cp866 iso8859-5 mac-cyrillic iso8859-7
    iso8859-3 iso8859-4 iso8859-6 iso8859-14 iso8859-16 cp857 cp737 cp775 cp862
    mac-greek mac-turkish mac-iceland mac-croatian
"""
_EAST_ASIAN_CODE_PAGES = "cp949 cp932 euc-jp gb18030 cp950"
_FIRST_EAST_ASIAN = "\N{IDEOGRAPHIC SPACE}"

_WORD_BEYOND_ASCII = re.compile(rb"[A-Za-z]{0,2}[\x80-\xff][A-Za-z\x80-\xff]{0,40}")
_WORDS_JUDGED = 2_000
_PUNCTUATION = "‘’“”„–—…«»¿¡€\N{NO-BREAK SPACE}"
_COMMON_ACCENTS = "áàâäçéèêëíìîïñóòôöúùûüœ"  # Of loanwords, and of letters without a tile.
_LEAST_LETTERS_FOR_VALUES = 20  # Fewer say nothing about which letters are common.
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_STRAY_CONTROLS, _MOST_CONTROL_SHARE = 8, 0.05  # Random bytes have twice that share.


class _Fit(NamedTuple):
    """How well a code page's reading suits a language. More is better, and first things first."""

    playable: int
    evenly_cased: int
    own_letters: int
    common_accents: int
    cheap_tiles: int
    own_lower_case: int


def encoding_of(
    content: bytes, spelling: Spelling | None, values: Mapping[str, int] | None = None
) -> str:
    """The encoding of a file's bytes. Raises ContentError if they are not text.

    A legacy code page is recognised by the language's letters, so it needs a spelling. The tiles'
    `values` settle what that cannot: capitals in cp1251 are other small letters in koi8-r.
    """
    encoding = unicode_encoding(content)
    start = content[:SAMPLE_BYTES].decode(encoding, "replace")
    if len(_CONTROL.findall(start)) > max(_STRAY_CONTROLS, _MOST_CONTROL_SHARE * len(start)):
        raise ContentError("is not text but binary data; give the words as plain text")
    if encoding != "utf-8-sig" or _is_mostly_utf8(content):
        return encoding
    if spelling is None:
        raise ContentError("is not text in UTF-8 or UTF-16; save it as plain UTF-8 text")
    candidates = _CODE_PAGES.split()
    if max(spelling.characters) >= _FIRST_EAST_ASIAN:
        candidates += _EAST_ASIAN_CODE_PAGES.split()
    found = islice(_WORD_BEYOND_ASCII.finditer(content), _WORDS_JUDGED)
    sample = b" ".join(word[0] for word in found)
    return max(candidates, key=lambda page: _fit(sample, page, spelling, values))


def _is_mostly_utf8(content: bytes) -> bool:
    """Whether at most half of what is not ASCII is damaged. A few bad bytes do not count."""
    damaged = beyond_ascii = 0
    for at in range(0, len(content), SAMPLE_BYTES):
        text = content[at : at + SAMPLE_BYTES].decode("utf-8-sig", "replace")
        damaged += text.count("\N{REPLACEMENT CHARACTER}")
        beyond_ascii += len(text) - len(text.encode("ascii", "ignore"))
    return 2 * damaged <= beyond_ascii


def _fit(sample: bytes, page: str, spelling: Spelling, values: Mapping[str, int] | None) -> _Fit:
    text = sample.decode(page, "replace")
    # Windows has its quotes and dashes where the Mac has common letters: don’t is not donít.
    usual = _COMMON_ACCENTS + _PUNCTUATION if page.startswith("cp125") else _COMMON_ACCENTS
    unplayable = own = common = points = capitals = 0
    for character, times in Counter(text).items():
        if character.isascii():
            continue
        tiles, played = spelling.try_split(character), spelling.fold(character)
        if not tiles and played and character not in _PUNCTUATION:
            unplayable += times
        if not played.isascii() and spelling.characters.issuperset(played):
            own += times
            if character.isupper():
                capitals += times
        if character.lower() in usual:
            common += times
        if tiles and values:
            points += times * sum(values[tile] for tile in tiles)
    if own < _LEAST_LETTERS_FOR_VALUES:
        points = 0
    uneven = sum(not (word.isupper() or word[1:] == word[1:].lower()) for word in text.split())
    return _Fit(
        playable=-unplayable,
        evenly_cased=-uneven,
        own_letters=own,
        common_accents=common,
        cheap_tiles=-points,
        own_lower_case=-capitals,
    )
