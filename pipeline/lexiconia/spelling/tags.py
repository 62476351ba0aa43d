"""BCP 47 language tags: their usual spelling, and which other tags a request may stand for."""

import re

# The script subtags of the writing systems that run from right to left.
RIGHT_TO_LEFT = frozenset({"Arab", "Hebr", "Syrc", "Thaa", "Nkoo", "Adlm", "Rohg"})

# RFC 5646, less the reserved 4 to 8 letter languages: `english` is a mistake, not a tag.
_LANGUAGE_TAG = re.compile(
    r"[a-z]{2,3}(-[a-z]{3}){0,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|[0-9]{3}))?"
    r"(-([a-z0-9]{5,8}|[0-9][a-z0-9]{3}))*(-[a-wyz0-9](-[a-z0-9]{2,8})+)*(-x(-[a-z0-9]{1,8})+)?"
)


def is_well_formed(tag: str) -> bool:
    """Whether a tag in its canonical case follows the grammar. `qaa` does; `english` does not."""
    return bool(_LANGUAGE_TAG.fullmatch(tag))


def canonical(tag: str) -> str:
    """The conventional case of RFC 5646: `JA-hira` is `ja-Hira`, `pt-br` is `pt-BR`."""
    subtags = tag.lower().split("-")
    for index, subtag in enumerate(subtags[1:], start=1):
        if len(subtag) == 1:  # Extensions and private use stay in lower case.
            break
        if len(subtag) == 2:  # A region.
            subtags[index] = subtag.upper()
        elif len(subtag) == 4 and subtag.isalpha():  # A script.
            subtags[index] = subtag.title()
    return "-".join(subtags)


def primary(tag: str) -> str:
    """The subtag of the language itself: `pt` of `pt-BR`."""
    return tag.partition("-")[0]


def script(tag: str) -> str | None:
    """The subtag of the script, if the tag has one: `Latn` of `ja-Latn`."""
    match tag.split("-"):
        case [_, second, *_] if len(second) == 4:
            return second
        case _:
            return None


def without_edition(tag: str) -> str:
    """The tag less its private-use part, which names an edition: `en` of `en-x-super`."""
    return tag.partition("-x-")[0]


def candidates(request: str) -> list[str]:
    """The tag as asked for, then without its region. `pt_BR.UTF-8` gives `pt-BR`, `pt`.

    Scripts and editions are never dropped: they would silently change the letter values.
    """
    without_encoding = re.sub(r"(?<=\w)\.[\w-]+$", "", request.strip())
    tag = canonical(without_encoding.replace("_", "-"))
    regionless = re.sub(r"^([a-z]+(?:-[A-Z][a-z]{3})?)-(?:[A-Z]{2}|\d{3})\b", r"\1", tag)
    return list(dict.fromkeys([tag, regionless]))
