"""BCP 47 language tags: their usual spelling, and which other tags a request may stand for."""

import re


def canonical(tag: str) -> str:
    """The conventional case of RFC 5646: `JA-hira` is `ja-Hira`, `pt-br` is `pt-BR`."""
    subtags = tag.lower().split("-")
    for index, subtag in enumerate(subtags[1:], 1):
        if len(subtag) == 1:  # Extensions and private use stay in lower case.
            break
        if len(subtag) == 2:
            subtags[index] = subtag.upper()
        elif len(subtag) == 4 and subtag.isalpha():
            subtags[index] = subtag.title()
    return "-".join(subtags)


def candidates(request: str) -> list[str]:
    """The tag as asked for, then without its region. `pt_BR.UTF-8` gives `pt-BR`, `pt`.

    Scripts and editions are never dropped: they would silently change the letter values.
    """
    tag = canonical(re.sub(r"(?<=\w)\.[\w-]+$", "", request.strip()).replace("_", "-"))
    regionless = re.sub(r"^([a-z]+(?:-[A-Z][a-z]{3})?)-(?:[A-Z]{2}|\d{3})\b", r"\1", tag)
    return list(dict.fromkeys([tag, regionless]))
