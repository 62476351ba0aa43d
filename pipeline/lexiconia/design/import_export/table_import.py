"""Bringing someone's file into a project's tables: legacy values, or a translator's workbook."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, cast

from lexiconia.design.corpus import CorpusError
from lexiconia.design.derive.corpus_sources import corpus_for
from lexiconia.design.derive.proposal import Targets, derive, language_name
from lexiconia.design.derive.scores_and_counts import stretched
from lexiconia.design.editing.table_changes import DESCRIPTIONS
from lexiconia.design.editing.table_editor import Edit, Languages, TableEditor
from lexiconia.design.editing.table_values import COUNT, SCORE, Cell, merged, values_of, with_values
from lexiconia.design.import_export.translator_workbook import (
    Returned,
    has_been_shuffled,
    is_cut_from_a_workbook,
    read_returned,
)
from lexiconia.errors import LexiconiaError, MissingExtraError, UnknownLanguageError
from lexiconia.etl.build import tidied
from lexiconia.etl.diagnostics import Code, FaultyTablesError, Report, Severity
from lexiconia.etl.extract.stage import extract, extract_table
from lexiconia.etl.frames import Kind, lookup
from lexiconia.etl.reference.alphabets import alphabet_of
from lexiconia.etl.reference.language_names import is_known
from lexiconia.files.documents import LanguageDocument
from lexiconia.progress import Progress, silent
from lexiconia.scoring.language import Language
from lexiconia.scoring.loading import load
from lexiconia.scoring.notation import BLANK
from lexiconia.spelling import casing, tags


class _Read(NamedTuple):
    languages: Languages
    stated: dict[str, set[str]]  # The keys that the file has for each.
    allowed: list[str]


@dataclass(frozen=True)
class Import:
    """A file to import, and the command's options. `notes` collects messages for the user."""

    file: Path
    report: Report
    corpus: Sequence[Path] = ()
    targets: Targets = field(default_factory=Targets)
    allow: Sequence[str] = ()
    force: bool = False
    encoding: str | None = None
    progress: Progress = silent
    notes: list[str] = field(default_factory=list)
    derived_bags: list[str] = field(default_factory=list)  # The tags whose bag was derived.

    def into(self, editor: TableEditor, tag: str | None) -> tuple[Edit, list[str]]:
        """The edit that imports the file's languages, or only `tag`, and a workbook's remarks."""
        if returned := read_returned(self.file, self.report):
            return self._workbook_into(editor, returned, tag), returned.remarks
        read = self._read(tag, editor)
        # The files beside it were read too, and one of them may be the workbook itself.
        own = [lines for (file, _), lines in self.report.sources.items() if file == str(self.file)]
        if not self.force and is_cut_from_a_workbook(own):
            raise LexiconiaError(
                f"{self.file} comes from an exported workbook, but lacks its hidden record, so it "
                "would undo any change made since the export; ask for the whole workbook as xlsx, "
                "or pass --force to take all its values. Nothing was written"
            )
        if self.corpus and len(read.languages) > 1:
            raise LexiconiaError(
                f"{self.file} has several languages, and a corpus is of one; name it with -l"
            )
        wanted = []
        for name, language in read.languages.items():
            if current := editor.languages.get(editor.own_tag(name)):
                wanted.append(self._as_a_change(language, read.stated[name], current))
            elif not tag and name == tags.from_text(self.file.stem) and not _is_a_language(name):
                raise LexiconiaError(
                    f"{self.file} does not say which language it is for; name it with -l TAG"
                )
            else:
                new = self._as_a_new_table(language, read.stated[name])
                wanted.append(self._with_a_bag(new, is_given=bool(language["counts"])))
        allowed = [*self.allow, *read.allowed]
        # The file's scores passed validation. If one looks odd beside a count that we derived,
        # that is not the author's mistake.
        if self.derived_bags:
            allowed.append(Code.ODD_SCORE)
        return editor.change(wanted, self.report, allowed), []

    def as_a_table(self, tag: str) -> LanguageDocument:
        """The file's language as a table of its own, on the scale of the targets' top score."""
        read = self._read(tag, None)
        language = self._as_a_new_table(read.languages[tag], read.stated[tag])
        return self._with_a_bag(self._stretched(language), is_given=bool(language["counts"]))

    def _read(self, tag: str | None, editor: TableEditor | None) -> _Read:
        """Read the file. As in a build, a doubt is an error unless our own table allows it."""
        reading = Report(sources=self.report.sources, doubts_stop=False)
        if tag:
            extracted = extract_table(self.file, tag, reading, self.encoding, self.allow)
        else:
            extracted = extract([self.file], reading, self.encoding, self.allow)
        languages = {}
        with suppress(FaultyTablesError):  # It is raised again below.
            languages = tidied(extracted, reading).documents_of(Kind.TABLE)
        for found in reading.diagnostics:
            is_allowed = editor and found.code in editor.allowed_by(
                editor.own_tag(found.table or "")
            )
            if found.is_error or (found.is_doubt and not is_allowed):
                self.report.diagnostics.append(replace(found, severity=Severity.ERROR))
            elif found.severity == Severity.WARNING and not is_allowed:
                self.report.diagnostics.append(found)
        self.report.raise_on_errors()
        if not languages:
            raise LexiconiaError(f"{self.file} holds no table; give a file of letters and scores")
        allowed = [code for allowance in reading.allowances.values() for code in allowance.codes]
        return _Read(languages, lookup(extracted.inputs, "name", "stated"), allowed)

    def _as_a_new_table(self, language: LanguageDocument, stated: set[str]) -> LanguageDocument:
        tag = language["tag"]
        language = language.copy()
        language["name"] = language["name"] if "name" in stated else language_name(tag)
        language["sources"] = language["sources"] or [self.file.name]
        shipped = _shipped(tag)
        if shipped and len(language["letters"]) < len(shipped["letters"]) / 2:
            self.notes.append(
                f"{tag} has only the file's {len(language['letters'])} letters; if they correct "
                f"the shipped table, add the line `extends: {tag}` to it"
            )
        states_spelling = any(key.startswith("spelling") for key in stated)
        if (
            shipped
            and not states_spelling
            and shipped["letters"].keys() == language["letters"].keys()
        ):
            # Take the shipped spelling rules, or French could not play é, nor German ß.
            keys = {"spelling", "house_rules", "omits", "alphabet", "vowels"} - stated
            language = _with_keys_of(shipped, keys, language)
            self.notes.append(
                f"{tag} has the tiles of the shipped table, and takes its spelling rules"
            )
        return language

    def _as_a_change(
        self, read: LanguageDocument, stated: set[str], current: LanguageDocument
    ) -> LanguageDocument:
        """The current language, overridden by whatever the file states."""
        language = _with_keys_of(
            read, {DESCRIPTIONS[x] for x in stated if x in DESCRIPTIONS}, current
        )
        rules = {x: y for x, y in read["spelling"].items() if f"spelling.{x}" in stated}
        language["spelling"] = current["spelling"] | rules
        words = {x["word"]: x for x in (*current["examples"], *read["examples"])}
        language["examples"] = list(words.values())
        values = values_of(current) | values_of(read)
        if not (read["blanks"] or "blanks" in stated):
            values[Cell(COUNT, BLANK)] = current["blanks"]
        lacking = self._tiles_to_remove(read, current)
        language = with_values(language, {x: y for x, y in values.items() if x.tile not in lacking})
        return self._with_a_bag(language, is_given=bool(read["counts"]))

    def _tiles_to_remove(self, read: LanguageDocument, current: LanguageDocument) -> list[str]:
        """The tiles that the file lacks, and that the import should therefore remove.

        A file with at most half of the tiles is a correction, and removes none. Removing a letter
        of the language's own alphabet takes --force, since its row was probably lost by accident.
        """
        lacking = [tile for tile in current["alphabet"] if tile not in read["letters"]]
        if len(lacking) >= len(current["alphabet"]) / 2:
            return []
        own = set(alphabet_of(current["tag"]).main).difference(read.get("omits", ()))
        if not self.force and (lost := [tile for tile in lacking if tile in own]):
            faces = " ".join(casing.face(tile, current["spelling"]["case"]) for tile in lost)
            raise LexiconiaError(
                f"{self.file} has most letters of {current['tag']}, but not {faces}; put them "
                "back, or pass --force to remove them from the table. Nothing was written"
            )
        return lacking

    def _with_a_bag(self, language: LanguageDocument, *, is_given: bool) -> LanguageDocument:
        """Derive the counts that the language lacks.

        With --corpus or --bag all counts are derived anew, unless the file has some (`is_given`).
        """
        tag, counts, targets = language["tag"], language["counts"] or {}, self.targets
        is_asked_for = bool(self.corpus or targets.bag_size)
        if is_asked_for and is_given:
            self.notes.append(f"{tag} keeps the file's own counts, so none were derived")
            is_asked_for = False
        if not counts and language["blanks"] and targets.blanks is None:
            targets = replace(targets, blanks=language["blanks"])
        if counts.keys() == language["letters"].keys() and not is_asked_for:
            return language if targets.blanks is None else language | {"blanks": targets.blanks}
        # A new tile has a count of 1 for now, so that the bag keeps about its size.
        is_a_bag = len(counts) > len(language["letters"]) / 2
        whole = dict.fromkeys(language["letters"], 1) | counts if is_a_bag else None
        current = Language(language | {"counts": whole})
        try:
            corpus = corpus_for(tag, self.corpus, current, self.progress, self.encoding)
            derived = (
                derive(corpus, current, replace(targets, top_score=None))
                .keeping_the_scores()
                .document
            )
        except (CorpusError, MissingExtraError) as error:
            if self.corpus or (counts and not is_a_bag):
                raise
            lack = "its new tiles have one each" if counts else "it has no bag"
            command = f"`lexiconia derive -l {tag} --write --keep-scores --corpus FILE`"
            self.notes.append(f"{tag} has its scores, but {lack}: {error}. Then run {command}")
            return language | {"counts": whole}
        if is_a_bag and not is_asked_for:
            return language | {"counts": (derived["counts"] or {}) | counts}
        self.derived_bags.append(tag)
        return derived if is_a_bag else derived | {"counts": (derived["counts"] or {}) | counts}

    def _stretched(self, language: LanguageDocument) -> LanguageDocument:
        top_score, highest = self.targets.top_score, max(language["letters"].values())
        if top_score is None or top_score == highest:
            return language
        if highest <= 1:
            raise LexiconiaError(
                f"no letter of {self.file} is worth more than 1, so it has no scale to stretch; "
                "leave out --top-score"
            )
        scores = {
            Cell(SCORE, tile): stretched(score, highest, top_score) if score else 0
            for tile, score in language["letters"].items()
        }
        how = f"By lexiconia new from {self.file.name}, with --top-score {top_score}"
        return with_values(language, values_of(language) | scores) | {"derived": how}

    def _workbook_into(self, editor: TableEditor, returned: Returned, request: str | None) -> Edit:
        """Apply the translator's own changes, and keep those that were made meanwhile."""
        tag = editor.own_tag(request or returned.tag)
        if tags.primary(tag) != tags.primary(returned.tag):
            raise LexiconiaError(
                f"{self.file} was made from {returned.tag}, not {tag}; leave out -l"
            )
        if not (current := editor.languages.get(tag) or _shipped(tag)):
            raise LexiconiaError(
                f"{self.file} was made from {returned.tag}, and this project has no table {tag}; "
                "import it in the project that it came from"
            )
        values, clashes = merged(returned.base, returned.values, values_of(current))
        if not self.force:
            self._refuse_a_shuffle(returned)
            self._refuse_clashes(clashes, returned, current)
        wanted = with_values(current, values) | {"tag": tag}
        return editor.change([wanted], self.report, self.allow, parents={tag: current})

    def _refuse_a_shuffle(self, returned: Returned) -> None:
        for column in (SCORE, COUNT):
            if has_been_shuffled(returned, column):
                raise LexiconiaError(
                    f"most {column}s in {self.file} have moved, as they do when one column is "
                    "sorted without the others; have it put right, or pass --force if all are "
                    "meant. Nothing was written"
                )

    def _refuse_clashes(
        self, clashes: list[Cell], returned: Returned, current: LanguageDocument
    ) -> None:
        ours = values_of(current)
        for cell in clashes:
            message = (
                f"{cell.named_in(current)} was {returned.base.get(cell, 'not stated')}, and both "
                f"have changed it: this workbook to {returned.values[cell]}, and the table to "
                f"{ours.get(cell, 'nothing')}"
            )
            hint = "make the two agree, or pass --force to take the workbook's"
            self.report.error(Code.CHANGED_TWICE, returned.places[cell], message, hint)
        self.report.raise_on_errors()


def _is_a_language(tag: str) -> bool:
    """Whether a file's name is a tag, as `fr` and the private `qaa` are and `fix` is not."""
    return is_known(tag) or "qaa" <= tags.primary(tag) <= "qtz"


def _shipped(tag: str) -> LanguageDocument | None:
    """The shipped language that answers to the tag."""
    with suppress(UnknownLanguageError):
        return load(tag).document
    return None


def _with_keys_of(
    source: LanguageDocument, keys: set[str], to: LanguageDocument
) -> LanguageDocument:
    return cast(
        LanguageDocument, {**to, **{key: value for key, value in source.items() if key in keys}}
    )
