"""A corpus as batches of words with their counts, read in bounded memory.

Running text is counted. A Hunspell dictionary has no counts, so they are estimated.
"""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import regex
from numpy.typing import NDArray

from lexiconia.errors import ContentError, LexiconiaError, quote, visible
from lexiconia.files.text import declared_encoding
from lexiconia.progress import Progress, silent
from lexiconia.spelling import casing
from lexiconia.spelling.spelling import Spelling
from lexiconia.wordlists.entry_reader import INCOMPLETE, EntryReader, Purpose
from lexiconia.wordlists.frequencies import word_frequencies
from lexiconia.wordlists.hunspell.dictionary import HunspellDictionary
from lexiconia.wordlists.hunspell.expansion import forms_by_stem
from lexiconia.wordlists.hunspell.file_pair import beside, pair_at
from lexiconia.wordlists.hunspell.stems import Stem
from lexiconia.wordlists.text_pieces import Limits, texts_in

# A word counts as its frequency to this power: players draw on their whole vocabulary, while text
# is largely "the" and "of".
DAMPING = 0.75
# Punctuation and digits at either end of a line that has one word.
AROUND_WORDS = regex.compile(r"(?m)^[^\p{L}\p{M}\n]+|(?<=[\p{L}\p{M}])[^\p{L}\p{M}\n]++$")

_PIECE_CHARACTERS = 2**22  # Read at a time.
# A guard against zip bombs: a file may unpack to 100 times its size, or to 50 MB if that is more.
# Real text unpacks to about 10 times its size.
_MOST_EXPANSION = 100
_LEAST_UNPACKED_LIMIT = 50_000_000
_MOST_FROM_PIPE = 1_000_000_000  # Unlike a file, it may never end.
# A batch ends at either limit, which bounds the memory used.
_BATCH_WORDS = 500_000
_BATCH_CHARACTERS = 8_000_000
_WORDFREQ_WORDS = 100_000
_WORDFREQ_SCALE = 1e8  # Turns its shares into counts of at least 1.

# Estimating the use of a dictionary's words. docs/figures.md says how the two numbers were chosen.
_PER_LETTER = 0.65  # Each further letter multiplies a word's weight by this.
_SHARING = 0.75  # A form's weight is divided by the number of its stem's forms, to this power.
_SHORTEST = 4  # Shorter words weigh no more, since many are abbreviations.

_STEMS_SAMPLED = 40_000
_MOST_FORMS = 800_000
_CHANCE_PER_LETTER = 0.8  # Short stems matter most, so more of them are sampled.
_CHECKSUMS = 2**32  # How many values a CRC-32 has.

# Counting the words of running text.
_STEP = 8  # The bytes that are hashed at a time, as one 64-bit number.
_MIX = np.uint64(0x9E3779B97F4A7C15)  # 2**64 over the golden ratio, as in Fibonacci hashing.
_FIRST_BYTES = np.array([256**n - 1 for n in range(_STEP + 1)], np.uint64)  # Masks, by length.
_BYTES_COMPARED = 64  # Only so many bytes are hashed. Anything longer is not a word anyway.
# A text is taken for a word list if over 100,000 of its words, and over 60 %, are distinct.
_MANY_WORDS, _NEARLY_ALL = 100_000, 0.6


class Batch(NamedTuple):
    """Some words of a corpus, one on each line of a text, and how often each occurs."""

    lines: str
    counts: NDArray[np.float64]
    is_counted: bool = True  # False for a word list or a dictionary, whose words need no adding up.

    @classmethod
    def of(cls, counts: Mapping[str, float]) -> "Batch":
        """The batch of these words, with these counts."""
        return cls("\n".join(counts), np.fromiter(counts.values(), float, len(counts)))

    @classmethod
    def uncounted(cls, text: str) -> "Batch":
        """The batch of a text's words as they stand, each once."""
        lines = text.replace(" ", "\n").replace("\t", "\n")
        return cls(lines, np.ones(lines.count("\n") + 1), is_counted=False)


class _Sampling(NamedTuple):
    """The cache key of a dictionary's sample: its file, and the spelling rules that affect it."""

    file: Path
    keeps_capitals: bool = False
    plays_apostrophe: bool = False

    @classmethod
    def of(cls, file: Path, spelling: Spelling | None) -> "_Sampling":
        if spelling is None:
            return cls(file)
        rules = spelling.rules
        return cls(
            file,
            keeps_capitals=rules.capitalises_nouns or rules.case == casing.SIGNIFICANT,
            plays_apostrophe="'" in spelling.characters,
        )


class CorpusError(LexiconiaError):
    """A corpus cannot be read, or letter values cannot be judged from it."""


@dataclass(frozen=True)
class Corpus:
    """Running text, word lists, word counts or logs of plays; with no paths, wordfreq's words."""

    tag: str
    paths: Sequence[Path] = ()
    progress: Progress = silent
    encoding: str | None = None  # Of the files that are not Unicode and declare none.
    notes: dict[str, str] = field(default_factory=dict)  # On lines left out so far, by file.
    # A corpus is read several times, and a dictionary takes long to sample.
    _sampled: dict[_Sampling, Batch] = field(default_factory=dict, repr=False)

    def __str__(self) -> str:
        return visible(", ".join(path.name for path in self.paths)) or "wordfreq"

    @property
    def has_dictionary(self) -> bool:
        """Whether a Hunspell dictionary was among what has been read so far."""
        return bool(self._sampled)

    def batches(self, spelling: Spelling | None = None) -> Iterator[Batch]:
        """Read the corpus through. A spelling tells which forms of a dictionary are words."""
        if not self.paths:
            yield Batch.of(self._from_wordfreq())
            return
        files = []
        for file in _without_affix_files([file for path in self.paths for file in _files(path)]):
            if (words := self._dictionary_words(file, spelling)) is None:
                files.append(file)
            else:
                yield words
        yield from self._counted(files)

    def _counted(self, files: list[Path]) -> Iterator[Batch]:
        """The words of the files that are not Hunspell dictionaries."""
        batch: dict[str, float] = {}
        characters = 0
        for piece, reader in self._pieces(files):
            counts = _counts_in(piece, reader)
            if counts is None:
                yield Batch.uncounted(piece)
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

    def _dictionary_words(self, file: Path, spelling: Spelling | None) -> Batch | None:
        """The words of a Hunspell dictionary, weighted by likely use; None for any other file."""
        key = _Sampling.of(file, spelling)
        if key not in self._sampled:
            with _reading(file):
                if (pair := pair_at(file)) is None:
                    return None
            self.progress("Reading the dictionary", 0, 1)
            dictionary = HunspellDictionary(pair)
            words = Batch.of(likely_use(dictionary, spelling))
            # Callers raise counts to DAMPING. These weights need no damping, so undo it in advance.
            self._sampled[key] = Batch(words.lines, words.counts ** (1 / DAMPING), is_counted=False)
            if dictionary.notes:
                self.notes[visible(str(file))] = ", ".join(dictionary.notes)
        return self._sampled[key]

    def _pieces(self, files: list[Path]) -> Iterator[tuple[str, EntryReader]]:
        """The text of the files piece by piece, each with the reader of its file."""
        sizes = []
        for file in files:
            with _reading(file):
                sizes.append(file.stat().st_size)
        done, total = 0, sum(sizes)
        for file, size in zip(files, sizes, strict=True):
            with _reading(file), file.open("rb") as raw:
                for text in texts_in(raw, declared_encoding(file) or self.encoding, _limits(size)):
                    start = next(text.pieces, "")
                    reader = EntryReader(start, Purpose.CORPUS)
                    for piece in chain([start], text.pieces):
                        yield piece, reader
                        if size:  # A pipe has none, and cannot tell how far it has been read.
                            self.progress("Reading the corpus", done + raw.tell(), total)
                    self._note(visible(str(file / text.name)), reader)
            done += size

    def _note(self, name: str, reader: EntryReader) -> None:
        if reader.layout.is_hunspell:
            self.notes[name] = ", ".join(reader.notes)
        if lines := reader.left_out.get(INCOMPLETE):
            self.notes[name] = (
                f"left out {len(lines):,} of its lines, which lack a word or a count; "
                f"the first is {quote(next(iter(lines.texts)))}"
            )


def _counts_in(piece: str, reader: EntryReader) -> Iterable[tuple[str, float]] | None:
    """Words with counts, perhaps the same word again; None for text not worth counting."""
    if reader.is_running_text:
        return count_words(piece)
    words, counts = reader.read(piece)
    return zip(words, counts or repeat(1), strict=False)


def _without_affix_files(files: list[Path]) -> list[Path]:
    """The files, less each .aff whose .dic is among them: the two are read as one."""
    given = set(files)
    return [f for f in files if f.suffix.lower() != ".aff" or beside(f, ".dic") not in given]


def _limits(file_size: int) -> Limits:
    """The limits for a file of this size, or for a pipe, which has none."""
    if file_size:
        most_bytes = max(_LEAST_UNPACKED_LIMIT, _MOST_EXPANSION * file_size)
        advice = "the limit for a packed file of its size; if it is text, unpack it first"
    else:
        most_bytes, advice = _MOST_FROM_PIPE, "the limit for a pipe; save the text as a file"
    return Limits(most_bytes, advice=advice, piece_characters=_PIECE_CHARACTERS)


@contextmanager
def _reading(file: Path) -> Iterator[None]:
    """Turn a failure to read the file into a CorpusError that names it."""
    try:
        yield
    except ContentError as error:
        raise CorpusError(f"{file} {error}") from error
    except OSError as error:
        raise CorpusError(f"cannot read {file}: {error.strerror}; check the file") from error


def _files(path: Path) -> list[Path]:
    """The file itself, or all files in the folder that are not hidden."""
    if not path.is_dir():
        return [path]

    def is_hidden(file: Path) -> bool:
        return any(part.startswith(".") for part in file.relative_to(path).parts)

    return [file for file in sorted(path.rglob("*")) if file.is_file() and not is_hidden(file)]


def likely_use(dictionary: HunspellDictionary, spelling: Spelling | None) -> dict[str, float]:
    """A sample of a dictionary's playable words, weighted by their likely use. The mean is 1.

    Counting each form once would inflate the letters of endings, and of long and learned words.
    """
    chances = _sample(dictionary.stems)
    use: dict[str, float] = {}
    for stem, forms in forms_by_stem(dictionary, spelling, chances.keys(), _MOST_FORMS):
        for form in forms:
            weight = _PER_LETTER ** max(len(form), _SHORTEST) / len(forms) ** _SHARING
            use[form] = use.get(form, 0) + weight / chances[stem]
    total = sum(use.values())
    return {word: weight * len(use) / total for word, weight in use.items()}


def _sample(stems: Sequence[Stem]) -> dict[Stem, float]:
    """Sample stems, each with its probability of being drawn. Checksums make it repeatable."""
    if len(stems) <= _STEMS_SAMPLED:
        return dict.fromkeys(stems, 1)
    odds = [_CHANCE_PER_LETTER ** len(stem.word) for stem in stems]
    scale = _STEMS_SAMPLED / sum(odds)
    return {
        stem: min(1, scale * odd)
        for stem, odd in zip(stems, odds, strict=True)
        if zlib.crc32(stem.word.encode()) < scale * odd * _CHECKSUMS
    }


def count_words(text: str) -> list[tuple[str, int]] | None:
    """Each word with its count, as `Counter(text.split())` for ASCII spaces but much faster.

    None for a long text in which few words repeat, such as a word list: counting would tell little.
    """
    data = b" " + text.encode() + b" " * _STEP
    in_word = np.frombuffer(data, np.uint8) > ord(" ")
    edges = np.flatnonzero(in_word[1:] != in_word[:-1]) + 1
    starts, ends = edges[::2], edges[1::2]

    kinds, distinct = pd.factorize(_hashes(data, starts, ends))
    if len(distinct) > max(_MANY_WORDS, _NEARLY_ALL * len(starts)):
        return None
    example = np.empty(len(distinct), np.intp)  # One occurrence of each distinct word.
    example[kinds] = np.arange(len(kinds))
    spans = zip(starts[example].tolist(), ends[example].tolist(), strict=True)
    words = [data[start:end].decode() for start, end in spans]
    return list(zip(words, np.bincount(kinds).tolist(), strict=True))


def _hashes(data: bytes, starts: NDArray[np.intp], ends: NDArray[np.intp]) -> NDArray[np.uint64]:
    """A hash of each word. `data` ends in padding, so that a step never reads beyond it."""
    # Overlapping views: number_at[n] is the number that the bytes from n onward make.
    number_at = np.ndarray((len(data) - _STEP + 1,), "<u8", data, strides=(1,))
    hashes = (ends - starts).astype(np.uint64) * _MIX
    unfinished = np.arange(len(starts))
    for offset in range(0, _BYTES_COMPARED, _STEP):
        at = starts[unfinished] + offset
        left = ends[unfinished] - at
        numbers = number_at[at] & _FIRST_BYTES[np.minimum(left, _STEP)]
        mixed = (hashes[unfinished] ^ numbers) * _MIX
        hashes[unfinished] = mixed ^ (mixed >> np.uint64(32))  # Fold the high half into the low.
        unfinished = unfinished[left > _STEP]
    return hashes
