"""Recognising a language by its tag or its name: `de`, `German`, `Deutsch`, `German (Austria)`."""

import re
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from lexiconia.etl.reference.alphabets import (
    foreign_names,
    foreign_names_of,
    has_edition,
    own_names,
)
from lexiconia.etl.reference.header_words import plain
from lexiconia.etl.reference.writing_systems import usual_script
from lexiconia.spelling import tags

if TYPE_CHECKING:
    from babel import Locale

_SHORTEST_NAME, _LONGEST_NAME = 4, 60
_LIKENESS_OF_A_SLIP = 0.83  # Two letters of six swapped, as in Frnech.
_QUALIFIED = re.compile(r"(.+?)\s*[(\[](.+)[)\]]")
_NO_LANGUAGES = {"und", "mul", "zxx", "root"}
# Names that are in use, and that the Unicode CLDR does not give as the main one.
_OTHER_NAMES = {
    "bengali": "bn",
    "farsi": "fa",
    "slovene": "sl",
    "bokmal": "nb",
    "nynorsk": "nn",
    "gaelic": "gd",
    "tagalog": "tl",
}
# Tags that people use for one and the same language.
_SAME_AS = {"nb": "no", "tl": "fil"} | tags.REPLACED
_PRIVATE_REGION = re.compile("AA|Q[M-Z]|X[A-Z]|ZZ")  # RFC 5646, 2.2.4


@lru_cache(maxsize=4096)
def language_named(text: str) -> str | None:
    """The tag of the language that this text names, if it does nothing else."""
    text = text.strip()
    if not text or len(text) > _LONGEST_NAME:
        return None
    if tag := _known_tag(text) or _by_name().get(_compared_form(text)):
        return tag
    if not (qualified := _QUALIFIED.fullmatch(text)):
        return None
    name, qualifier = qualified.groups()
    if not (tag := language_named(name)):
        return None
    stated = _known_tag(qualifier)  # English (en-GB)
    if stated and _language(stated) == _language(tag):
        return stated
    subtag = _subtag_named(qualifier)  # Portuguese (Brazil), Serbian (Latin)
    if subtag and subtag not in tag.split("-"):
        return f"{tag}-{subtag}"
    return tag


def nearest_name(text: str) -> str | None:
    """The English name of a language with an edition, if the text is a misspelling of it."""
    if not _SHORTEST_NAME <= len(text) <= _LONGEST_NAME or not text.isalpha():
        return None
    names = (name for tag, name in _english().languages.items() if has_edition(tag))
    return next(iter(get_close_matches(text.title(), list(names), 1, _LIKENESS_OF_A_SLIP)), None)


def is_known(tag: str) -> bool:
    """Whether this is the tag of a real language, and not just well formed as `all` or `map` is."""
    language = tags.primary(tag)
    if not tags.is_well_formed(tag):
        return False
    return language in own_names() or (len(language) == 2 and language in _english().languages)


def same_language(tag: str, other: str) -> bool:
    """Whether two tags differ in no more than region or edition."""
    if _language(tag) != _language(other):
        return False
    scripts = {usual_script(tag), usual_script(other)} - {""}
    return len(scripts) < 2


def english_name(tag: str) -> str:
    """The language's name for a message, or its tag if it has none."""
    from babel.core import get_global

    names, language = _english().languages, tags.primary(tag)
    if language not in names:  # The CLDR has Kurdish under ku, and kmr only as an alias.
        language = get_global("language_aliases").get(language, language)
    return str(names.get(language, tag))


def other_names(tag: str) -> list[str]:
    """Other names of a language, for the page's search. This loads no locale data."""
    in_use = [name for name, named in _OTHER_NAMES.items() if _language(named) == _language(tag)]
    return [own_names().get(tags.primary(tag), ""), *foreign_names_of(tag), *in_use]


@cache
def word_for_and(tag: str) -> str:
    """The language's word for "and" in a list, by the Unicode CLDR; empty if it is not known."""
    from babel import Locale, UnknownLocaleError

    try:
        pattern: str = Locale(tags.primary(tag)).list_patterns["standard"]["end"]
    except (UnknownLocaleError, ValueError):
        return ""
    return pattern.format("", "").strip(" ,")


def region_exists(region: str) -> bool:
    """Whether a region subtag such as BR or 419 is assigned, or is one for private use."""
    return region in _english().territories or bool(_PRIVATE_REGION.fullmatch(region))


def is_script_of(text: str, tag: str) -> bool:
    """Whether the text names the script of this language, or Latin, which any may be written in."""
    return text.strip().title() in (_english().scripts.get(usual_script(tag)), "Latin")


def is_region_of(code: str, tag: str) -> bool:
    """Whether this is the code of a country in which the language is official."""
    from babel.languages import get_official_languages

    if not _is_two_capitals(code):
        return False
    official = get_official_languages({"UK": "GB"}.get(code, code), regional=True, de_facto=True)
    return any(same_language(tag, other.replace("_", "-")) for other in official)


def is_likely_a_country(code: str) -> bool:
    """Whether a tag in capitals is a country's code, and names no language that has an edition."""
    return _is_two_capitals(code) and region_exists(code) and not has_edition(code.lower())


def _is_two_capitals(code: str) -> bool:
    return len(code) == 2 and code.isupper()


def _known_tag(text: str) -> str | None:
    from babel.core import get_global

    tag = tags.from_text(text)
    if is_known(tag):
        return tag
    shorter = get_global("language_aliases").get(tag, "")  # The three-letter codes: deu, ger.
    return shorter if len(tag) == 3 and len(shorter) == 2 else None


def _subtag_named(text: str) -> str | None:
    english = _english()
    for names in (english.scripts, english.territories):
        for subtag, name in names.items():
            if _compared_form(text) in (_compared_form(name), subtag.lower()):
                return str(subtag)
    return {"uk": "GB", "usa": "US"}.get(_compared_form(text))


def _language(tag: str) -> str:
    language = tags.primary(tag)
    return _SAME_AS.get(language, language)


@cache
def _by_name() -> dict[str, str]:
    named = {_compared_form(name): tag for name, tag in foreign_names().items() if name}
    named |= {_compared_form(name): tag for tag, name in own_names().items() if name}
    for tag, name in _english().languages.items():
        if tag not in _NO_LANGUAGES:
            named[_compared_form(name)] = tag.replace("_", "-")
    return named | _OTHER_NAMES


def _compared_form(name: str) -> str:
    return plain(" ".join(name.split()))


@cache
def _english() -> "Locale":
    from babel import Locale

    return Locale("en")
