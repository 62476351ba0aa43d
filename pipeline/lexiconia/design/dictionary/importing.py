"""An import from start to end: choose the source, make its words, and write the project's files."""

import gzip
import hashlib
import io
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from lexiconia.design.dictionary.choosing import Choice, choose
from lexiconia.design.dictionary.licences import licence_of
from lexiconia.design.dictionary.plain_lists import read_plain_list
from lexiconia.design.dictionary.settings_file import SettingsFile
from lexiconia.design.dictionary.spelling_table import SpellingTable, find_table
from lexiconia.errors import LexiconiaError, WordListError
from lexiconia.files.folders import WORDS
from lexiconia.files.text import YAML_SUFFIXES
from lexiconia.files.writing import replacing
from lexiconia.progress import Progress, silent
from lexiconia.spelling.spelling import Spelling
from lexiconia.wordlists.hunspell.dictionary import HunspellDictionary
from lexiconia.wordlists.hunspell.expansion import Expansion, expand
from lexiconia.wordlists.hunspell.opening import holder_of
from lexiconia.wordlists.word_budget import WordBudget
from lexiconia.wordlists.word_files import (
    HUNSPELL_SUFFIX,
    LIST_SUFFIXES,
    source_of_file,
)
from lexiconia.wordlists.word_filter import LeftOut, WordFilter

_REVIEWED_LENGTHS = (2, 3)  # In tiles.
_MOST_CHARACTERS_PER_TILE = 4  # With marks, and with letters that the spelling ignores.
_WORDS_PER_WRITE = 100_000
_COMPRESSION = 6  # The highest level takes five times as long, to save a few hundredths.


@dataclass(frozen=True)
class Limits:
    """The options that decide which words are kept."""

    most_tiles: int
    most_words: int

    def __str__(self) -> str:
        return f"--max-tiles {self.most_tiles} --max-words {self.most_words}"


@dataclass(frozen=True)
class Imported:
    """What an import did."""

    table: SpellingTable
    choice: Choice
    source: dict[str, str]  # As the YAML file records it.
    words: int
    left_out: dict[str, LeftOut]  # By reason.
    notes: list[str]
    short_words: dict[int, list[str]]  # By their number of tiles.
    written: list[Path]  # The list, its settings, and any others.


def import_words(
    request: str,
    data: Path,
    given: Path | None,
    limits: Limits,
    progress: Progress = silent,
    encoding: str | None = None,
) -> Imported:
    """Import the words for a tag into `words` of a data folder, from `given` or the machine."""
    table = find_table(request, data, encoding)
    folder, tag, spelling = data / WORDS, table.tag, table.language.spelling
    target, packed_copy = folder / f"{tag}.txt.gz", folder / f"{tag}{HUNSPELL_SUFFIX}"
    yaml_files = [folder / f"{tag}{suffix}" for suffix in YAML_SUFFIXES]
    settings = SettingsFile(next(filter(Path.exists, yaml_files), yaml_files[0]))
    choice = choose(request, table.language, given)
    was_imported = settings.has_source or packed_copy.exists()
    notes = _check_other_lists(target, tag, choice.path, was_imported=was_imported)

    expansion, checksum = _read(choice, table, limits, progress, encoding)
    progress("Sorting the words", 0, 1)
    words, short_words = _sorted(expansion.words, spelling)
    if not words:
        raise WordListError(
            f"{choice.path} has no word that is fit for a game and that the tiles of {tag} can "
            "spell; give a dictionary of that language"
        )
    stated = {
        "file": choice.name,
        "sha256": checksum,
        "licence": licence_of(choice),
        "options": str(limits),
        "cut": expansion.cut,
    }
    source = {key: text for key, text in stated.items() if text}

    contents = {target: _gzipped(words, progress), settings.path: settings.with_source(source)}
    if choice.pair:
        contents[packed_copy] = choice.pair.packed()
    if table.missing_file:
        contents[table.missing_file] = table.extending_text(table.missing_file.parent).encode()
    with ExitStack() as drafts:  # No file is replaced until all have been written.
        for path, content in contents.items():
            drafts.enter_context(replacing(path)).write_bytes(content)
    if not choice.pair:
        packed_copy.unlink(missing_ok=True)
    return Imported(
        table=table,
        choice=choice,
        source=source,
        words=len(words),
        left_out=expansion.left_out,
        notes=expansion.notes + notes,
        short_words=short_words,
        written=list(contents),
    )


def _check_other_lists(target: Path, tag: str, source: Path, *, was_imported: bool) -> list[str]:
    """Refuse to overwrite a list placed by hand, or to add a second; or note that one stays."""
    notes = []
    for path in filter(Path.exists, (target.with_name(tag + suffix) for suffix in LIST_SUFFIXES)):
        if path == target and was_imported:
            continue
        if path == target or path.resolve() != (holder_of(source) or source).resolve():
            raise LexiconiaError(
                f"{path} is a list of {tag} that was not imported, and a language has one list; "
                f"move it out of {path.parent}, or rename it and name it under `add` in "
                f"{tag}.yaml. Nothing was written"
            )
        notes.append(f"move {path} out of its folder before you build, since {tag} has one list")
    return notes


def _read(
    choice: Choice, table: SpellingTable, limits: Limits, progress: Progress, encoding: str | None
) -> tuple[Expansion, str]:
    """The words of a source, and its checksum."""
    progress("Reading the dictionary", 0, 1)
    if choice.pair is None:
        source = source_of_file(choice.path, encoding)
        word_filter = WordFilter(table.language.spelling, limits.most_tiles)
        words = read_plain_list(source, table.language, word_filter, limits.most_words, progress)
        return words, hashlib.sha256(source.content).hexdigest()
    expansion = expand(
        HunspellDictionary(choice.pair),
        table.language.spelling,
        most_tiles=limits.most_tiles,
        most_words=limits.most_words,
        progress=progress,
    )
    return expansion, hashlib.sha256(choice.pair.dic.content + choice.pair.aff.content).hexdigest()


def _sorted(budget: WordBudget, spelling: Spelling) -> tuple[list[bytes], dict[int, list[str]]]:
    """All the words in UTF-8, which sorts as its text does, and those that are for review."""
    words: list[bytes] = []
    short: dict[int, set[str]] = {length: set() for length in _REVIEWED_LENGTHS}
    longest = _MOST_CHARACTERS_PER_TILE * max(_REVIEWED_LENGTHS)
    for piece in budget.pieces():
        words += piece.split(b"\n")
        candidates = [word for word in piece.decode().split("\n") if len(word) <= longest]
        for word, packed in zip(candidates, WordFilter(spelling).packed(candidates), strict=True):
            if len(packed) in short:
                short[len(packed)].add(word)
    words.sort()
    # Two spellings inside a dictionary may come to the same written word.
    words = [word for word, _ in groupby(words)]
    return words, {length: sorted(found) for length, found in short.items()}


def _gzipped(words: list[bytes], progress: Progress) -> bytes:
    content = io.BytesIO()
    with gzip.GzipFile(fileobj=content, mode="wb", compresslevel=_COMPRESSION, mtime=0) as file:
        for start in range(0, len(words), _WORDS_PER_WRITE):
            file.write(b"\n".join(words[start : start + _WORDS_PER_WRITE]) + b"\n")
            progress("Writing the list", start, len(words))
    return content.getvalue()
