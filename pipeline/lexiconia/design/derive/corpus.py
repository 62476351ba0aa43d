"""A corpus as batches of words with their counts, read in bounded memory."""

import gzip
import io
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiconia.design.derive.counting import count_words
from lexiconia.errors import LexiconiaError
from lexiconia.progress import Progress, silent
from lexiconia.scoring.words import word_files
from lexiconia.scoring.words.starter_list import word_frequencies
from lexiconia.spelling.spelling import Spelling

_CHUNK = 1 << 22
_SAMPLE = 1 << 20
_BATCH_WORDS = 500_000
_BATCH_CHARACTERS = 8_000_000
_WORDFREQ_WORDS = 100_000
_WORDFREQ_SCALE = 1e8  # Turns its shares into counts of at least 1.

_WORD = r'"?([^\s,;"]+)"?'
_NUMBER = r'"?(\d{1,3}(?:[ \u00a0\u202f]\d{3})+|\d[\d.,]{0,20}(?:[eE][-+]?\d\d?)?)"?'
_GROUPED = re.compile(r"\d{1,3}(\D\d{3})+")
_FRACTION = re.compile(r"\d\.(\d\d?|\d{4,})\b|\b0[.,]\d")
_WORD_THEN_COUNT = re.compile(rf"^ *(?:\d+[ \t,;]+)?{_WORD}[ \t,;]+{_NUMBER}(?:[\t,;].*| *)$", re.M)
_COUNT_THEN_WORD = re.compile(rf"^ *{_NUMBER}[ \t,;]+{_WORD}[\t,; ]*$", re.M)


class Batch(NamedTuple):
    lines: str  # A word on each.
    counts: NDArray[np.float64]
    is_counted: bool = True  # If not, each word stands for itself alone.

    @classmethod
    def of(cls, counts: Mapping[str, float]) -> "Batch":
        return cls("\n".join(counts), np.fromiter(counts.values(), float, len(counts)))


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
        """A spelling, if there is one yet, tells which legacy code page a file is in."""
        if not self.paths:
            yield Batch.of(self._from_wordfreq())
            return
        files = [file for path in self.paths for file in _files(path)]
        batch: dict[str, float] = {}
        characters = 0
        for chunk, layout in self._chunks(files, spelling):
            counts = _stated_counts(chunk, layout) if layout else count_words(chunk)
            if counts is None:
                lines = chunk.replace(" ", "\n").replace("\t", "\n")
                yield Batch(lines, np.ones(lines.count("\n") + 1), is_counted=False)
            for word, count in counts or ():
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
    ) -> Iterator[tuple[str, re.Pattern[str] | None]]:
        file, done = Path(), 0
        try:
            sizes = [(file := path).stat().st_size for path in files]
            for file, size in zip(files, sizes, strict=True):
                with (
                    io.BufferedReader(io.FileIO(file), _SAMPLE) as raw,
                    _as_text(raw, file, spelling) as text,
                ):
                    for number, chunk in enumerate(_whole_words(text)):
                        if number == 0:
                            layout = _layout(chunk)
                        yield chunk, layout
                        if size:
                            self.progress("Reading the corpus", done + raw.tell(), sum(sizes))
                done += size
        except (OSError, EOFError, zlib.error) as error:
            cause = getattr(error, "strerror", None) or error
            raise CorpusError(f"cannot read {file}: {cause}; check the file") from error


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = (file for file in sorted(path.rglob("*")) if file.is_file())
    return [f for f in found if not any(p.startswith(".") for p in f.relative_to(path).parts)]


def _as_text(
    raw: "io.BufferedReader[Any]", file: Path, spelling: Spelling | None
) -> io.TextIOWrapper:
    stream = raw
    if raw.peek(2).startswith(word_files.GZIP_SIGNATURE):
        stream = io.BufferedReader(gzip.GzipFile(fileobj=raw), _SAMPLE)
    sample = stream.peek(_SAMPLE)
    encoding = word_files.encoding_of(sample, spelling)
    if encoding is None or "\0" in sample.decode(encoding, "replace"):
        raise CorpusError(f"{file} is not text in UTF-8 or UTF-16; save it as plain UTF-8 text")
    return io.TextIOWrapper(stream, encoding, errors="replace")


def _whole_words(text: io.TextIOWrapper) -> Iterator[str]:
    """Chunks that end at a line's end or, failing that, at a space."""
    rest = ""
    while chunk := text.read(_CHUNK):
        cut = chunk.rfind("\n") + 1 or chunk.rfind(" ") + 1 or len(chunk)
        if len(chunk) < _CHUNK:
            cut = len(chunk)
        yield rest + chunk[:cut]
        rest = chunk[cut:]
    if rest:
        yield rest


def _layout(start: str) -> re.Pattern[str] | None:
    """The pattern of a file of word counts; None for text or a plain list."""
    lines = [line for line in start[:20_000].split("\n") if line.strip(" \t,;") and line[0] != "#"]
    for pattern in (_WORD_THEN_COUNT, _COUNT_THEN_WORD):
        fits = [bool(pattern.match(line)) for line in lines]
        titles = [*fits[:5], True].index(True)
        if any(fits) and 2 * sum(fits) > len(fits) - titles:
            return pattern
    return None


def _stated_counts(chunk: str, layout: re.Pattern[str]) -> Iterator[tuple[str, float]]:
    has_fractions = bool(_FRACTION.search(chunk))
    for entry in layout.finditer(chunk):
        word, number = entry.groups() if layout is _WORD_THEN_COUNT else entry.group(2, 1)
        yield word, int(number) if number.isdecimal() else _count(number, has_fractions)


def _count(text: str, has_fractions: bool) -> float:
    """`1.234` and `1,234` are grouped in thousands, unless the file has numbers such as 0.5."""
    if not has_fractions and _GROUPED.fullmatch(text):
        return int(re.sub(r"\D", "", text))
    try:
        return float(text.rstrip(",").replace(",", "."))
    except ValueError:
        return 0
