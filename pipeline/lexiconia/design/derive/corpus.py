"""A corpus as batches of words with their counts, read in bounded memory."""

import gzip
import io
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiconia.design.derive.counting import count_words
from lexiconia.design.derive.stated_counts import Layout, layout_of, stated_counts
from lexiconia.errors import LexiconiaError
from lexiconia.progress import Progress, silent
from lexiconia.scoring.words import word_files
from lexiconia.scoring.words.starter_list import word_frequencies
from lexiconia.spelling.spelling import Spelling

_CHUNK_CHARACTERS = 2**22  # Read at a time.
_SAMPLE_BYTES = 2**20  # From which a file's encoding is told.
# A batch ends at either limit, which bounds the memory used.
_BATCH_WORDS = 500_000
_BATCH_CHARACTERS = 8_000_000
_WORDFREQ_WORDS = 100_000
_WORDFREQ_SCALE = 1e8  # Turns its shares into counts of at least 1.


class Batch(NamedTuple):
    """Some words of a corpus, one on each line of a text, and how often each occurs."""

    lines: str
    counts: NDArray[np.float64]
    is_counted: bool = True  # If not, each word stands for itself alone.

    @classmethod
    def of(cls, counts: Mapping[str, float]) -> "Batch":
        """The batch of these words, with these counts."""
        return cls("\n".join(counts), np.fromiter(counts.values(), float, len(counts)))

    @classmethod
    def uncounted(cls, text: str) -> "Batch":
        """The batch of a text's words as they stand, each once."""
        lines = text.replace(" ", "\n").replace("\t", "\n")
        return cls(lines, np.ones(lines.count("\n") + 1), is_counted=False)


class CorpusError(LexiconiaError):
    """A corpus cannot be read, or letter values cannot be judged from it."""


@dataclass(frozen=True)
class Corpus:
    """Running text, word lists or word counts; with no paths, wordfreq's words for the tag."""

    tag: str
    paths: Sequence[Path] = ()
    progress: Progress = silent

    def __str__(self) -> str:
        return ", ".join(path.name for path in self.paths) or "wordfreq"

    def batches(self, spelling: Spelling | None = None) -> Iterator[Batch]:
        """Read the corpus through. A spelling tells which legacy code page a file is in."""
        if not self.paths:
            yield Batch.of(self._from_wordfreq())
            return
        files = [file for path in self.paths for file in _files(path)]
        batch: dict[str, float] = {}
        characters = 0
        for chunk, layout in self._chunks(files, spelling):
            counts = stated_counts(chunk, layout) if layout else count_words(chunk)
            if counts is None:
                yield Batch.uncounted(chunk)
                continue
            for word, count in counts:
                if word in batch:
                    batch[word] += count
                    continue
                batch[word] = count
                characters += len(word)
                if len(batch) > _BATCH_WORDS or characters > _BATCH_CHARACTERS:
                    yield Batch.of(batch)
                    batch, characters = {}, 0
        yield Batch.of(batch)

    def _from_wordfreq(self) -> dict[str, float]:
        if (shares := word_frequencies(self.tag)) is None:
            raise CorpusError(f"wordfreq has no words in {self.tag}; give some text with --corpus")
        return {word: shares[word] * _WORDFREQ_SCALE for word in list(shares)[:_WORDFREQ_WORDS]}

    def _chunks(
        self, files: list[Path], spelling: Spelling | None
    ) -> Iterator[tuple[str, Layout | None]]:
        """The text of the files piece by piece, each with its file's layout if it states counts."""
        sizes = []
        for file in files:
            with _reading(file):
                sizes.append(file.stat().st_size)
        done, total = 0, sum(sizes)
        for file, size in zip(files, sizes, strict=True):
            with (
                _reading(file),
                io.BufferedReader(io.FileIO(file), _SAMPLE_BYTES) as raw,
                _as_text(raw, file, spelling) as text,
            ):
                for number, chunk in enumerate(_whole_words(text)):
                    if number == 0:
                        layout = layout_of(chunk)
                    yield chunk, layout
                    if size:  # A pipe has none, and cannot tell how far it has been read.
                        self.progress("Reading the corpus", done + raw.tell(), total)
            done += size


@contextmanager
def _reading(file: Path) -> Iterator[None]:
    """Turn a failure to read the file into a CorpusError that names it."""
    try:
        yield
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise CorpusError(f"cannot read {file}: {cause}; check the file") from error


def _files(path: Path) -> list[Path]:
    """The file itself, or all files in the folder that are not hidden."""
    if not path.is_dir():
        return [path]

    def is_hidden(file: Path) -> bool:
        return any(part.startswith(".") for part in file.relative_to(path).parts)

    return [file for file in sorted(path.rglob("*")) if file.is_file() and not is_hidden(file)]


def _as_text(
    raw: "io.BufferedReader[Any]", file: Path, spelling: Spelling | None
) -> io.TextIOWrapper:
    stream = raw
    if raw.peek(len(word_files.GZIP_SIGNATURE)).startswith(word_files.GZIP_SIGNATURE):
        stream = io.BufferedReader(gzip.GzipFile(fileobj=raw), _SAMPLE_BYTES)
    sample = stream.peek(_SAMPLE_BYTES)
    encoding = word_files.encoding_of(sample, spelling)
    if encoding is None or "\0" in sample.decode(encoding, "replace"):
        raise CorpusError(f"{file} is not text in UTF-8 or UTF-16; save it as plain UTF-8 text")
    return io.TextIOWrapper(stream, encoding, errors="replace")


def _whole_words(text: io.TextIOWrapper) -> Iterator[str]:
    """Chunks that end at a line's end or, failing that, at a space."""
    rest = ""
    while chunk := text.read(_CHUNK_CHARACTERS):
        is_last = len(chunk) < _CHUNK_CHARACTERS
        cut = len(chunk) if is_last else _last_break(chunk)
        yield rest + chunk[:cut]
        rest = chunk[cut:]
    if rest:
        yield rest


def _last_break(chunk: str) -> int:
    for separator in ("\n", " "):
        if (at := chunk.rfind(separator)) >= 0:
            return at + 1
    return len(chunk)
