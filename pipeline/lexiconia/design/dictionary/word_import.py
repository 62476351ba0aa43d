"""`lexiconia dictionary`: choose the source, make its words, and write the project's files."""

import gzip
import hashlib
import io
import tempfile
import warnings
from bisect import bisect_left
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, groupby
from pathlib import Path
from typing import Any

from lexiconia.design.corpus import Corpus
from lexiconia.design.dictionary.common_words import frequencies_of
from lexiconia.design.dictionary.dictionary_search import Choice, choose
from lexiconia.design.dictionary.import_settings import (
    INSTALLED,
    Limits,
    Options,
    SettingsFile,
    place_of,
)
from lexiconia.design.dictionary.licences import licence_of, notice_of
from lexiconia.design.dictionary.word_review import Review
from lexiconia.design.editing.yaml_text import exact_scalar, schema_link
from lexiconia.errors import LexiconiaError, MissingExtraError, UnknownLanguageError, WordListError
from lexiconia.etl.build import check
from lexiconia.etl.diagnostics import FaultyTablesError, Report
from lexiconia.etl.frames import FOLDER_OF_KIND, Kind
from lexiconia.etl.releases.pins import copies_to_keep
from lexiconia.etl.words.dictionary import LICENCE_SUFFIX, REVIEW_SUFFIX
from lexiconia.files.documents import LanguageDocument
from lexiconia.files.folders import WORDS
from lexiconia.files.outputs import Outputs
from lexiconia.files.project import find_project
from lexiconia.files.text import YAML_SUFFIXES
from lexiconia.files.writing import replace_all
from lexiconia.progress import Progress, silent
from lexiconia.scoring.language import Language
from lexiconia.scoring.loading import load, tag_among
from lexiconia.spelling import casing, tags
from lexiconia.spelling.spelling import Spelling
from lexiconia.wordlists.hunspell.dictionary import HunspellDictionary
from lexiconia.wordlists.hunspell.expansion import Everyday, Expansion, cut_sentence, expand
from lexiconia.wordlists.hunspell.file_pair import Pair, holder_of
from lexiconia.wordlists.sieve import capitals_mark_names
from lexiconia.wordlists.word_budget import Tier, WordBudget
from lexiconia.wordlists.word_files import (
    HUNSPELL_SUFFIX,
    LIST_SUFFIXES,
    Source,
    entries_of,
    source_of_file,
)
from lexiconia.wordlists.word_filter import NAMES, LeftOut, WordFilter, has_capitals_of_a_name
from lexiconia.wordlists.word_usage import USAGE_SUFFIX, Usage

_WORDS_PER_WRITE = 100_000
# Remembers what was written, in case an import is killed before it records that in the settings.
_IMPORTS = Outputs("dictionaries")
_COMPRESSION = 6  # Level 9 takes five times as long, and saves only a few per cent.


@dataclass(frozen=True)
class SpellingTable:
    """The language whose tiles an import spells with, and the project's tag for it."""

    tag: str
    language: Language
    missing_file: Path | None = None  # Where the table belongs, if the project has none yet.

    def extending_text(self, folder: Path) -> str:
        """A table for this folder that takes everything from the shipped one."""
        return f"{schema_link(Kind.TABLE, folder)}extends: {exact_scalar(self.language.tag)}\n"


@dataclass(frozen=True)
class Imported:
    """What an import did."""

    table: SpellingTable
    choice: Choice
    source: dict[str, str]  # As the YAML file records it.
    words: int
    left_out: dict[str, LeftOut]  # By reason.
    notes: list[str]
    usage: Usage
    review: Review
    written: list[Path]  # The list, its settings, the file for review, and any others.


class _SpellChecker:
    """Asks spylls whether a dictionary accepts a word, such as a compound.

    If spylls is missing or cannot read the dictionary, no word is accepted and `fault` says why.
    """

    def __init__(self, pair: Pair) -> None:
        self.fault: str | None = None
        self._pair = pair

    def accepts(self, word: str) -> bool:
        """Whether Hunspell's rules accept the word as it is written."""
        return self._dictionary is not None and bool(self._dictionary.lookup(word))

    @cached_property
    def _dictionary(self) -> Any:
        try:
            from spylls.hunspell import Dictionary
        except ImportError:
            self.fault = str(MissingExtraError("design", "spylls"))
            return None
        with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # It leaves its files open, and has loose patterns.
            Path(scratch, "words.aff").write_bytes(self._pair.aff.content)
            Path(scratch, "words.dic").write_bytes(self._pair.dic.content)
            try:
                return Dictionary.from_files(str(Path(scratch, "words")))
            except Exception as error:  # spylls raises all kinds of errors for a malformed file.
                self.fault = f"spylls cannot read this dictionary ({error!r})"
                return None


def import_words(
    request: str,
    data: Path,
    options: Options,
    progress: Progress = silent,
) -> Imported:
    """Import the words for a tag into `words` of a data folder."""
    table = find_table(request, data, options.encoding)
    folder, tag, spelling = data / WORDS, table.tag, table.language.spelling
    target, packed_copy = folder / f"{tag}.txt.gz", folder / f"{tag}{HUNSPELL_SUFFIX}"
    usage_file, for_review, notice_file = (
        folder / (tag + suffix) for suffix in (USAGE_SUFFIX, REVIEW_SUFFIX, LICENCE_SUFFIX)
    )
    yaml_files = [folder / f"{tag}{suffix}" for suffix in YAML_SUFFIXES]
    settings_path = next(filter(Path.exists, yaml_files), yaml_files[0])
    settings = SettingsFile(settings_path, find_project().root)
    # Repeat the last import, unless the request is for another installed dictionary: with the
    # table en, `dictionary en-GB` must search the machine again.
    if request == tag or settings.source.get("from") != INSTALLED:
        options = options.completed_by(settings)
    choice = choose(request, table.language, options.source)
    was_imported = bool(settings.source) or packed_copy.exists() or _IMPORTS.has_written(target)
    notes = _check_other_lists(target, tag, choice.path, was_imported=was_imported)
    for path in filter(Path.exists, () if options.force else (target, for_review, notice_file)):
        is_ours = path == target or usage_file.exists()
        if not (_IMPORTS.has_written(path) or (is_ours and settings.is_unchanged(path))):
            raise LexiconiaError(
                f"an import writes {path}, and this one is yours or has been edited; put edits to "
                f"the words in {settings_path}, and rename it or pass --force. Nothing was written"
            )

    limits, encoding = options.limits, options.encoding
    corpus = Corpus(request, options.corpus, progress, encoding) if options.corpus else None
    sources = frequencies_of(spelling, corpus, notes)
    everyday = [ways for frequencies in sources for ways in frequencies.everyday()]
    progress("Reading the dictionary", 0, 1)
    if choice.pair:
        grammar = HunspellDictionary(choice.pair)
        content = choice.pair.dic.content + choice.pair.aff.content
        expansion = _expanded(
            grammar, _SpellChecker(choice.pair), spelling, limits, everyday, progress
        )
    else:
        grammar, listed = None, source_of_file(choice.path, encoding)
        content, ways = listed.content, list(chain(*everyday))
        expansion = _read_plain_list(
            listed, spelling, limits.most_tiles, limits.most_words, ways, progress
        )

    progress("Sorting the words", 0, 1)
    review = Review(spelling, sources[0].shares if corpus else ())
    words = _sorted(expansion.words, review)
    if not words:
        raise WordListError(
            f"{choice.path} has no word that is fit for a game and that the tiles of {tag} can "
            "spell; give a dictionary of that language"
        )
    is_listed = partial(_is_among, words)
    review.settle(expansion.suspected, is_listed)
    usage = sources[0].usage(is_listed, review.respelt, grammar) if sources else Usage()
    if corpus and not usage.common:
        raise WordListError(
            f"{corpus} has no word of this dictionary; give text in {tag}, word counts, or a log "
            "of plays in CSV. Nothing was written"
        )
    usage = usage._replace(unsuggested=sorted(chain(*review.doubtful.values())))
    notice = notice_of(choice)
    is_the_same_source = settings.source.get("file") == choice.name
    licence = licence_of(choice) or (f"see {notice_file.name}" if notice else None)
    stated = {
        "file": choice.name,
        "from": place_of(choice, settings),
        "sha256": hashlib.sha256(content).hexdigest(),
        # For the same source, keep the recorded licence: someone may have corrected it by hand.
        "licence": (is_the_same_source and settings.source.get("licence")) or licence,
        "options": options.as_recorded(settings),
        "cut": expansion.cut,
    }
    source = {key: text for key, text in stated.items() if text}
    if (earlier := settings.source.get("licence")) not in (None, source.get("licence")):
        notes.append(f"the licence that was recorded for the earlier source has gone: {earlier}")

    listed_words, review_text = _gzipped(words, progress), review.text().encode()
    contents = {
        target: listed_words,
        settings.path: settings.with_source(source, [listed_words, review_text, notice or b""]),
        for_review: review_text,
        usage_file: usage.packed(),
        packed_copy: choice.pair.packed() if choice.pair else None,
        notice_file: notice,
    }
    if table.missing_file:
        contents[table.missing_file] = table.extending_text(table.missing_file.parent).encode()
    kept = copies_to_keep([target, usage_file], data, tag)
    notes += (f"a release needs the file that was replaced, so it is kept as {x}" for x in kept)
    _IMPORTS.remember([listed_words, review_text, notice or b""])
    replace_all({**kept, **contents})
    return Imported(
        table=table,
        choice=choice,
        source=source,
        words=len(words),
        left_out=expansion.left_out,
        notes=expansion.notes + notes,
        usage=usage,
        review=review,
        written=[path for path, content in contents.items() if content is not None],
    )


def find_table(request: str, data: Path, encoding: str | None = None) -> SpellingTable:
    """The project's table for a tag, or else the shipped one. Raises FaultyTablesError."""
    folder = data / FOLDER_OF_KIND[Kind.TABLE]
    documents = _project_tables(request, folder, encoding)
    if tag := tag_among(request, documents):
        return SpellingTable(tag, Language(documents[tag]))
    try:
        return SpellingTable(request, load(request), folder / f"{request}.yaml")
    except UnknownLanguageError as error:
        raise LexiconiaError(
            f"{request} has no table, neither in {folder} nor among those shipped, so its tiles "
            f"are unknown; write one first with `lexiconia new {request}`"
        ) from error


def _project_tables(
    request: str, folder: Path, encoding: str | None
) -> dict[str, LanguageDocument]:
    files = [path for path in sorted(folder.glob("*")) if not path.name.startswith(".")]
    # The language's own files are tried alone first, so that a fault in another stops nothing.
    if own := [path for path in files if tags.from_text(path.stem) == request]:
        with suppress(FaultyTablesError):
            return check(own, Report(), encoding).documents_of(Kind.TABLE)
    return check([folder], Report(), encoding).documents_of(Kind.TABLE) if files else {}


def _check_other_lists(target: Path, tag: str, source: Path, *, was_imported: bool) -> list[str]:
    """Refuse to overwrite a list placed by hand, or to add a second one beside it.

    If that list is the source of this import, return a note that asks to move it away.
    """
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


def _expanded(
    grammar: HunspellDictionary,
    checker: _SpellChecker,
    spelling: Spelling,
    limits: Limits,
    everyday: list[list[str]],
    progress: Progress,
) -> Expansion:
    expansion = expand(
        grammar,
        spelling,
        most_tiles=limits.most_tiles,
        most_words=limits.most_words,
        everyday=Everyday(everyday, checker.accepts) if everyday else None,
        progress=progress,
    )
    if checker.fault:
        expansion.notes.append(f"everyday compounds and cut forms were not added: {checker.fault}")
    return expansion


def _sorted(budget: WordBudget, review: Review) -> list[bytes]:
    """Pass all words to the review, and return them sorted, as UTF-8 and without repeats."""
    words: list[bytes] = []
    for piece in budget.pieces():
        words += piece.split(b"\n")
        review.add(piece.decode())
    words.sort()
    # Two spellings inside a dictionary may come to the same written word.
    return [word for word, _ in groupby(words)]


def _is_among(words: list[bytes], word: str) -> bool:
    at = bisect_left(words, text := word.encode())
    return at < len(words) and words[at] == text


def _gzipped(words: list[bytes], progress: Progress) -> bytes:
    """The same words give the same bytes, except that a Python built on zlib-ng packs others."""
    content = io.BytesIO()
    with gzip.GzipFile(fileobj=content, mode="wb", compresslevel=_COMPRESSION, mtime=0) as file:
        for start in range(0, len(words), _WORDS_PER_WRITE):
            file.write(b"\n".join(words[start : start + _WORDS_PER_WRITE]) + b"\n")
            progress("Writing the list", start, len(words))
    return content.getvalue()


def _read_plain_list(
    source: Source,
    spelling: Spelling,
    most_tiles: int,
    most_words: int,
    everyday: list[str],
    progress: Progress,
) -> Expansion:
    """The words of a list in any form that a `WordList` reads. Raises WordListError.

    Its maker chose the words, so only names and unplayable ones are dropped. If there are more than
    `most_words`, the `everyday` words are cut last.
    """
    entries, word_filter = entries_of(source, spelling), WordFilter(spelling, most_tiles)
    for reason, texts in entries.dropped.items():
        word_filter.drop(reason, list(texts))
    rules = spelling.rules
    is_name = partial(has_capitals_of_a_name, capitalises_nouns=rules.capitalises_nouns)
    has_names = capitals_mark_names(entries, rules)
    budget, wanted, listed = WordBudget(most_words), set(everyday), set[str]()
    for done, piece in enumerate(entries.pieces, start=1):
        words = list(filter(None, casing.compose(piece).split("\n")))
        if has_names:
            words = word_filter.without(is_name, NAMES, words)
        words = word_filter.playable(words)
        if entries.count > most_words:
            listed.update(wanted.intersection(words))
        for length, alike in groupby(sorted(words, key=len), key=len):
            budget.add(Tier(affixes=0, length=length), list(alike))
        progress("Sifting the words", done, len(entries.pieces))
    budget.settle()
    if budget.first_cut:
        budget.put_first([word for word in dict.fromkeys(everyday) if word in listed])
    return Expansion(budget, word_filter.left_out, entries.notes, cut_sentence(budget))
