"""The inputs of a run: each table, game and strategy, joined from the files that hold it.

A table may be in parts: its scores in one file, and all the rest in a YAML file beside it.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from lexiconia.errors import LONGEST_QUOTED_PATH, quote
from lexiconia.etl.cell_text import pieces
from lexiconia.etl.diagnostics import Code, Place, Report
from lexiconia.etl.extract import discovery
from lexiconia.etl.extract.discovery import File
from lexiconia.etl.extract.draft import Draft, Setting
from lexiconia.etl.extract.file_reader import read_file
from lexiconia.etl.frames import Kind
from lexiconia.etl.reference.alphabets import is_nearly_whole, known_tiles
from lexiconia.etl.reference.language_names import is_known
from lexiconia.spelling import casing


class Inputs:
    """Collects the drafts of each input. `encoding` applies to files that declare none."""

    def __init__(self, report: Report, encoding: str | None) -> None:
        self._report, self._encoding = report, encoding
        self._drafts: dict[tuple[Kind, str], list[Draft]] = defaultdict(list)
        self._files: dict[Path, list[Draft]] = {}  # Each is read once, by its absolute path.

    def read(self, paths: Sequence[Path]) -> None:
        """Read the files at these paths, and the other parts of any table whose file is named."""
        found = {path: discovery.files_at(path, self._report) for path in paths}
        files = list({f.path.absolute(): f for at_path in found.values() for f in at_path}.values())
        skipped = []
        # Other formats come last, since they may be notes on a table that another file gives.
        for file in sorted(files, key=lambda file: file.may_be_notes):
            if not file.may_be_notes or self._is_a_table(file):
                self.add(self._drafts_in(file))
            else:
                skipped.append(file)
        for file in files:
            if file.is_named and file not in skipped:
                self._complete(file)
            if file.kind == Kind.STRATEGY and (Kind.TABLE, file.name) not in self._drafts:
                self.take(discovery.files_of_tables(file), {file.name})
        for file in skipped:
            self._report_skipped(file)
        for path in paths:
            if path.is_dir() and set(skipped).issuperset(found[path]):
                hint = "add a table named by its language tag, such as en.yaml or en.csv"
                self._report.error(
                    Code.NO_TABLES, Place(str(path)), "this folder holds no tables", hint
                )

    def add(self, drafts: Iterable[Draft]) -> None:
        """Add drafts, each once."""
        for draft in drafts:
            if draft not in self._drafts[draft.kind, draft.name]:
                self._drafts[draft.kind, draft.name].append(draft)

    def take(self, files: list[File], names: set[str], *, only_missing: bool = False) -> None:
        """Add the drafts with these names from these files.

        With `only_missing`, a draft with scores is skipped if its table already has scores.
        """
        for file in files:
            lacks_scores = not all(map(self._has_scores, names))
            is_namesake = file.name in names
            may_hold_several = file.language is None and (
                file.is_tree or lacks_scores or not only_missing
            )
            if not (is_namesake or may_hold_several):
                continue
            if file.may_be_notes and not (lacks_scores and self._is_a_table(file)):
                continue
            for draft in self._drafts_in(file):
                # A broken sheet cannot be the missing part of a table that has its scores.
                has_scores = bool(draft.groups) or (draft.is_broken and not file.is_tree)
                is_a_rival = has_scores and self._has_scores(draft.name)
                if draft.name in names and not (only_missing and is_a_rival):
                    self.add([draft])

    def joined(self) -> list[Draft]:
        """One draft for each readable input, sorted by kind and name. The others are reported."""
        is_a_broken_collection = (
            d.is_broken and not d.label and not is_known(d.name)
            for (kind, _), drafts in self._drafts.items()
            for d in drafts
            if kind == Kind.TABLE
        )
        has_lost_languages = any(is_a_broken_collection)
        found = []
        for (kind, name), drafts in sorted(self._drafts.items()):
            main, *others = sorted(drafts, key=lambda draft: not draft.groups)
            rival = next((draft for draft in others if draft.groups or kind != Kind.TABLE), None)
            is_broken = any(draft.is_broken for draft in drafts)
            for other in others:
                main.absorb(other)
            # Its scores may be in the file that could not be read, which has its own error.
            scores_may_be_unreadable = kind == Kind.TABLE and not main.groups and has_lost_languages
            # scores.yaml may be there only to declare the encoding of the languages in scores.csv.
            is_a_declaration = main.stated == {"encoding"} and not (main.groups or is_known(name))
            if rival and not is_broken:
                self._report_defined_twice(main, rival)
            if is_broken or rival or scores_may_be_unreadable or is_a_declaration:
                self._report.diagnostics.extend(main.report.errors)
            else:
                found.append(_with_its_case(main))
        return found

    def _drafts_in(self, file: File) -> list[Draft]:
        path = file.path.absolute()
        if path not in self._files:
            self._files[path] = read_file(
                file.path, file.kind, file.name, file.language, self._report, self._encoding
            )
        return self._files[path]

    def _complete(self, file: File) -> None:
        """Add the other files that belong with a file that the user named.

        In a data folder these are all files for the same tables, as the next build will find them.
        Elsewhere only a table's missing part is added, such as the YAML file beside a sheet.
        """
        if file.kind == Kind.TABLE or file.is_in_data_folder:
            names = {draft.name for draft in self._drafts_in(file)}
            self.take(discovery.files_beside(file), names, only_missing=not file.is_in_data_folder)

    def _has_scores(self, name: str) -> bool:
        return any(draft.groups for draft in self._drafts.get((Kind.TABLE, name), ()))

    def _tables_in(self, file: File) -> list[Draft]:
        """The drafts that give a score to a single letter. Prose only yields words with numbers."""
        drafts = self._drafts_in(file) if file.is_text or file.is_named else []
        return [draft for draft in drafts if any(len(letter) == 1 for letter in draft.letters)]

    def _is_a_table(self, file: File) -> bool:
        """Whether a file that `may_be_notes`, such as en.txt, is to be read as a table."""
        if not file.is_text:
            return file.is_named
        drafts, tables = self._drafts_in(file), self._tables_in(file)
        if file.is_named and not file.is_markdown:
            return bool(file.language or tables or drafts[0].is_broken)
        if file.kind != Kind.TABLE or any(self._has_scores(d.name) for d in drafts):
            return False
        if any(error.code == Code.BAD_NAME for draft in drafts for error in draft.report.errors):
            return True  # It is a table of languages, with one name misspelt.
        if tables:
            return file.is_named or is_known(file.name) or any(draft.label for draft in tables)
        is_alone = all(other.name != file.name for other in discovery.files_beside(file))
        text = " ".join(self._report.sources.get((str(file.path), ""), []))
        letters = [word.lower() for word in pieces(text) if len(word) == 1]
        is_like_a_table = drafts[0].has_header or is_nearly_whole(letters, file.name)
        is_notes = file.is_markdown and not file.is_named and not is_like_a_table
        return is_known(file.name) and is_alone and not is_notes

    def _report_skipped(self, file: File) -> None:
        """Report a file that was not read: as a doubt if it may hold values that no table has."""
        tables = self._tables_in(file)
        name = tables[0].name if tables and tables[0].label else file.first_name
        drafts = self._drafts.get((Kind.TABLE, name), [])
        place, format_name = Place(str(file.path)), discovery.unread_format(file.path)
        if tables:
            is_doubtful = not _scores_of(tables[:1]) <= _scores_of(drafts)
            message = "this file seems to hold a table, but was not read"
            hint = "to publish it, name it for a language that has no other table; or else move it"
        else:
            is_data = format_name in discovery.FORMATS_OF_DATA and file.is_in_data_folder
            is_doubtful = is_data or (is_known(name) and not drafts and not file.is_markdown)
            message = f"this file{f' is {format_name}, and' if format_name else ''} was not read"
            hint = f"if it holds a table, {discovery.SAVE_AS}; or else move it"
        if is_doubtful and (drafts or is_known(name) or file.is_in_data_folder):
            (drafts[0].report if drafts else self._report).doubt(
                Code.SKIPPED_FILE, place, message, hint
            )
        elif not file.is_markdown:
            self._report.warning(Code.SKIPPED_FILE, place, message, hint)

    def _report_defined_twice(self, first: Draft, second: Draft) -> None:
        where = quote(first.place.sheet or first.place.file, LONGEST_QUOTED_PATH)
        message = f"{quote(first.name)} is also defined in {where}"
        hint = "keep one; a YAML file beside a sheet may hold everything but the scores"
        files = [File(Path(draft.place.file)) for draft in (first, second)]
        trees = [file for file in files if file.is_tree]
        if len(trees) == 1:
            hint = f"keep one, or delete just the scores from {trees[0].path.name}"
        self._report.error(Code.TWO_TABLES, second.place, message, hint, first.place)


def _scores_of(drafts: list[Draft]) -> set[tuple[str, str]]:
    groups = (group for draft in drafts for group in draft.groups)
    return {(x.lower(), group.score_text) for group in groups for x in group.letter}


def _with_its_case(table: Draft) -> Draft:
    """Make case significant if the table lists q and Q and the language has both, like Klingon."""
    letters = set(table.letters)
    in_both_cases = {x for x in letters if x != x.lower() and x.lower() in letters}
    has_both = in_both_cases and in_both_cases <= known_tiles(table.name)
    if has_both and "spelling.case" not in table.stated:
        table.settings.append(Setting.at(table.place, "spelling.case", casing.SIGNIFICANT))
    return table
