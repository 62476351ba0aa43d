"""The one way in which commands change tables.

It reads the tables, changes only the values that differ, and builds the result in a scratch folder
as a check. It returns the new files and writes none, so a command can show the changes first.
"""

import shutil
import tempfile
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from lexiconia.design.editing.table_changes import TableChanges
from lexiconia.design.editing.table_text import table_text
from lexiconia.design.editing.yaml_file import YamlFile, in_brackets
from lexiconia.design.editing.yaml_text import exact_scalar, schema_link
from lexiconia.errors import LexiconiaError
from lexiconia.etl.build import tidied
from lexiconia.etl.diagnostics import Code, Diagnostic, FaultyTablesError, Place, Report, Severity
from lexiconia.etl.extract import discovery, limits
from lexiconia.etl.extract.stage import extract, extract_table
from lexiconia.etl.frames import Extracted, Kind, lookup, tuples
from lexiconia.files.documents import LanguageDocument
from lexiconia.files.text import YAML_SUFFIXES
from lexiconia.scoring.language import Language
from lexiconia.scoring.loading import load
from lexiconia.spelling import tags

Languages = dict[str, LanguageDocument]  # By tag.

EVERY_DOUBT = frozenset(Code)
"""An `allow` that accepts every doubt, for values that we computed or that passed a build."""


@dataclass(frozen=True)
class Edit:
    """The files to write, the languages that they then give, and what the user should be told."""

    files: dict[Path, bytes]
    languages: Languages
    remarks: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Tables:
    extracted: Extracted | None
    languages: Languages
    report: Report


class TableEditor:
    """Edits the tables in the folder `path`. With a `tag`, `path` is the file of that one table."""

    def __init__(self, path: Path, encoding: str | None = None, tag: str | None = None) -> None:
        self._path, self._encoding, self._tag = path, encoding, tag
        self._folder = path.parent if tag else path

    @property
    def languages(self) -> Languages:
        """The languages that the tables build to now. Raises FaultyTablesError."""
        return self._now.languages

    def allowed_by(self, tag: str) -> list[str]:
        """The codes under a table's `allow`."""
        allowance = self._now.report.allowances.get(tag)
        return allowance.codes if allowance else []

    def states_counts(self, tag: str) -> bool:
        """Whether a table has counts of its own, and not only its parent's."""
        return "counts" in self._files_of_keys(tag)

    def own_tag(self, tag: str) -> str:
        """Resolve an alias to its table's tag: `nb` gives `no`. Any other tag is returned as is."""
        owners = (own for own, language in self.languages.items() if tag in language["aliases"])
        return tag if tag in self.languages else next(owners, tag)

    def file_of(self, tag: str) -> Path:
        """The YAML file in which a table is changed. It may not exist yet."""
        if self._tag:
            return self._path
        own = (
            path for path in sorted(self._folder.glob("*.*")) if tags.canonical(path.stem) == tag
        )
        return next(
            (x for x in own if x.suffix.lower() in YAML_SUFFIXES), self._folder / f"{tag}.yaml"
        )

    def change(
        self,
        wanted: Sequence[LanguageDocument],
        report: Report,
        allow: Collection[str],
        parents: Mapping[str, LanguageDocument] | None = None,
    ) -> Edit:
        """The edit after which the tables build to the `wanted` languages.

        A language that has no table yet gets a new one: a table that extends its entry in
        `parents`, or else a complete one. Raises FaultyTablesError if the result has an error, or
        a doubt that is not in `allow`.
        """
        files, remarks = {}, []
        for language in wanted:
            tag = language["tag"]
            path, parent = self.file_of(tag), (parents or {}).get(tag)
            start = schema_link(Kind.TABLE, self._folder)
            if tag in self.languages:
                file, old = YamlFile(path, start), self.languages[tag]
            elif parent:
                file, old = YamlFile(path, f"{start}extends: {exact_scalar(parent['tag'])}"), parent
            else:
                files[path] = (start + table_text(language, {})).encode()
                continue
            elsewhere = {x: y for x, y in self._files_of_keys(tag).items() if y.name != path.name}
            amends_before = repr(file.root.get(file.key("amends")))
            TableChanges(file.root, old, language, elsewhere, self._inherited(tag, file)).apply()
            if file.is_changed:
                files[path] = file.content()
            if repr(file.root.get(file.key("amends"))) != amends_before:
                others = sorted({x.name for x in elsewhere.values()}) or ["the rest of the file"]
                remarks.append(
                    f"{' and '.join(others)} stays as it is; the new values of {tag} stand under "
                    f"`amends` in {path}, and the build applies them"
                )
        edit = self._tried(files, [language["tag"] for language in wanted], report, allow)
        for language in wanted:
            if (
                Language(edit.languages[language["tag"]]).fingerprint
                != Language(language).fingerprint
            ):
                raise LexiconiaError(
                    f"{self.file_of(language['tag'])} has just been edited, or is laid out so "
                    "that it cannot be changed safely; make the change by hand. Nothing was written"
                )
        return replace(edit, remarks=remarks)

    def whole(self, text: str, report: Report) -> Edit:
        """The edit that replaces all of the file with this text. The editor must have a `tag`."""
        assert self._tag
        content = (schema_link(Kind.TABLE, self._folder) + text).encode()
        return self._tried({self._path: content}, [self._tag], report, EVERY_DOUBT)

    @cached_property
    def _now(self) -> _Tables:
        has_files = self._path.is_file() or discovery.files_of_kind(self._path, Kind.TABLE)
        return self._read(self._path, Report()) if has_files else _Tables(None, {}, Report())

    def _read(self, path: Path, report: Report) -> _Tables:
        if self._tag:
            extracted = extract_table(path, self._tag, report, self._encoding)
        else:
            extracted = extract([path], report, self._encoding)
        return _Tables(extracted, tidied(extracted, report).documents_of(Kind.TABLE), report)

    def _files_of_keys(self, tag: str) -> dict[str, Path]:
        """The keys that a table states itself, each with the file in which it stands."""
        if (extracted := self._now.extracted) is None:
            return {}
        settings = tuples(extracted.settings, "name", "key", "place", "inherited")
        places = {
            key: place for name, key, place, inherited in settings if name == tag and not inherited
        }
        if place := lookup(extracted.inputs, "name", "place").get(tag):
            places["scores"] = place
        return {key.partition(".")[0]: Path(place.file) for key, place in places.items()}

    def _inherited(self, tag: str, file: YamlFile) -> list[str]:
        """The tiles of the table that this one extends."""
        if not (parent := tags.from_text(str(file.root.get(file.key("extends"), "")))):
            return []
        if parent != tag and parent in self.languages:
            return self.languages[parent]["alphabet"]
        with suppress(LexiconiaError):
            return list(load(parent).alphabet)
        return []

    def _tried(
        self, files: dict[Path, bytes], changed: list[str], report: Report, allow: Collection[str]
    ) -> Edit:
        """Build a copy of the tables with these files, and add the `allow` lines that they need."""
        trial, languages = Report(doubts_stop=False), {}
        allowed: dict[str, list[Diagnostic]] = {}
        with tempfile.TemporaryDirectory() as scratch:
            copy = self._copy_into(Path(scratch), files)
            with suppress(FaultyTablesError):  # It is raised again below, with the right places.
                languages = self._read(
                    copy / self._path.name if self._tag else copy, trial
                ).languages
            report.sources.update(
                {(self._real(x, copy), sheet): lines for (x, sheet), lines in trial.sources.items()}
            )
            for found in (self._at_its_real_place(x, copy) for x in trial.diagnostics):
                if (
                    found.is_doubt
                    and found.table
                    and found.table in changed
                    and found.code in allow
                ):
                    allowed.setdefault(found.table, []).append(found)
                elif found.is_doubt:
                    report.diagnostics.append(replace(found, severity=Severity.ERROR))
                elif found.is_error or found.table in changed:
                    report.diagnostics.append(found)
            report.raise_on_errors()
            for tag, doubts in allowed.items():
                files[self.file_of(tag)] = _allowing(copy / self.file_of(tag).name, doubts)
        return Edit(files, languages)

    def _copy_into(self, scratch: Path, files: dict[Path, bytes]) -> Path:
        copy = scratch / (self._folder.resolve().name or "tables")
        copy.mkdir()
        for file in discovery.files_of_kind(self._folder, Kind.TABLE):
            is_read = not (self._tag and file.may_be_notes)
            if is_read and file.path.is_file() and file.path.stat().st_size <= limits.FILE_BYTES:
                shutil.copyfile(file.path, copy / file.path.name)
        for path, content in files.items():
            (copy / path.name).write_bytes(content)
        return copy

    def _at_its_real_place(self, found: Diagnostic, copy: Path) -> Diagnostic:
        def moved(place: Place) -> Place:
            return place._replace(file=self._real(place.file, copy))

        return replace(found, place=moved(found.place), other=found.other and moved(found.other))

    def _real(self, file: str, copy: Path) -> str:
        return str(self._folder / Path(file).name) if Path(file).parent == copy else file


def _allowing(table: Path, doubts: list[Diagnostic]) -> bytes:
    """The table's file with these doubts allowed, and with each as a comment."""
    file = YamlFile(table)
    key = file.key("allow")
    earlier = file.root.get(key) or []
    codes = earlier if isinstance(earlier, list) else in_brackets([earlier])
    file.root[key] = codes or in_brackets([])
    file.root[key].extend(sorted({str(doubt.code) for doubt in doubts}))
    if not earlier:
        reasons = "\n".join(dict.fromkeys(doubt.message for doubt in doubts))
        file.root.yaml_set_comment_before_after_key(key, before=f"\n{reasons}")
    return file.content()
