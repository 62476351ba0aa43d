"""Which tiles of a new alphabet are vowels."""

import unicodedata

import regex

from lexiconia.design.derive.conventions import conventions
from lexiconia.design.derive.tally import Tally
from lexiconia.etl.defaults import is_usual_vowel

_INDIC_VOWEL = regex.compile(r"[\p{InSC=Vowel_Independent}\p{InSC=Vowel_Dependent}\p{InSC=Vowel}]")
# Hangul and kana name their letters by sound.
_VOWEL_NAME = regex.compile(r"(HANGUL|HIRAGANA|KATAKANA|BOPOMOFO) LETTER (SMALL )?[YW]?[AEIOU]+")
_OFTEN_ALONE = 0.3  # A consonant y stands beside a vowel nearly always.


def vowels_among(tiles: list[str], tally: Tally) -> list[str]:
    """The vowels. The corpus tells whether y is one, as in Albanian, or not, as in Swahili."""
    certain = list(filter(_is_vowel, tiles))
    doubtful = [tile for tile in tiles if {tile, _base(tile)} & set(conventions().semivowels)]
    # Turkmen has the vowel y and the consonant ý, which often stands beside it.
    for tile in sorted(doubtful, key=lambda tile: -tally.share_apart_from(tile, certain)):
        if tally.share_apart_from(tile, certain) > _OFTEN_ALONE:
            certain.append(tile)
    return [tile for tile in tiles if tile in certain]


def _is_vowel(tile: str) -> bool:
    if is_usual_vowel(tile) or tile in conventions().vowels:
        return True
    if len(tile) == 2 and tile[1] == "'":  # Uzbek oʻ.
        return _is_vowel(tile[0])
    return bool(_INDIC_VOWEL.match(tile) or _VOWEL_NAME.fullmatch(unicodedata.name(tile[0], "")))


def _base(tile: str) -> str:
    return unicodedata.normalize("NFD", tile)[0] if len(tile) == 1 else tile
