"""Splitting syllables into letters. Unicode's character names hold all that is needed."""

import unicodedata
from collections.abc import Iterable
from functools import cache

_JAMO_POSITIONS = ("HANGUL CHOSEONG ", "HANGUL JUNGSEONG ", "HANGUL JONGSEONG ")


def jamo_of(character: str) -> str:
    """The positional jamo of a Hangul syllable; any other character as it is."""
    if unicodedata.name(character, "").startswith("HANGUL SYLLABLE"):
        return unicodedata.normalize("NFD", character)
    return character


def letters_of_jamo(character: str) -> str:
    """The free-standing letters of a positional jamo: the final of 닭 gives ㄹㄱ."""
    name = unicodedata.name(character, "")
    for position in _JAMO_POSITIONS:
        if name.startswith(position):
            parts = [_named(f"HANGUL LETTER {part}") for part in name[len(position) :].split("-")]
            return "".join(parts) if all(parts) else character
    return character


def abugida_syllables(tiles: Iterable[str]) -> dict[str, str]:
    """How each consonant tile is written with each vowel: மா is ம் + ஆ, and bare ம is ம் + அ."""
    syllables = {}
    for tile in tiles:
        script, _, sign = unicodedata.name(tile[-1], "").partition(" SIGN ")
        if sign == "VIRAMA" and len(tile) == 2:
            consonant = tile[0]
            syllables[tile] = tile
            syllables[consonant] = tile + _named(f"{script} LETTER A")
            for vowel_sign, vowel in _vowel_signs(script, ord(consonant) & ~0x7F).items():
                syllables[consonant + vowel_sign] = tile + vowel
    return syllables


@cache
def _vowel_signs(script: str, block: int) -> dict[str, str]:
    signs = {}
    for sign in map(chr, range(block, block + 0x80)):
        sound = unicodedata.name(sign, "").partition(" VOWEL SIGN ")[2]
        if sound and (vowel := _named(f"{script} LETTER {sound}")):
            signs[sign] = vowel
    return signs


def _named(name: str) -> str:
    try:
        return unicodedata.lookup(name)
    except KeyError:
        return ""
