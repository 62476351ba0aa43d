"""A published language as the parent of a table that is tried against it."""

from collections import defaultdict
from pathlib import Path

from lexiconia.etl.diagnostics import Report
from lexiconia.etl.extract.contents import read_mapping
from lexiconia.etl.extract.discovery import File
from lexiconia.etl.extract.extending.lineage import parent_name
from lexiconia.etl.extract.extending.settings import moved_to
from lexiconia.etl.extract.extending.tables import inherit_table
from lexiconia.etl.extract.inputs import Input
from lexiconia.etl.frames import Kind
from lexiconia.files.documents import LanguageDocument


def builds_on(table: Input, language: LanguageDocument) -> bool:
    """Whether the table's parent is this language, and not another or the shipped one."""
    extends, tag = table.first("extends"), language["tag"]
    if extends is None:
        return True
    # In en.yaml, `extends: en` means the shipped table, here as in a build.
    means_the_shipped = File(Path(table.place.file)).name == tag
    return parent_name(Kind.TABLE, extends) == tag and not means_the_shipped


def inherit_published(table: Input, language: LanguageDocument, report: Report) -> Input:
    """The table, completed from the language.

    One that does not ask to extend it, and has a bag of its own, keeps just its own letters.
    """
    stands_alone = "counts" in table.stated and table.stated.isdisjoint(["extends", "remove"])
    parent = moved_to(table.place, _as_input(language))
    return inherit_table(table, parent, report, own_letters_only=stands_alone)


def _as_input(language: LanguageDocument) -> Input:
    scores: dict[int, list[str]] = defaultdict(list)
    for tile, score in language["letters"].items():
        scores[score].append(tile)
    table = {
        "scores": scores,
        "counts": language["counts"] or {},
        "blanks": language["blanks"],
        "alphabet": language["alphabet"],
        "vowels": language["vowels"],
        "spelling": language["spelling"],
    }
    tag = language["tag"]
    return Input.of(Kind.TABLE, tag, [draft for _, draft in read_mapping(table, tag, tag).drafts])
