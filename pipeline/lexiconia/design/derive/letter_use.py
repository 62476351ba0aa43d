"""How much each letter is used in a corpus.

`tile_shares` counts known tiles in the whole corpus. Choosing the tiles of a new language takes
many passes, so it works with a `Tally` of a sample, the vocabulary.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import compress

import numpy as np

from lexiconia.design.corpus import AROUND_WORDS, DAMPING, Batch, Corpus, CorpusError
from lexiconia.spelling.spelling import Spelling

LEAST_LETTERS = 1_000
_PUNCTUATION_AROUND_WORDS = re.compile(r"(?m)^['-]+|(?<!['-])['-]+$")

_MOST_WORDS = 200_000  # Enough to meet a letter that one word in 20,000 has.

Vocabulary = dict[str, float]
"""Words as they are written, the most used first, each with its weight."""

_LEAST_WORDS = 3  # A letter must occur in so many words, lest one foreign name earn it a tile.


def tile_shares(corpus: Corpus, spelling: Spelling) -> dict[str, float]:
    """Each tile's share of all use; the shares sum to 1."""
    symbols = set(spelling.symbols.values())
    use: Counter[str] = Counter()
    letters_read = letters_spelt = 0.0
    for batch in corpus.batches(spelling):
        packed = batch._replace(lines=spelling.pack(spelling.fold_lines(batch.lines)))
        # Where counts are fractions, a word that is there at all was read at least once.
        times_read = np.where(batch.counts > 0, np.maximum(batch.counts, 1), 0)
        for character, occurrences in _character_totals(packed.lines, times_read).items():
            if character in symbols:
                letters_spelt += occurrences
            if character in symbols or character.isalpha():
                letters_read += occurrences
        words = _in_tiles_alone(packed, spelling)
        use.update(_character_totals(words.lines, words.counts**DAMPING, shortest=2))
    if 2 * letters_spelt < letters_read:
        raise CorpusError(
            f"only {letters_spelt / letters_read:.0%} of the letters in {corpus} have a tile in "
            f"{corpus.tag}; is it in the right language?"
        )
    _require_enough(letters_spelt if use else 0, corpus)
    total = sum(use[symbol] for symbol in spelling.symbols.values())
    return {tile: use[symbol] / total for tile, symbol in spelling.symbols.items()}


def _in_tiles_alone(packed: Batch, spelling: Spelling) -> Batch:
    """Strip packed words of all but their tiles, so that "the" and "the," count as one word."""
    symbols = re.escape("".join(spelling.symbols.values()))
    lines = re.sub(f"[^\n{symbols}]+", "", packed.lines)
    if not spelling.tiles.isdisjoint("'-"):  # As tiles, they count only inside a word.
        lines = _PUNCTUATION_AROUND_WORDS.sub("", lines)
    if not (packed.is_counted and packed.lines):
        return packed._replace(lines=lines)
    counts: dict[str, float] = {}
    for word, count in zip(lines.split("\n"), packed.counts.tolist(), strict=True):
        counts[word] = counts.get(word, 0) + count
    return Batch.of(counts)


def _character_totals(
    lines: str, weights: Sequence[float] | np.ndarray, *, shortest: int = 1
) -> dict[str, float]:
    """For each character, the sum of its line's weight over all of its occurrences.

    Lines of fewer than `shortest` characters are left out.
    """
    if not lines:
        return {}
    codes = np.frombuffer(f"{lines}\n".encode("utf-32-le", "replace"), np.uint32)
    lengths = np.diff(np.flatnonzero(codes == ord("\n")), prepend=-1)  # With the line's end.
    line_weights = np.where(lengths > shortest, weights, 0)
    totals = np.bincount(codes, np.repeat(line_weights, lengths))
    return {chr(code): float(totals[code]) for code in np.flatnonzero(totals) if code != ord("\n")}


def _require_enough(letters: float, corpus: Corpus) -> None:
    """Raise CorpusError if the corpus has too few letters to give reliable frequencies."""
    if letters < LEAST_LETTERS:
        raise CorpusError(
            f"{corpus} is too small to judge by: it has {letters:,.0f} usable letters; give at "
            f"least {LEAST_LETTERS:,}, and for rare letters a hundred times as many"
        )


def vocabulary_of(corpus: Corpus) -> Vocabulary:
    """Read a corpus through, and keep a fair sample. Raises CorpusError if it is too small."""
    random = np.random.default_rng(0)
    words: list[str] = []
    weights = np.empty(0)
    letters_read = 0.0
    for batch in corpus.batches():
        if not batch.lines:
            continue
        occurrences = _character_totals(batch.lines, np.maximum(batch.counts, 1))
        letters_read += sum(times for found, times in occurrences.items() if found.isalpha())
        words += batch.lines.split("\n")
        weights = np.concatenate([weights, batch.counts**DAMPING])
        if len(words) > _MOST_WORDS:
            # Priority sampling: keep rare words at random, and raise their weights to make up for
            # those that are dropped.
            priorities = weights / (1 - random.random(len(words)))
            bar = np.partition(priorities, -_MOST_WORDS - 1)[-_MOST_WORDS - 1]
            is_kept = priorities > bar
            words, weights = list(compress(words, is_kept)), np.maximum(weights[is_kept], bar)
    _require_enough(letters_read, corpus)

    vocabulary: Vocabulary = {}
    bare = AROUND_WORDS.sub("", "\n".join(words)).split("\n")
    for word, weight in zip(bare, weights.tolist(), strict=True):
        if word and weight:
            vocabulary[word] = vocabulary.get(word, 0) + weight
    return dict(sorted(vocabulary.items(), key=lambda item: -item[1]))


class Tally:
    """The letters of a vocabulary under one spelling. The c of a digraph ch is not counted as c."""

    def __init__(self, vocabulary: Vocabulary, spelling: Spelling) -> None:
        self._symbols = spelling.symbols
        self._lines = spelling.pack(spelling.fold_lines("\n".join(vocabulary)))
        tile_of = {symbol: tile for tile, symbol in self._symbols.items()}
        totals = _character_totals(self._lines, list(vocabulary.values()))
        use = {
            tile_of.get(symbol, symbol): amount
            for symbol, amount in totals.items()
            if symbol in tile_of or _is_letter_or_mark(symbol)
        }
        total = sum(use.values())
        commonest_first = sorted(use, key=lambda letter: (-use[letter], letter))
        self.shares = {letter: use[letter] / total for letter in commonest_first}

    def share(self, letter: str) -> float:
        """A letter's share of all use, or 0."""
        return self.shares.get(letter, 0)

    def is_attested(self, letter: str) -> bool:
        """Whether a letter occurs in several different words."""
        symbol = self._symbols.get(letter, letter)
        words: set[str] = set()
        end = 0
        while len(words) < _LEAST_WORDS and (at := self._lines.find(symbol, end)) >= 0:
            start = self._lines.rfind("\n", 0, at) + 1
            end = self._lines.find("\n", at)
            if end < 0:
                end = len(self._lines)
            words.add(self._lines[start:end])
        return len(words) == _LEAST_WORDS

    def share_apart_from(self, letter: str, others: list[str]) -> float:
        """The share of a letter's occurrences in which none of the `others` is next to it."""
        symbol = re.escape(self._symbols.get(letter, letter))
        # A class of characters cannot be empty, so NUL stands in where there are no others.
        near = re.escape("".join(self._symbols.get(other, other) for other in others)) or r"\0"
        apart = len(re.findall(f"(?<![{near}]){symbol}(?![{near}])", self._lines))
        return apart / max(1, len(re.findall(symbol, self._lines)))


def _is_letter_or_mark(character: str) -> bool:
    """Whether a character may be part of a tile. Indic vowel signs are marks."""
    return unicodedata.category(character).startswith(("L", "M"))
