"""A dictionary or a log of played words, read piece by piece as words with counts."""

import io
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from lexiconia.design.derive.stated_counts import CountReader, count_reader
from lexiconia.design.text_pieces import text_pieces
from lexiconia.errors import ContentError, WordListError, visible
from lexiconia.files.text import declared_encoding
from lexiconia.files.unpacking import SAMPLE_BYTES, Member, unpacked
from lexiconia.scoring.language import Language
from lexiconia.wordlists import word_layouts
from lexiconia.wordlists.columns import LOG_LABELS
from lexiconia.wordlists.hunspell.dictionary import HunspellDictionary
from lexiconia.wordlists.hunspell.expansion import expand
from lexiconia.wordlists.hunspell.opening import Pair, pair_at

_PIECE_CHARACTERS = 2**20
_EXAMPLES_KEPT = 3
_EXAMPLE_CHARACTERS = 60
_EACH_ONCE = "no counts, so each entry counts once"

Counts = dict[str, float]  # By word, as it is written.


@dataclass
class Skipped:
    """How many lines or words were left out for one reason, and the first few."""

    number: int = 0
    examples: list[str] = field(default_factory=list)

    def add(self, texts: list[str]) -> None:
        """Record some more."""
        self.number += len(texts)
        different = dict.fromkeys(
            text[:_EXAMPLE_CHARACTERS] for text in chain(self.examples, texts)
        )
        self.examples = list(different)[:_EXAMPLES_KEPT]


@dataclass
class WordFile:
    """How a file was read. It is complete once all its pieces have been taken."""

    name: str
    entries: int = 0
    states_counts: bool = False
    notes: list[str] = field(default_factory=list)
    skipped: dict[str, Skipped] = field(default_factory=dict)  # By reason.
    # Entries that repeat an earlier one of their piece, and those in lower case.
    repeats: int = 0
    lower_case: int = 0


def read_pieces(
    path: Path, language: Language, encoding: str | None = None
) -> Iterator[tuple[WordFile, Counts]]:
    """The words of a file, which may be packed or a pipe. A word may come in several pieces.

    Each file of a zip is read in its own form.
    """
    try:
        if pair := pair_at(path):
            yield from _read_dictionary(pair, WordFile(visible(str(path))), language)
            return
        with io.BufferedReader(io.FileIO(path), SAMPLE_BYTES) as raw, unpacked(raw) as members:
            file, encoding = None, declared_encoding(path) or encoding
            for member in members:
                file = WordFile(visible(str(path / member.name)))
                yield from ((file, counts) for counts in _read_member(member, file, encoding))
                if not file.entries:
                    raise WordListError(f"{file.name} has no words; give one word a line")
            if file is None:
                raise ContentError("is an empty archive; give a list of words")
    except ContentError as error:
        raise WordListError(f"{path} {error}") from error
    except OSError as error:
        raise WordListError(f"cannot read the words in {path}: {error.strerror}") from error


def _read_dictionary(
    pair: Pair, file: WordFile, language: Language
) -> Iterator[tuple[WordFile, Counts]]:
    # Words that this language cannot spell stay in, since the one compared with it may.
    expansion = expand(HunspellDictionary(pair), language.spelling, keeps_unplayable=True)
    file.notes += [*expansion.remarks, _EACH_ONCE]
    for reason, left_out in expansion.left_out.items():
        file.skipped[reason] = Skipped(left_out.more)
        file.skipped[reason].add(list(left_out.texts))
    for piece in expansion.words.pieces():
        yield file, _added_up([(word, 1) for word in piece.decode().split("\n")], file)
    if not file.entries:
        raise WordListError(f"{file.name} has no word that is fit for a game; check the file")


def _read_member(member: Member, file: WordFile, encoding: str | None) -> Iterator[Counts]:
    pieces = text_pieces(member, encoding, _PIECE_CHARACTERS)
    first = next(pieces, "")
    if reader := _count_reader(first):
        yield from _from_columns(chain([first], pieces), reader, file)
    else:
        yield from _from_list(chain([first], pieces), file)


def _count_reader(start: str) -> CountReader | None:
    """The reader for a file with a column of numbers. Those of Hunspell's lists are flags."""
    if word_layouts.is_just_words(start) or word_layouts.starts_as_hunspell(start):
        return None
    return count_reader(start, is_log=True)


def _from_columns(pieces: Iterator[str], reader: CountReader, file: WordFile) -> Iterator[Counts]:
    for piece in pieces:
        yield _added_up(list(reader.counts(piece)), file)
    words = f"words from column {reader.word_column + 1}"
    if reader.count_column is None:
        file.notes.append(f"{words}, and no counts since no column is headed 'count'")
    else:
        file.states_counts = True
        file.notes.append(f"{words} and counts from column {reader.count_column + 1}")
    if reader.titles:
        file.skipped.setdefault(word_layouts.ABOVE_THE_WORDS, Skipped()).add(sorted(reader.titles))
    if reader.skipped:
        first = reader.first_skipped[:_EXAMPLE_CHARACTERS]
        file.skipped["without a word or a count"] = Skipped(reader.skipped, [first])


def _from_list(pieces: Iterator[str], file: WordFile) -> Iterator[Counts]:
    reader = word_layouts.EntryReader(LOG_LABELS)
    for piece in pieces:
        entries, left_out = reader.read(piece)
        for reason, texts in left_out.items():
            if texts:
                file.skipped.setdefault(reason, Skipped()).add(texts)
        yield _added_up([(entry, 1) for entry in entries], file)
    file.notes += [*reader.notes, _EACH_ONCE]


def _added_up(entries: list[tuple[str, float]], file: WordFile) -> Counts:
    counts: Counts = {}
    for word, count in entries:
        counts[word] = counts.get(word, 0) + count
    file.entries += len(entries)
    file.repeats += len(entries) - len(counts)
    file.lower_case += sum(word.islower() for word, _ in entries)
    return counts
