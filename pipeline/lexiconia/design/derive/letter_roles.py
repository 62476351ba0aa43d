"""Whether each letter of a new language gets a tile, and whether it is a vowel.

The CLDR says which letters a language has, and the corpus shows which of them are really used.
"""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum, auto

import regex

from lexiconia.design.derive.conventions import APOSTROPHE, KnownLetters, conventions
from lexiconia.design.derive.letter_use import Tally
from lexiconia.etl.reference.alphabets import is_usual_vowel

NUKTA, VIRAMA = 7, 9  # Combining classes of marks that change a consonant and are no letter.

# The share of all letters in the corpus that a letter needs for a tile, in various cases.
_LEAST_SHARE = 1.5e-4  # Below it are mostly the letters of foreign names.
_LEAST_OF_A_TO_Z = 2e-4  # Dutch q is just above it, and has a tile.
_LEAST_UNLISTED = 1e-4  # For a native letter that is not in the CLDR's index letters.
_LEAST_FOR_A_LOAN = 3e-4  # For a letter that the CLDR calls foreign, but that everyday words have.
_LEAST_WITH_A_MARK = 8e-4  # Catalan ç is above it, and the dialectal ḥ of Asturian is not.
_COMMON = 2e-3  # Above this share, foreign words alone cannot explain a letter.
# For a letter that the CLDR has only in digraphs. It is high, since misspellings alone give a
# share of 0.5 % to Guarani's c outside ch.
_OVERRULES_THE_CLDR = 0.02
_CASED_SCRIPTS = ("Latn", "Cyrl", "Grek")
_CARON, _DIAERESIS = "\N{COMBINING CARON}", "\N{COMBINING DIAERESIS}"

_UMLAUTS = ["ä", "ö", "ü"]
# Grave, acute, circumflex, tilde, diaeresis, hook and dot below mostly show stress or tone.
_ACCENTS = frozenset("\u0300\u0301\u0302\u0303\u0308\u0309\u0323")

_INDIC_VOWEL = regex.compile(r"[\p{InSC=Vowel_Independent}\p{InSC=Vowel_Dependent}\p{InSC=Vowel}]")
_INDEPENDENT_VOWEL = regex.compile(r"\p{InSC=Vowel_Independent}")
_KIND_IN_A_NAME = regex.compile(" (LETTER|VOWEL) ")  # As in GUJARATI VOWEL CANDRA E.
# Hangul and kana name their letters by sound.
_VOWEL_NAME = regex.compile(r"(HANGUL|HIRAGANA|KATAKANA|BOPOMOFO) LETTER (SMALL )?[YW]?[AEIOU]+")
_OFTEN_ALONE = 0.3  # A y is a vowel if at least this share of its uses has no vowel beside it.


class LetterRole(Enum):
    """How a letter is played."""

    TILE = auto()
    BLANK_ONLY = auto()
    NONE = auto()  # Not at all, or as the letter without its marks.


def digraphs_of(known: KnownLetters, script: str) -> list[str]:
    """The tiles of several characters that the CLDR suggests, before the corpus is asked."""
    # The characters that can be played even if no further digraph gets a tile.
    playable = set("".join(each for each in known.main if len(each) == 1 or each in known.index))

    def counts_as_a_letter(group: str) -> bool:
        if len(group) == 2 and unicodedata.combining(group[1]):  # It has no code point of its own.
            return group in known.index or unicodedata.combining(group[1]) == NUKTA
        if script not in _CASED_SCRIPTS or any(map(unicodedata.combining, group)):
            return False  # Indic conjuncts are played as their consonants.
        # Dutch ij is not an index letter, so it is played as i and j. Breton ch is not one either,
        # but needs a tile since Breton has no c.
        return group in known.alphabet or not playable.issuperset(group)

    if script == "Hebr":  # Yiddish lists letters with their points.
        return []
    found = [group for group in known.main if len(group) > 1 and counts_as_a_letter(group)]
    if found and script == "Latn":  # Quechua has its aspirates, such as ph, among the loans.
        found += [group for group in known.auxiliary if len(group) > 1 and group.isalpha()]
    return found


def role_of(letter: str, known: KnownLetters, tally: Tally, script: str) -> LetterRole:
    """The role of a letter or digraph of the script."""
    share = tally.share(letter)
    if letter in conventions().obsolete:
        return LetterRole.NONE
    if not known.main:
        is_attested = _is_basic(letter, script) or tally.is_attested(letter)
        return LetterRole.TILE if share >= _LEAST_SHARE and is_attested else LetterRole.NONE
    if script in ("Latn", "Grek") and _is_accented(letter, known, tally):
        return LetterRole.NONE
    if letter in known.main or (_is_sign(letter) and letter in known.auxiliary):
        return _role_of_own(letter, known, tally, script)
    return _role_of_foreign(letter, known, tally, script)


def _role_of_own(letter: str, known: KnownLetters, tally: Tally, script: str) -> LetterRole:
    share = tally.share(letter)
    if len(letter) > 1 or letter == APOSTROPHE:
        is_used = share > 0 if letter in known.index else tally.is_attested(letter)
        return LetterRole.TILE if is_used else LetterRole.NONE
    if letter.isascii():  # The CLDR gives many languages all of a to z.
        return LetterRole.TILE if share >= _LEAST_OF_A_TO_Z else LetterRole.BLANK_ONLY
    if letter in known.index or script == "Cyrl" or _counts_marks(known):
        return LetterRole.TILE if share else LetterRole.BLANK_ONLY
    if script == "Latn":
        if share >= _LEAST_WITH_A_MARK and tally.is_attested(letter):
            return LetterRole.TILE
        return LetterRole.NONE if _marks(letter) else LetterRole.BLANK_ONLY
    if not tally.is_attested(letter):
        return LetterRole.NONE
    return (
        LetterRole.TILE if _is_sign(letter) or share >= _LEAST_UNLISTED else LetterRole.BLANK_ONLY
    )


def _role_of_foreign(letter: str, known: KnownLetters, tally: Tally, script: str) -> LetterRole:
    share = tally.share(letter)
    if share < _LEAST_FOR_A_LOAN or not (_is_basic(letter, script) or tally.is_attested(letter)):
        return LetterRole.NONE
    # Guarani has b, c and d only in mb, ch and nd, so one that stands alone is a misspelling.
    is_half_a_digraph = any(letter in group for group in known.main if len(group) > 1)
    if share >= (_OVERRULES_THE_CLDR if is_half_a_digraph else _COMMON):
        return LetterRole.TILE
    if script != "Latn" and letter in known.auxiliary:
        return LetterRole.TILE
    if len(letter) > 1 or is_half_a_digraph or _marks(letter):
        return LetterRole.NONE
    return LetterRole.BLANK_ONLY


def _is_accented(letter: str, known: KnownLetters, tally: Tally) -> bool:
    """Whether it is a vowel whose mark makes no letter of its own, as in Spanish á."""
    marks = _marks(letter)
    base = unicodedata.normalize("NFD", letter)[0]
    is_vowel = is_usual_vowel(base) or base == "y"
    if not is_vowel or _ACCENTS.isdisjoint(marks) or letter in known.index:
        return False
    if letter in known.main and _counts_marks(known):
        return False
    # A common diaeresis is an umlaut, as in German. A rare one parts two vowels, as in French.
    kin = _UMLAUTS if letter in _UMLAUTS and letter in known.main else [letter]
    return marks != _DIAERESIS or max(map(tally.share, kin)) < _COMMON


def _counts_marks(known: KnownLetters) -> bool:
    """Whether marked letters are letters of their own, as in all the alphabets that have č."""
    return any(_CARON in _marks(letter) for letter in known.main)


def _is_sign(letter: str) -> bool:
    return unicodedata.category(letter[0]).startswith("M")


def _marks(letter: str) -> str:
    return "".join(filter(unicodedata.combining, unicodedata.normalize("NFD", letter)))


def _is_basic(letter: str, script: str) -> bool:
    """Whether it is one of its script's plain letters, as a and ж are, and å and й are not."""
    return letter.isascii() or (script != "Latn" and not unicodedata.decomposition(letter[0]))


def vowels_among(tiles: list[str], tally: Tally) -> list[str]:
    """The vowels. The corpus tells whether y is one, as in Albanian, or not, as in Swahili."""
    certain = list(filter(_is_vowel, tiles))
    doubtful = [tile for tile in tiles if {tile, _base(tile)} & set(conventions().semivowels)]
    # Turkmen has the vowel y and the consonant ý, which often stands beside it.
    for tile in sorted(doubtful, key=lambda tile: -tally.share_apart_from(tile, certain)):
        if tally.share_apart_from(tile, certain) > _OFTEN_ALONE:
            certain.append(tile)
    return [tile for tile in tiles if tile in certain]


def vowel_signs(letters: Iterable[str]) -> dict[str, str]:
    """Map the sign of each Indic vowel among the letters to that vowel, as ा to आ."""
    signs = {}
    for vowel in filter(_INDEPENDENT_VOWEL.fullmatch, letters):
        name, found = _KIND_IN_A_NAME.subn(" VOWEL SIGN ", unicodedata.name(vowel, ""), count=1)
        if found:
            with suppress(KeyError):  # अ has no sign, since a bare consonant implies it.
                signs[unicodedata.lookup(name)] = vowel
    return signs


def _is_vowel(tile: str) -> bool:
    if is_usual_vowel(tile) or tile in conventions().vowels:
        return True
    if len(tile) == 2 and tile[1] == "'":  # Uzbek oʻ.
        return _is_vowel(tile[0])
    return bool(_INDIC_VOWEL.match(tile) or _VOWEL_NAME.fullmatch(unicodedata.name(tile[0], "")))


def _base(tile: str) -> str:
    return unicodedata.normalize("NFD", tile)[0] if len(tile) == 1 else tile
