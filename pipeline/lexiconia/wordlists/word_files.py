"""Where the entries of a word list come from: a file as people have it, or a program's texts."""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, TYPE_CHECKING

from lexiconia.errors import ArgumentError, ContentError, WordListError, quote, visible
from lexiconia.files.folders import WORDS
from lexiconia.files.text import declared_encoding, decoded_pieces, encoding_of, open_text
from lexiconia.files.unpacking import SAMPLE_BYTES, unpacked
from lexiconia.spelling import tags
from lexiconia.spelling.spelling import Spelling
from lexiconia.wordlists import word_layouts

if TYPE_CHECKING:  # The reader is imported when a file is read, which a server may never do.
    from lexiconia.wordlists.hunspell.opening import Pair

# Debian's Polish list, the largest in common use, has 60 MB and 4.3 million words.
MOST_BYTES = 200_000_000
MOST_ENTRIES = 15_000_000
MOST_LINE_BYTES = 10_000_000

# The files of a language in data/words: its list, its source and edits, and what was imported.
LIST_SUFFIXES = (".txt", ".txt.gz", ".txt.xz", ".txt.bz2", ".txt.zip", ".zip")
HUNSPELL_SUFFIX = ".hunspell.zip"

_PIECE_CHARACTERS = 2**20  # Worked on at a time, so that memory goes only to the words kept.


@dataclass(frozen=True)
class Source:
    """The bytes of a file, or else texts on a line each, which are entries just as they are."""

    origin: str
    content: bytes
    is_file: bool
    encoding: str | None = None  # As it is declared, in case the file is not Unicode.


@dataclass
class Entries:
    """What a source holds. Each of the `pieces` is a text with one entry on each line."""

    pieces: list[str] = field(default_factory=list)
    count: int = 0
    lower_case: int = 0  # How many of them are.
    dropped: dict[str, dict[str, None]] = field(default_factory=dict)  # By reason, each once.
    notes: list[str] = field(default_factory=list)  # On how the file was read.

    def add(self, entries: list[str]) -> None:
        """Take in some more entries."""
        if entries:
            self.pieces.append("\n".join(entries))
            self.count += len(entries)
            self.lower_case += sum(map(str.islower, entries))

    def drop(self, reason: str, texts: list[str]) -> None:
        """Record texts that are not taken as entries."""
        if texts:
            self.dropped.setdefault(reason, {}).update(dict.fromkeys(texts))


def find_word_file(tag: str, data_folders: Sequence[Path]) -> Path | None:
    """The language's list in `words/` of a data folder. `en-x-super` may use that of `en`."""
    candidates = (
        folder / WORDS / f"{name}{suffix}"
        for name in (tag, tags.without_edition(tag))
        for folder in data_folders
        for suffix in LIST_SUFFIXES
    )
    return next(filter(Path.is_file, candidates), None)


def source_of_file(path: Path, encoding: str | None = None) -> Source:
    """Read a file, which may be a pipe. It is not yet unpacked or decoded.

    The two files of a Hunspell dictionary are packed as one, so that the bytes hold all of it.
    `encoding` serves where no YAML file beside it declares one.
    """
    from lexiconia.wordlists.hunspell.opening import pair_at

    origin = visible(str(path))
    try:
        if pair := pair_at(path):
            return Source(origin, pair.packed(compressed=False), is_file=True)
        with path.open("rb") as file:
            content = _read_within_limits(file, origin)
        return Source(origin, content, is_file=True, encoding=declared_encoding(path) or encoding)
    except OSError as error:
        raise WordListError(f"cannot read the word list {origin}: {error.strerror}") from error


def source_of_texts(texts: Iterable[str], origin: str) -> Source:
    """Take each text as one entry, less the white space around it."""
    try:
        entries = list(map(str.strip, islice(texts, MOST_ENTRIES + 1)))
    except TypeError as error:
        raise ArgumentError(
            f"the words are not a collection of texts ({error}); leave out missing values, "
            "or open a file with WordList.read"
        ) from error
    if len(entries) > MOST_ENTRIES:
        raise _too_large(origin, f"{MOST_ENTRIES:,} entries")
    text = "\n".join(entries)
    if text.count("\n") >= len(entries):  # An entry has a line end inside it.
        text = "\n".join(entry.replace("\n", visible("\n")) for entry in entries)
    return Source(visible(origin), text.encode(errors="replace"), is_file=False)


def entries_of(source: Source, spelling: Spelling) -> Entries:
    """Unpack, decode and lay out a source. Raises WordListError."""
    from lexiconia.wordlists.hunspell.opening import pair_in

    entries = Entries()
    if not source.is_file:
        for piece in _pieces(
            io.TextIOWrapper(io.BytesIO(source.content), "utf-8-sig", newline="\n")
        ):
            entries.add(list(filter(None, piece.split("\n"))))
        return entries
    if pair := pair_in(source.content, source.origin):
        return _expanded(pair, spelling)
    try:
        content = _unpack(source)
        encoding = encoding_of(content, source.encoding)
        pieces = _pieces(open_text(io.BytesIO(content), encoding))
        _lay_out(decoded_pieces(pieces, encoding), entries, source.origin)
    except ContentError as error:
        raise WordListError(f"{source.origin} {error}") from error
    return entries


def _expanded(pair: "Pair", spelling: Spelling) -> Entries:
    from lexiconia.wordlists.hunspell.dictionary import HunspellDictionary
    from lexiconia.wordlists.hunspell.expansion import expand

    expansion = expand(HunspellDictionary(pair), spelling)
    entries = Entries(notes=expansion.remarks)
    for piece in expansion.words.pieces():
        entries.add(piece.decode().split("\n"))
    for reason, left_out in expansion.left_out.items():
        entries.drop(reason, list(left_out.texts))
        if left_out.more:
            entries.notes.append(f"{left_out.more:,} more dropped {reason} are not listed")
    return entries


def _lay_out(pieces: Iterable[str], entries: Entries, origin: str) -> None:
    reader = word_layouts.EntryReader()
    for piece in pieces:
        taken, left_out = reader.read(piece)
        entries.add(taken)
        for reason, texts in left_out.items():
            entries.drop(reason, texts)
        if entries.count > MOST_ENTRIES:
            raise _too_large(origin, f"{MOST_ENTRIES:,} entries")
    entries.notes += reader.notes


def _unpack(source: Source) -> bytes:
    with unpacked(io.BufferedReader(io.BytesIO(source.content), SAMPLE_BYTES)) as members:
        first = next(members, None)
        if first is None:
            raise ContentError("is an empty archive; give a list of words")
        if not first.is_packed:
            return source.content
        content = _read_within_limits(first.stream, source.origin)
        if second := next(members, None):
            raise ContentError(
                f"holds several files, such as {quote(first.name)} and {quote(second.name)}; "
                "unpack it, and give those that are lists of words"
            )
        return content


def _read_within_limits(stream: IO[bytes], origin: str) -> bytes:
    """All of a stream, which is given up as soon as it is seen to be too large."""
    content = io.BytesIO()
    lines = open_line = 0
    for block in iter(partial(stream.read, SAMPLE_BYTES), b""):
        content.write(block)
        line_end = b"\n" if b"\n" in block else b"\r"
        lines += block.count(line_end)
        if open_line + len(block.partition(line_end)[0]) > MOST_LINE_BYTES:
            raise _too_large(origin, f"{MOST_LINE_BYTES // 10**6} MB on one line")
        _, has_ended, last_line = block.rpartition(line_end)
        open_line = len(last_line) if has_ended else open_line + len(block)
        if lines > MOST_ENTRIES:
            raise _too_large(origin, f"{MOST_ENTRIES:,} lines")
        if content.tell() > MOST_BYTES:
            raise _too_large(origin, f"{MOST_BYTES // 10**6} MB")
    return content.getvalue()


def _too_large(origin: str, limit: str) -> WordListError:
    return WordListError(
        f"{origin} has more than {limit}, which is the limit for a word list; "
        "check that it is one, with a word on each line, or give a part of it"
    )


def _pieces(text: io.TextIOWrapper) -> Iterator[str]:
    """The text, in pieces of whole lines."""
    while piece := text.read(_PIECE_CHARACTERS):
        yield piece + text.readline()
