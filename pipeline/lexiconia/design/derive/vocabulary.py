"""A sample of a corpus's words that is small enough to go over many times."""

from itertools import compress

import numpy as np
import regex

from lexiconia.design.derive.corpus import DAMPING, Corpus
from lexiconia.design.derive.usage import character_totals, require_enough

_MOST_WORDS = 200_000  # Enough to meet a letter that one word in 20,000 has.
_AROUND_WORDS = regex.compile(r"(?m)^[^\p{L}\p{M}\n]+|(?<=[\p{L}\p{M}])[^\p{L}\p{M}\n]++$")

Vocabulary = dict[str, float]
"""Words as they are written, the most used first, each with its weight."""


def vocabulary_of(corpus: Corpus) -> Vocabulary:
    """Read a corpus through, and keep a fair sample. Raises CorpusError if it is too small."""
    random = np.random.default_rng(0)
    words: list[str] = []
    weights = np.empty(0)
    letters_read = 0.0
    for batch in corpus.batches():
        if not batch.lines:
            continue
        occurrences = character_totals(batch.lines, np.maximum(batch.counts, 1))
        letters_read += sum(times for found, times in occurrences.items() if found.isalpha())
        words += batch.lines.split("\n")
        weights = np.concatenate([weights, batch.counts**DAMPING])
        if len(words) > _MOST_WORDS:
            # Priority sampling: a light word is kept by chance, and then stands for those dropped.
            priorities = weights / (1 - random.random(len(words)))
            bar = np.partition(priorities, -_MOST_WORDS - 1)[-_MOST_WORDS - 1]
            is_kept = priorities > bar
            words, weights = list(compress(words, is_kept)), np.maximum(weights[is_kept], bar)
    require_enough(letters_read, corpus)

    vocabulary: Vocabulary = {}
    bare = _AROUND_WORDS.sub("", "\n".join(words)).split("\n")
    for word, weight in zip(bare, weights.tolist(), strict=True):
        if word and weight:
            vocabulary[word] = vocabulary.get(word, 0) + weight
    return dict(sorted(vocabulary.items(), key=lambda item: -item[1]))
