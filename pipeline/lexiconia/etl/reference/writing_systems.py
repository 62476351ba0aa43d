"""Writing systems: which one a letter belongs to, and what it may be mistaken for in another."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache

import regex

from lexiconia.spelling import tags
from lexiconia.spelling.casing import compose

# ISO 15924 codes of scripts in present use. Letters of the others count as one script, Zzzz.
_CODES = """Latn Cyrl Grek Arab Hebr Armn Geor Hang Hira Kana Bopo Hani Deva Beng Guru Gujr Orya
Taml Telu Knda Mlym Sinh Thai Laoo Tibt Mymr Khmr Ethi Cher Cans Mong Syrc Thaa Nkoo Tfng Adlm Olck
Mtei Vaii Yiii Copt Runr Ogam Goth Java Bali Sund Lisu Osge Rohg Cakm""".split()  # noqa: SIM905
# Codes for a mix or a variant of scripts, each mapped to the script that tiles are written in.
_SCRIPT_OF_TILES = {"Kore": "Hang", "Jpan": "Hira", "Hans": "Hani", "Hant": "Hani"}
NO_SCRIPT = "Zyyy"  # The script code of a table that has only punctuation.
# A table counts as in its language's usual script if that script has at least this fraction of the
# letters that the commonest script has. The other letters are then probably look-alikes.
_LEAST_SHARE = 1 / 4
_SHARED = regex.compile(r"[\p{Script=Common}\p{Script=Inherited}]")

# Letters in the same column look alike. A space means that the script has no such letter.
_LOOK_ALIKES = {
    "Latn": "ABCEHIJKMNOPSTXYZ   aceijopsxyv",
    "Cyrl": "АВСЕНІЈКМ ОРЅТХУ ГПФасеіјорѕху ",
    "Grek": "ΑΒ ΕΗΙ ΚΜΝΟΡ ΤΧΥΖΓΠΦα  ι ορ χ ν",
}


@lru_cache(maxsize=8192)
def scripts_of(text: str) -> tuple[str, ...]:
    """The scripts in a text. Punctuation and accents belong to none."""
    found = (_script(character) for character in text if not _SHARED.match(character))
    return tuple(dict.fromkeys(found))


def main_script(tiles: Iterable[str], tag: str) -> str:
    """The script that a table is written in: its language's own if present, else the commonest."""
    tally = Counter(script for tile in tiles for script in scripts_of(tile))
    if len(tally) > 1:
        expected = usual_script(tag)
        if tally[expected] >= _LEAST_SHARE * max(tally.values()):
            return expected
    return tally.most_common(1)[0][0] if tally else NO_SCRIPT


def usual_script(tag: str) -> str:
    """The script that a tag names or, by the Unicode CLDR, implies; empty if unknown."""
    from babel.core import get_global

    language = tags.primary(tag)
    if language == "und":  # For an undetermined language, the CLDR would answer with English.
        return ""
    likely = get_global("likely_subtags").get(language, "").split("_")
    # Of the subtags after the language, that of a script has four letters.
    usual = next((part for part in likely[1:] if len(part) == 4), "")
    script = tags.script(tag) or tags.script_of_region(tag) or usual
    return script if script in _CODES else _SCRIPT_OF_TILES.get(script, "")


def script_name(code: str) -> str:
    """The English name of a script."""
    from babel import Locale

    return str(Locale("en").scripts.get(code, code))


def look_alike(character: str, script: str) -> str | None:
    """The letter of `script` with the same shape, accents included: Latin Ë gives Cyrillic Ё."""
    base, *marks = list(unicodedata.normalize("NFD", character))
    for shapes in _LOOK_ALIKES.values():
        if base in shapes and script in _LOOK_ALIKES:
            twin = compose(_LOOK_ALIKES[script][shapes.index(base)] + "".join(marks))
            return twin if len(twin) == 1 and twin.isalpha() else None
    return None


def _script(character: str) -> str:
    return next((code for code in _CODES if _pattern(code).match(character)), "Zzzz")


@cache
def _pattern(code: str) -> "regex.Pattern[str]":
    return regex.compile(rf"\p{{Script={code}}}")
