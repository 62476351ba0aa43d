"""Splitting syllables into letters. Unicode's character names hold all that is needed."""

import unicodedata
from collections.abc import Iterable
from functools import cache

_JAMO_POSITIONS = ("HANGUL CHOSEONG ", "HANGUL JUNGSEONG ", "HANGUL JONGSEONG ")
_JAMO_BLOCKS = (range(0x1100, 0x1200), range(0xA960, 0xA980), range(0xD7B0, 0xD800))
_BLOCK_SIZE = 128  # Each Indic script has one aligned block of code points.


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
            sounds = name.removeprefix(position).split("-")
            letters = [_named(f"HANGUL LETTER {sound}") for sound in sounds]
            return "".join(letters) if all(letters) else character
    return character


@cache
def jamo_letters() -> dict[str, str]:
    """Each positional jamo that has free-standing letters, with those letters."""
    letters = {jamo: letters_of_jamo(jamo) for block in _JAMO_BLOCKS for jamo in map(chr, block)}
    return {jamo: free for jamo, free in letters.items() if free != jamo}


def abugida_syllables(tiles: Iterable[str]) -> dict[str, str]:
    """How each consonant tile is written with each vowel: மா is ம் + ஆ, and bare ம is ம் + அ."""
    syllables = {}
    for tile in tiles:
        script, _, sign = unicodedata.name(tile[-1], "").partition(" SIGN ")
        if sign == "VIRAMA" and len(tile) == 2:
            consonant = tile[0]
            syllables[tile] = tile
            syllables[consonant] = tile + _named(f"{script} LETTER A")
            block = ord(consonant) // _BLOCK_SIZE
            for vowel_sign, vowel in _vowel_signs(script, block).items():
                syllables[consonant + vowel_sign] = tile + vowel
    return syllables


@cache
def _vowel_signs(script: str, block: int) -> dict[str, str]:
    """Each vowel sign of a script, with the free-standing vowel of the same sound."""
    signs = {}
    for sign in map(chr, range(block * _BLOCK_SIZE, (block + 1) * _BLOCK_SIZE)):
        _, _, sound = unicodedata.name(sign, "").partition(" VOWEL SIGN ")
        if sound and (vowel := _named(f"{script} LETTER {sound}")):
            signs[sign] = vowel
    return signs


def _named(name: str) -> str:
    """The character that has this Unicode name, or an empty text if none has."""
    try:
        return unicodedata.lookup(name)
    except KeyError:
        return ""
