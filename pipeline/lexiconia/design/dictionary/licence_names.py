"""The licences that a text names, in their short forms. Nothing else is supposed."""

import re

# Of names that start alike, the longer comes first.
_NAMES = {
    "AGPL": r"Affero General Public Licen[sc]e|\bAGPL",
    "LGPL": r"(?:Lesser|Library) (?:GNU )?(?:General )?Public Licen[sc]e|\bLGPL|Lesser GPL",
    "GPL": r"General Public Licen[sc]e|GNU Public Licen[sc]e|\bGPL",
    "MPL": r"Mozilla Public Licen[sc]e|\bMPL",
    "EUPL": r"European Union Public Licen[sc]e|\bEUPL",
    "Apache": r"Apache(?: Software)? Licen[sc]e|\bApache(?=[ -]\d)",
    "CC-BY-NC-SA": r"\bCC[ -]BY[ -]NC[ -]SA|Attribution[ -]Non-?Commercial[ -]Share ?Alike",
    "CC-BY-NC-ND": r"\bCC[ -]BY[ -]NC[ -]ND|Attribution[ -]Non-?Commercial[ -]NoDeriv\w+",
    "CC-BY-NC": r"\bCC[ -]BY[ -]NC|Attribution[ -]Non-?Commercial",
    "CC-BY-ND": r"\bCC[ -]BY[ -]ND|Attribution[ -]NoDeriv\w+",
    "CC-BY-SA": r"\bCC[ -]BY[ -]SA|Attribution[ -]Share ?Alike",
    "CC-BY": r"\bCC[ -]BY|Creative Commons,? Attribution(?![ -](?:Share|No))",
    "CC0": r"\bCC0",
    "BSD": r"\bBSD(?=[ -](?:licen|style|\d))|(?<=licen[sc]e: )BSD",
    "MIT": r"\bMIT(?= licen)|(?<=licen[sc]e: )MIT",
}
_NAME = re.compile(
    "(?:" + "|".join(f"({pattern})" for pattern in _NAMES.values()) + r")(?![a-uw-z])",
    re.IGNORECASE,
)
_VERSION = re.compile(
    r"(?i)[\"”)]?(?: \(\w+\))?(?:,? as published by the Free Software Foundation)?[-,;:( ]*"
    r"(?:either )?(?:version |v\.? ?)?(?P<number>\d(?:\.\d)?)(?!\d|\.\d)"
    r"(?P<clauses>-Clause)?"
    r"(?P<later>\+|-or-later|(?: of the Licen[sc]e)?,? \(?or (?:\(at your option\) )?"
    r"(?:any )?(?:later|newer|higher|above))?"
)
_IDENTIFIER = re.compile(r"SPDX-License-Identifier:[ \t]*([\w.+() -]{2,100})")
_COMMENT_SIGNS = re.compile(r"[\s#*]+")
# A whole licence names others in its terms, so only its title counts.
_TERMS = re.compile(r"(?i)terms and conditions|\b1\. Definitions|Everyone is permitted to copy")
_TITLE_CHARACTERS = 200


def licences_named(text: str) -> list[str]:
    """Each licence that a notice names, with its version where that stands beside the name."""
    if stated := _IDENTIFIER.search(text):
        return [stated[1].strip()]
    prose = _COMMENT_SIGNS.sub(" ", text)
    if terms := _TERMS.search(prose):
        first = _NAME.search(prose)
        prose = prose[: max(terms.start(), first.start() + _TITLE_CHARACTERS if first else 0)]
    named: dict[str, dict[float, str]] = {}  # By version, since 2 and 2.0 are one.
    for found in _NAME.finditer(prose):
        family = list(_NAMES)[(found.lastindex or 1) - 1]
        versions = named.setdefault(family, {})
        if version := _VERSION.match(prose, found.end()):
            later = "+" if version["later"] else ""
            name = f"{family}-{version['number']}{version['clauses'] or ''}{later}"
            versions.setdefault(float(version["number"]), name)
    return [name for family, versions in named.items() for name in versions.values() or [family]]
