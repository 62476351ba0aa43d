"""Bringing together the drafts of each table, game and strategy from the files that hold them.

A table may be in two halves: its scores in one file, and all the rest in a YAML file beside it.
"""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from lexiconia.errors import LONGEST_QUOTED_PATH, quote
from lexiconia.etl.diagnostics import Code, Place, Report
from lexiconia.etl.extract import discovery
from lexiconia.etl.extract.contents import Contents, read_file
from lexiconia.etl.extract.discovery import File
from lexiconia.etl.extract.draft import Draft
from lexiconia.etl.extract.inputs import Input
from lexiconia.etl.frames import Kind
from lexiconia.etl.reference.names import is_known

Key = tuple[Kind, str]


class Gathering:
    """The drafts of each input so far."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._drafts: dict[Key, list[Draft]] = defaultdict(list)
        self._unreadable: set[Key] = set()
        self._has_lost_languages = False  # A file that may hold several could not be read.
        self._seen: set[Path] = set()
        self._read_aside: dict[Path, Contents] = {}

    def read(self, paths: Sequence[Path]) -> None:
        """Read the files at these paths, and then whatever belongs with those named alone."""
        found = {path: discovery.files_at(path, self._report) for path in paths}
        # By absolute path, so that a file that is named twice counts once.
        files = list({f.path.absolute(): f for at_path in found.values() for f in at_path}.values())
        self._seen = {file.path.absolute() for file in files}
        notes = set()
        # Text and Markdown come last, since they may be notes on a table that another file gives.
        for file in sorted(files, key=lambda file: file.may_be_prose):
            contents = read_file(file.path, file.kind, file.name, file.language)
            if not file.may_be_prose or self._is_a_table(file, contents):
                self._take(file, contents)
            else:
                notes.add(file)
                self._report_as_notes(file, contents)
        for path in paths:
            if path.is_dir() and notes.issuperset(found[path]):
                hint = "add a table named by its language tag, such as en.yaml or en.csv"
                message = "this folder holds no tables"
                self._report.error(Code.NO_TABLES, Place(str(path)), message, hint)
        for file in files:
            if file.is_named:
                self._complete(file)
            if file.kind == Kind.STRATEGY and (Kind.TABLE, file.name) not in self._drafts:
                self.take_named(discovery.files_of_tables(file), file.name)

    def take_one(self, file: File | None, contents: Contents) -> None:
        """Add the one table of a file, whatever the file's name and folder, with its other half."""
        self._add(Kind.TABLE, contents)
        if not file or not contents.drafts:
            return
        name, _ = contents.drafts[0]
        for other in discovery.files_beside(file):
            if other.name in (name, file.name) and not other.may_be_prose:
                half = read_file(other.path, Kind.TABLE, name, name)
                has_scores = any(draft.groups for _, draft in half.drafts)
                if has_scores != self._has_scores(name) and other.is_tree != file.is_tree:
                    self._add(Kind.TABLE, half)

    def take_named(self, files: list[File], name: str) -> None:
        """Add all that these files hold for one name."""
        self._take_from(files, {name}, whole_folder=True)

    def inputs(self) -> list[Input]:
        """Each input that could be read, in a fixed order."""
        found = []
        for (kind, name), drafts in sorted(self._drafts.items()):
            drafts.sort(key=lambda draft: not draft.groups)
            if (kind, name) in self._unreadable:
                continue
            if rivals := _rivals(kind, drafts):
                self._report_defined_twice(name, *rivals)
                continue
            lacks_scores = kind == Kind.TABLE and not drafts[0].groups
            # Its scores may be in the file that could not be read, which has its own error.
            if not (lacks_scores and self._has_lost_languages):
                found.append(Input.of(kind, name, drafts))
        return found

    def _take(self, file: File, contents: Contents) -> None:
        self._add(file.kind, contents)
        if not contents.drafts or any(not d.label and d.is_unreadable for _, d in contents.drafts):
            self._unreadable.add((file.kind, file.name))
            self._has_lost_languages |= file.kind == Kind.TABLE and file.language is None

    def _add(self, kind: Kind, contents: Contents) -> None:
        contents.tell(self._report)
        for name, draft in contents.drafts:
            self._drafts[kind, name].append(draft)
            if draft.is_unreadable:
                self._unreadable.add((kind, name))

    def _complete(self, file: File) -> None:
        """Add what belongs with a file that was named alone.

        In a data folder that is all that the next build will find for the same names. Elsewhere it
        is only the missing half of a table.
        """
        names = {
            name
            for (kind, name), drafts in self._drafts.items()
            if kind == file.kind and any(draft.place.file == str(file.path) for draft in drafts)
        }
        if file.kind == Kind.TABLE or file.is_in_data_folder:
            beside = discovery.files_beside(file)
            self._take_from(beside, names, whole_folder=file.is_in_data_folder, stem=file.name)

    def _has_scores(self, name: str) -> bool:
        return any(draft.groups for draft in self._drafts.get((Kind.TABLE, name), ()))

    def _take_from(
        self, files: list[File], names: set[str], *, whole_folder: bool, stem: str = ""
    ) -> None:
        """Take what these files hold for these names: all of it, or only a missing half."""
        for file in files:
            lacks_scores = not all(map(self._has_scores, names))
            if file.path.absolute() in self._seen or (file.may_be_prose and not lacks_scores):
                continue
            is_namesake = file.name in names or file.name == stem
            may_hold_several = file.language is None and (whole_folder or lacks_scores)
            if not is_namesake and not may_hold_several:
                continue
            contents = self._read_once(file)
            wanted = [
                (name, draft)
                for name, draft in contents.drafts
                if name in names
                and draft not in self._drafts.get((file.kind, name), ())
                and (whole_folder or bool(draft.groups) != self._has_scores(name))
            ]
            # A file of the same name that cannot be read may be the missing half.
            is_broken_half = is_namesake and not contents.drafts and not file.may_be_prose
            if wanted or (is_broken_half and (whole_folder or file.is_tree or lacks_scores)):
                self._take(file, Contents(contents.report, wanted))

    def _read_once(self, file: File) -> Contents:
        if file.path not in self._read_aside:
            self._read_aside[file.path] = read_file(file.path, file.kind, file.name, file.language)
        return self._read_aside[file.path]

    def _is_a_table(self, file: File, contents: Contents) -> bool:
        """Whether a file of text or Markdown is taken, and is not notes on the tables beside it."""
        names = _names_with_letters(contents)
        if file.is_named and not file.is_markdown:
            return bool(file.language or names or not contents.drafts)
        if file.kind != Kind.TABLE or any(map(self._has_scores, names | {file.name})):
            return False
        is_for_a_language = is_known(file.name)
        if names and not contents.has_errors:
            is_labelled = any(draft.label for _, draft in contents.drafts)
            return is_for_a_language or is_labelled or file.is_named
        # What is faulty is reported as a table only if nothing else could be that table.
        is_alone = all(other.name != file.name for other in discovery.files_beside(file))
        return is_for_a_language and is_alone and bool(names or file.is_named)

    def _report_as_notes(self, file: File, contents: Contents) -> None:
        if not file.is_markdown:
            discovery.report_skipped(file.path, self._report)
        elif _names_with_letters(contents) and not contents.has_errors:
            message = "this file seems to hold a table, but is taken as notes"
            hint = "to publish it, name it for a language that has no other table"
            self._report.note(Code.SKIPPED_FILE, Place(str(file.path)), message, hint)

    def _report_defined_twice(self, name: str, first: Draft, second: Draft) -> None:
        where = quote(first.place.sheet or first.place.file, LONGEST_QUOTED_PATH)
        message = f"{quote(name)} is also defined in {where}"
        hint = "keep one; a YAML file beside a sheet may hold everything but the scores"
        files = [File(Path(draft.place.file)) for draft in (first, second)]
        trees = [file for file in files if file.is_tree]
        if len(trees) == 1:
            hint = f"keep one, or delete just the scores from {trees[0].path.name}"
        self._report.error(Code.TWO_TABLES, second.place, message, hint, other=first.place)


def _rivals(kind: Kind, drafts: list[Draft]) -> tuple[Draft, Draft] | None:
    """Two drafts that cannot both be part of one input. Those with scores must come first."""
    complete = [draft for draft in drafts if draft.groups or kind != Kind.TABLE]
    if len(complete) > 1:
        return complete[0], complete[1]
    if len(drafts) > 2:  # A table has two halves at most.
        return drafts[-2], drafts[-1]
    return None


def _names_with_letters(contents: Contents) -> set[str]:
    """Prose may be read as words with scores, but hardly as single letters with scores."""
    return {name for name, draft in contents.drafts if any(len(x) == 1 for x in draft.letters)}
