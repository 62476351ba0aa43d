"""Reading data/words: each language's list, and the YAML file beside it with its edits."""

from collections.abc import Collection
from pathlib import Path, PurePath

from lexiconia.errors import LONGEST_QUOTED_PATH, WordListError, quote
from lexiconia.etl.diagnostics import Allowance, Code, Place, Report
from lexiconia.etl.extract import discovery
from lexiconia.etl.extract.draft import Setting
from lexiconia.etl.extract.file_reader import read_file
from lexiconia.etl.frames import Kind
from lexiconia.etl.words.dictionary import (
    ADD,
    EDITS,
    FOR_OFFENSIVE_WORDS,
    LICENCE_SUFFIX,
    NEVER_SUGGEST,
    REMOVE_WITH_INFLECTIONS,
    REVIEW_SUFFIX,
    UNSUGGESTED,
    Dictionary,
    Edit,
    allowance_key,
)
from lexiconia.files.text import YAML_SUFFIXES
from lexiconia.wordlists.word_files import (
    HUNSPELL_SUFFIX,
    Source,
    find_word_file,
    source_of_file,
)
from lexiconia.wordlists.word_usage import USAGE_SUFFIX


class WordsFolder:
    """The folder data/words. It tracks which files were read, so that it can report the others."""

    def __init__(self, folder: Path, report: Report, encoding: str | None) -> None:
        self._folder, self._report, self._encoding = folder, report, encoding
        self._unread = {path for path in folder.iterdir() if not discovery.is_clutter(path)}
        self._names = {path.name for path in self._unread if path.is_file()}

    def dictionaries(self, tags: Collection[str]) -> list[Dictionary]:
        """The dictionary of each of these languages that has one. Other files are reported."""
        found = list(filter(None, map(self._dictionary, tags)))
        for dictionary in found:
            self._check_meant_as_words(dictionary)
        for path in sorted(self._unread):
            self._report_unread(path, tags)
        return found

    def _dictionary(self, tag: str) -> Dictionary | None:
        listed = find_word_file(tag, [self._folder.parent])
        if listed and not listed.name.startswith(f"{tag}."):  # It is the list of another edition.
            listed = None
        yaml_files = (self._folder / f"{tag}{suffix}" for suffix in YAML_SUFFIXES)
        stated = next(filter(Path.is_file, yaml_files), None)
        if not (main := listed or stated):
            return None
        place = Place(str(main))
        report = self._report.about(allowance_key(tag))
        settings = self._settings(stated, tag) if stated else []
        report.allowances.setdefault(
            allowance_key(tag), Allowance([], [], f"in {self._folder / tag}.yaml")
        )
        encoding = next((row.value for row in settings if row.key == "encoding"), self._encoding)
        edits = tuple(
            self._edit(row, encoding) for row in settings if row.key in EDITS and row.value
        )
        source = {
            row.key.removeprefix("source."): row.value
            for row in settings
            if row.key.startswith("source.")
        }
        hunspell = self._hunspell(tag, edits)
        self._unread -= {self._folder / (tag + end) for end in (REVIEW_SUFFIX, LICENCE_SUFFIX)}
        if not listed:
            has_words = not source and any(edit.key == ADD for edit in edits)
            result = "only the words under 'add'" if has_words else "no dictionary"
            message = f"there is no list beside this file, so {tag} would get {result}"
            hint = f"put the list there as {tag}.txt, or run `lexiconia dictionary {tag}`"
            report.doubt(Code.NO_WORDS, place, message, hint)
            if not has_words:
                return None
        words = self._source(listed, place, encoding) if listed else None
        usage_file = self._folder / f"{tag}{USAGE_SUFFIX}"
        usage = self._source(usage_file, place) if usage_file.exists() else None
        offensive = self._offensive(settings)
        return Dictionary(tag, place, words, edits, hunspell, source, usage, offensive)

    def _offensive(self, settings: list[Setting]) -> str:
        row = next((row for row in settings if row.key == "offensive"), None)
        if row and row.value.lower() not in FOR_OFFENSIVE_WORDS:
            hint = f"write one of {', '.join(FOR_OFFENSIVE_WORDS)}"
            self._report.error(Code.BAD_VALUE, row.text, f"offensive is {quote(row.value)}", hint)
        return row.value.lower() if row else UNSUGGESTED

    def _settings(self, path: Path, tag: str) -> list[Setting]:
        self._unread.discard(path)
        (draft,) = read_file(
            path, Kind.WORDS, allowance_key(tag), None, self._report, self._encoding
        )
        draft.report_to(self._report)
        rows, lines = draft.settings, self._report.sources.get((str(path), ""), [])
        return [row if row.value else row._replace(value=_null_as_word(row, lines)) for row in rows]

    def _edit(self, row: Setting, encoding: str | None) -> Edit:
        text = row.value.strip()
        # No tile has a dot, so an entry with a suffix is no word.
        is_a_file = bool(PurePath(text).suffix) or text in self._names
        file = self._source(self._folder / text, row.place, encoding) if is_a_file else None
        return Edit(row.key, text, row.place, file)

    def _check_meant_as_words(self, dictionary: Dictionary) -> None:
        """Report an entry that probably means a file: `remove: [blocked]` for `blocked.txt`."""
        unused = {path.name.partition(".")[0].lower(): path.name for path in sorted(self._unread)}
        report = self._report.about(allowance_key(dictionary.tag))
        for edit in dictionary.edits:
            if not edit.file and (name := unused.get(edit.text.lower())):
                message = f"{quote(edit.text)} is read as a word, but there is a file {quote(name)}"
                hint = f"for the words in that file, write {quote(name)}"
                report.doubt(Code.DOUBTFUL_EDIT, edit.written, message, hint)

    def _hunspell(self, tag: str, edits: tuple[Edit, ...]) -> Source | None:
        """The packed Hunspell dictionary, if any edit needs it."""
        path = self._folder / f"{tag}{HUNSPELL_SUFFIX}"
        self._unread.discard(path)
        needing = next((x for x in edits if x.key == REMOVE_WITH_INFLECTIONS or x.model), None)
        # `never_suggest` covers inflections if this file exists, but also works without it.
        if path.is_file():
            needing = needing or next((x for x in edits if x.key == NEVER_SUGGEST), None)
        if needing and not path.is_file():
            message = f"inflections come from a Hunspell dictionary, and there is no {path.name}"
            hint = f"import one with `lexiconia dictionary {tag}`, or list each form"
            self._report.error(Code.NO_WORDS, needing.written, message, hint)
            return None
        return self._source(path, needing.place) if needing else None

    def _source(self, path: Path, named_at: Place, encoding: str | None = None) -> Source | None:
        self._unread.discard(path)
        try:
            if not path.is_file():  # A device or a pipe would keep the build waiting.
                raise WordListError(f"there is no file {quote(str(path), LONGEST_QUOTED_PATH)}")
            return source_of_file(path, encoding)
        except WordListError as error:
            hint = f"a file of words is named from the folder {self._folder}"
            if path.name.endswith((HUNSPELL_SUFFIX, USAGE_SUFFIX)):
                hint = "restore it, or run `lexiconia dictionary` again"
            self._report.error(Code.UNREADABLE_FILE, named_at, str(error), hint)
            return None

    def _report_unread(self, path: Path, tags: Collection[str]) -> None:
        name, place = path.name.partition(".")[0], Place(str(path))
        if path.is_dir():
            return
        if name in tags:
            message = f"this file is not part of the dictionary of {name}"
            hint = f"import it with `lexiconia dictionary {name} --from`, or name it under 'add'"
            report = self._report.about(allowance_key(name))
            is_a_second_list = path.name.startswith((f"{name}.txt", f"{name}.yml"))
            say = report.doubt if is_a_second_list else report.note
            say(Code.SKIPPED_FILE, place, message, hint)
        elif not self._report.errors:  # After an error, its table may exist but have been refused.
            message = f"this file is not published, since there is no table {quote(name)}"
            hint = "name it for a table of this project, or under 'add' or 'remove'"
            self._report.note(Code.SKIPPED_FILE, place, message, hint)


def _null_as_word(row: Setting, lines: list[str]) -> str:
    """The text of an empty entry. YAML reads `null` as no value, but here it is a word."""
    written = "".join(lines[row.place.line - 1 : row.place.line])[row.place.column - 1 :]
    return "null" if written.startswith("null") else ""
