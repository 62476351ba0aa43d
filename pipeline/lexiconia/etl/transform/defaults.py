"""A table's spelling rules, with defaults filled in and lower-cased like its tiles."""

from lexiconia.files.artifacts import Document
from lexiconia.spelling import casing
from lexiconia.spelling.spelling import SpellingRules


def case_of(tag: str, document: Document) -> str:
    return str(document.get("spelling", {}).get("case", casing.default_case(tag)))


def spelling_rules(tag: str, document: Document) -> SpellingRules:
    written, case = document.get("spelling", {}), case_of(tag, document)

    def lower(text: str) -> str:
        return casing.lower(text, case)

    return SpellingRules(
        case=case,
        marks=written.get("marks", SpellingRules.marks),
        syllables=written.get("syllables", SpellingRules.syllables),
        nouns=written.get("nouns", SpellingRules.nouns),
        distinct=sorted(map(lower, written.get("distinct", ()))),
        ignore=sorted(map(lower, written.get("ignore", ()))),
        replace={lower(old): lower(new) for old, new in sorted(written.get("replace", {}).items())},
        breaks=sorted(map(lower, written.get("breaks", ()))),
    )
