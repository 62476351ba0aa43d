"""All that is said of one table, game or strategy, in however many files."""

from dataclasses import dataclass

from lexiconia.etl.diagnostics import Code, Place, Report
from lexiconia.etl.extract.draft import Draft, Group, Setting
from lexiconia.etl.frames import Kind
from lexiconia.etl.keys import Shape, shape_of
from lexiconia.etl.reference.alphabets import known_tiles
from lexiconia.spelling import casing


@dataclass(frozen=True)
class Input:
    """The groups and settings of one table, game or strategy. Draft explains the sets of keys."""

    kind: Kind
    name: str
    place: Place
    files: frozenset[str]
    groups: list[Group]
    settings: list[Setting]
    stated: frozenset[str]
    emptied: frozenset[str]
    sections: dict[str, Place]
    whole: bool  # Whether it was read without an error.

    @classmethod
    def of(cls, kind: Kind, name: str, drafts: list[Draft]) -> "Input":
        """Join the drafts of one input, of which the first has the scores."""
        main = drafts[0]
        settings = [row for draft in drafts for row in draft.settings]
        stated = frozenset(key for draft in drafts for key in draft.stated)
        if "spelling.case" not in stated and _tells_cases_apart(name, main):
            settings.append(Setting.at(main.place, "spelling.case", casing.SIGNIFICANT))
        return cls(
            kind=kind,
            name=name,
            place=main.place,
            files=frozenset(draft.place.file for draft in drafts),
            groups=main.groups,
            settings=settings,
            stated=stated,
            emptied=frozenset(key for draft in drafts for key in draft.emptied),
            sections=main.sections,
            whole=not any(draft.report.errors for draft in drafts),
        )

    @property
    def letters(self) -> list[str]:
        """Every letter that has a score, as it was written."""
        return [letter for group in self.groups for letter in group.letter]

    def under(self, key: str) -> list[Setting]:
        """The settings under one key."""
        return [row for row in self.settings if row.key == key]

    def first(self, key: str) -> Setting | None:
        """The setting under a key that takes one value, if there is one."""
        return next(iter(self.under(key)), None)


def report_what_is_missing(found: Input, report: Report) -> None:
    """Report a table without letters, and each required key that a game or strategy lacks."""
    if found.first("extends") and not found.whole:
        return  # What is missing may be in a parent that could not be read.
    if found.kind != Kind.TABLE:
        shape = shape_of(found.kind)
        # A game's schema requires its keys only of a file that extends nothing.
        _report_missing_keys(found, shape, shape.get("else", shape), "", report)
    elif found.whole and not found.groups:
        hint = "write lines such as '1: [A, E]', or rows such as '1,A E' in a CSV file"
        lack = "counts but no scores" if "counts" in found.stated else "no letters"
        report.error(Code.NO_LETTERS, found.place, f"the table has {lack}", hint)


def _report_missing_keys(
    found: Input, shape: Shape, demands: Shape, section: str, report: Report
) -> None:
    """`shape` describes the keys of the section, and `demands` says which of them it must have."""
    if section not in found.sections or section in found.emptied:
        return
    prefix = f"{section}." if section else ""
    for name in demands.get("required", ()):
        if prefix + name not in found.stated - found.emptied:
            hint = f"add '{name}': {shape['properties'][name]['description']}"
            report.error(Code.MISSING_KEY, found.sections[section], f"'{name}' is missing", hint)
    for name, inner in demands.get("properties", {}).items():
        _report_missing_keys(found, shape["properties"][name], inner, prefix + name, report)


def _tells_cases_apart(tag: str, table: Draft) -> bool:
    """Whether it lists both q and Q, in a language that has both as tiles, as Klingon does."""
    letters = set(table.letters)
    in_both_cases = {x for x in letters if x != x.lower() and x.lower() in letters}
    return bool(in_both_cases) and in_both_cases <= known_tiles(tag)
