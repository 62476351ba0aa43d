"""Finding what each table or game extends: another input, a file beside it, or a shipped one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from lexiconia.errors import quote, suggest
from lexiconia.etl.diagnostics import Code, Place, Report
from lexiconia.etl.extract import discovery
from lexiconia.etl.extract.draft import Draft, Setting
from lexiconia.etl.extract.file_reader import read_mapping
from lexiconia.etl.extract.inheritance import amended, inherit_settings, inherit_table
from lexiconia.etl.extract.inputs import Inputs
from lexiconia.etl.frames import Kind
from lexiconia.files.documents import LanguageDocument
from lexiconia.files.project import SETTINGS_FILE
from lexiconia.spelling import tags

_MOST_ANCESTORS = 50


class _BrokenParentError(Exception):
    """The parent is missing or faulty. The error is already in the report."""


class Parents:
    """Completes inputs from their parents. A parent outside the inputs is read, not published."""

    def __init__(self, inputs: Sequence[Draft], report: Report, encoding: str | None) -> None:
        self._inputs = {(found.kind, found.name): found for found in inputs}
        self._report, self._encoding = report, encoding
        self._read_aside: dict[tuple[Path, Kind, str], Draft | None] = {}

    def completed(self, child: Draft, descendants: tuple[Draft, ...] = ()) -> Draft:
        """The input with all that it inherits. `descendants` is the chain that led here."""
        return amended(self._with_its_parent(child, descendants))

    def _with_its_parent(self, child: Draft, descendants: tuple[Draft, ...]) -> Draft:
        extends = child.first("extends")
        if extends is None:
            self._report_what_needs_a_parent(child)
            return child
        line = (*descendants, child)
        try:
            parent = self._parent(child, extends)
            self._refuse_a_circle(line, parent)
        except _BrokenParentError:
            return replace(child, is_broken=True)
        is_out_of_reach = _is_shipped(parent) and not _is_shipped(child)
        is_read_aside = parent not in self._inputs.values()
        parent = self.completed(parent, line)
        # Validation never sees this parent, so its unread text is checked with the child.
        if is_read_aside:
            own = child.letters
            child = replace(
                child, unread=child.unread + [u for u in parent.unread if u.beside not in own]
            )
        if is_out_of_reach:
            parent = _moved_to(extends.place, parent)
        if child.kind == Kind.TABLE:
            return inherit_table(child, parent)
        return inherit_settings(child, parent, entry=lambda _, item: item)

    def completed_from(self, language: LanguageDocument, table: Draft) -> Draft:
        """Complete a variant, which by default extends this published language.

        A variant that has its own counts and neither `extends` nor `remove` inherits no letters.
        """
        if extends := table.first("extends"):
            # In en.yaml, `extends: en` means the shipped table, here as in a build.
            means_the_shipped = discovery.File(Path(table.place.file)).name == language["tag"]
            if means_the_shipped or _parent_name(Kind.TABLE, extends) != language["tag"]:
                return self.completed(table)
        stands_alone = "counts" in table.stated and table.stated.isdisjoint(["extends", "remove"])
        parent = _moved_to(table.place, _as_draft(language))
        return amended(inherit_table(table, parent, own_letters_only=stands_alone))

    def _parent(self, child: Draft, extends: Setting) -> Draft:
        kind = child.kind
        name = _parent_name(kind, extends)
        parent = None
        # `extends: en` in en.yaml means the table that comes with Lexiconia.
        if name != child.name:
            parent = self._inputs.get((kind, name)) or self._read(_folder_of(child), kind, name)
        parent = parent or self._read(discovery.shipped_folder(kind), kind, name)
        if parent is None:
            self._report_unknown_parent(child, extends)
            raise _BrokenParentError
        return parent

    def _read(self, folder: Path | None, kind: Kind, name: str) -> Draft | None:
        if folder is None:
            return None
        if (folder, kind, name) not in self._read_aside:
            report = Report(sources=self._report.sources, doubts_stop=self._report.doubts_stop)
            inputs = Inputs(report, self._encoding)
            inputs.take(discovery.files_of_kind(folder, kind), {name})
            found = inputs.joined()
            for parent in found:
                parent.report_to(report)
            if report.errors:
                self._report.diagnostics.extend(report.errors)
                raise _BrokenParentError
            self._read_aside[folder, kind, name] = found[0] if found else None
        return self._read_aside[folder, kind, name]

    def _refuse_a_circle(self, line: tuple[Draft, ...], parent: Draft) -> None:
        """Report a chain of `extends` that is circular or too long. Raises _BrokenParentError."""
        identities = [_identity(found) for found in line]
        if _identity(parent) in identities:
            circle = line[identities.index(_identity(parent)) :]
            # Every member of the circle gets here. Starting at the same one gives identical
            # messages, which are shown once.
            first = min(range(len(circle)), key=lambda index: circle[index].name)
            members = [*circle[first:], *circle[:first], circle[first]]
            message = f"this goes in a circle: {' extends '.join(m.name for m in members)}"
            hint = "let one of them stand on its own, without 'extends'"
            self._fail_at(circle[first], Code.CIRCULAR_PARENT, message, hint)
        if len(line) > _MOST_ANCESTORS:
            message = f"this has more than {_MOST_ANCESTORS} ancestors"
            self._fail_at(line[0], Code.OVER_LIMIT, message, "extend an earlier one directly")

    def _fail_at(self, child: Draft, code: Code, message: str, hint: str) -> None:
        if extends := child.first("extends"):
            self._report.error(code, extends.text, message, hint)
        raise _BrokenParentError

    def _report_unknown_parent(self, child: Draft, extends: Setting) -> None:
        kind, name = child.kind, _parent_name(child.kind, extends)
        shipped = {f.name for f in discovery.files_of_kind(discovery.shipped_folder(kind), kind)}
        own = {other for other_kind, other in self._inputs if other_kind == kind} - {child.name}
        known = sorted(shipped | own)
        general = [c.tag for c in tags.candidates(name) if c.tag in known and not c.script]
        meant = general[0] if general else suggest(name, known)
        where = "shipped with Lexiconia" if name == child.name else "here or shipped with Lexiconia"
        message = f"no {kind} {quote(extends.value)} is {where}"
        if not name:
            message = "'extends' names nothing"
        example = "en" if kind == Kind.TABLE else "classic"
        hint = f"did you mean '{meant}'?" if meant else f"name a {kind}, as in 'extends: {example}'"
        self._report.error(Code.UNKNOWN_PARENT, extends.text, message, hint)

    def _report_what_needs_a_parent(self, found: Draft) -> None:
        if removal := found.first("remove"):
            message = "letters are removed, but the table extends no other"
            hint = "add 'extends' with the tag of the table to remove them from"
            self._report.error(Code.MISSING_KEY, removal.place, message, hint)
        elif _replaces_a_shipped_table(found):
            message = (
                f"this takes the place of the shipped {found.name}, "
                "without its spelling rules and its bag"
            )
            hint = f"to keep them, put 'extends: {found.name}' into {found.name}.yaml"
            found.report.note(Code.REPLACES_SHIPPED, found.place, message, hint)


def _parent_name(kind: Kind, extends: Setting) -> str:
    """The name that an `extends` gives, in its usual case."""
    name = extends.value.strip()
    return tags.from_text(name) if kind == Kind.TABLE else name.lower()


def _replaces_a_shipped_table(table: Draft) -> bool:
    """Whether a project's table has only scores, and hides a shipped table of the same name."""
    if not table.groups or not table.stated.isdisjoint(["spelling", "counts"]):
        return False
    has_a_namesake = (discovery.shipped_folder(Kind.TABLE) / f"{table.name}.yaml").exists()
    folder = _folder_of(table)
    above = folder.absolute().parents if folder else ()
    return has_a_namesake and any((root / SETTINGS_FILE).is_file() for root in above)


def _folder_of(found: Draft) -> Path | None:
    """The folder of its file. A table that is given as Python values has none."""
    file = Path(found.place.file)
    return file.parent if file.exists() else None


def _is_shipped(found: Draft) -> bool:
    return Path(found.place.file).parent.resolve() == discovery.shipped_folder(found.kind)


def _identity(found: Draft) -> tuple[Path, str]:
    return Path(found.place.file).resolve(), found.name


def _moved_to(place: Place, parent: Draft) -> Draft:
    """The parent with all its places set to this one, so that messages point to the user's file."""
    groups = [
        group._replace(score_place=place, place=[place] * len(group.letter))
        for group in parent.groups
    ]
    settings = [row._replace(place=place, item_place=place) for row in parent.settings]
    sections = dict.fromkeys(parent.sections, place)
    return replace(parent, groups=groups, settings=settings, sections=sections)


def _as_draft(language: LanguageDocument) -> Draft:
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
    (draft,) = read_mapping(table, language["tag"], language["tag"])
    return draft
