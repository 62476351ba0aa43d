"""How much each tile is used in a corpus, counted through the language's own spelling."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from lexiconia.design.derive.corpus import DAMPING, Batch, Corpus, CorpusError
from lexiconia.spelling.spelling import Spelling

LEAST_LETTERS = 1_000
_PUNCTUATION_AROUND_WORDS = re.compile(r"(?m)^['-]+|(?<!['-])['-]+$")


def tile_shares(corpus: Corpus, spelling: Spelling) -> dict[str, float]:
    """Each tile's share of all use; the shares sum to 1."""
    symbols = set(spelling.symbols.values())
    use: Counter[str] = Counter()
    letters_read = letters_spelt = 0.0
    for batch in corpus.batches(spelling):
        packed = batch._replace(lines=spelling.pack(spelling.fold_lines(batch.lines)))
        # Where counts are fractions, a word that is there at all was read at least once.
        times_read = np.where(batch.counts > 0, np.maximum(batch.counts, 1), 0)
        for character, occurrences in character_totals(packed.lines, times_read).items():
            if character in symbols:
                letters_spelt += occurrences
            if character in symbols or character.isalpha():
                letters_read += occurrences
        words = _in_tiles_alone(packed, spelling)
        use.update(character_totals(words.lines, words.counts**DAMPING, shortest=2))
    if 2 * letters_spelt < letters_read:
        raise CorpusError(
            f"only {letters_spelt / letters_read:.0%} of the letters in {corpus} have a tile in "
            f"{corpus.tag}; is it in the right language?"
        )
    require_enough(letters_spelt if use else 0, corpus)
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


def character_totals(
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


def require_enough(letters: float, corpus: Corpus) -> None:
    """Raise CorpusError if so few letters are too few to judge frequencies by."""
    if letters < LEAST_LETTERS:
        raise CorpusError(
            f"{corpus} is too small to judge by: it has {letters:,.0f} usable letters; give at "
            f"least {LEAST_LETTERS:,}, and for rare letters a hundred times as many"
        )
