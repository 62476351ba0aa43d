"""How much each tile is used in a corpus, counted through the language's own spelling."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from lexiconia.design.derive.corpus import Batch, Corpus, CorpusError
from lexiconia.spelling.spelling import Spelling

# A word counts as its frequency to this power: players draw on their whole vocabulary, while text
# is largely "the" and "of".
DAMPING = 0.75
LEAST_LETTERS = 1_000
_PUNCTUATION_AROUND_WORDS = re.compile(r"(?m)^['-]+|['-]+$")


def tile_shares(corpus: Corpus, spelling: Spelling) -> dict[str, float]:
    """Each tile's share of all use; the shares sum to 1."""
    use: Counter[str] = Counter()
    spelt = written = 0.0
    others = re.compile(f"[^\n{re.escape(''.join(spelling.symbols.values()))}]+")
    for batch in corpus.batches(spelling):
        packed, counts = spelling.pack(spelling.fold(batch.lines)), batch.counts
        seen = character_totals(packed, np.maximum(counts, counts > 0))
        written += sum(n for c, n in seen.items() if c.isalpha() or c in spelling.symbols.values())
        spelt += sum(seen.get(symbol, 0) for symbol in spelling.symbols.values())
        text = others.sub("", packed)
        if not spelling.tiles.isdisjoint("'-"):
            text = _PUNCTUATION_AROUND_WORDS.sub("", text)
        if batch.is_counted and packed:  # "The", "the" and "the," are one word.
            words: dict[str, float] = {}
            for word, count in zip(text.split("\n"), counts.tolist(), strict=True):
                words[word] = words.get(word, 0) + count
            text, counts, _ = Batch.of(words)
        use.update(character_totals(text, counts**DAMPING, shortest=2))
    if 2 * spelt < written:
        raise CorpusError(
            f"only {spelt / written:.0%} of the letters in {corpus} have a tile in {corpus.tag}; "
            "is it in the right language?"
        )
    require_enough(spelt if use else 0, corpus)
    total = sum(use[symbol] for symbol in spelling.symbols.values())
    return {tile: use[symbol] / total for tile, symbol in spelling.symbols.items()}


def character_totals(
    lines: str, weights: Sequence[float] | np.ndarray, shortest: int = 1
) -> dict[str, float]:
    """For each character, the sum of the weights of the lines that it occurs in, each time."""
    if not lines:
        return {}
    codes = np.frombuffer(f"{lines}\n".encode("utf-32-le", "replace"), np.uint32)
    lengths = np.diff(np.flatnonzero(codes == ord("\n")), prepend=-1)
    totals = np.bincount(codes, np.repeat(np.where(lengths > shortest, weights, 0), lengths))
    return {chr(code): float(totals[code]) for code in np.flatnonzero(totals) if code != ord("\n")}


def require_enough(letters: float, corpus: Corpus) -> None:
    if letters < LEAST_LETTERS:
        raise CorpusError(
            f"{corpus} is too small to judge by: it has {letters:,.0f} usable letters; give at "
            f"least {LEAST_LETTERS:,}, and for rare letters a hundred times as many"
        )
