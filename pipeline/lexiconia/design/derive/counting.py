"""Counting the words of a long text with NumPy, making a string only for each distinct one."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

_STEP = 8  # The bytes that are hashed at a time, as one 64-bit number.
_MIX = np.uint64(0x9E3779B97F4A7C15)  # 2**64 over the golden ratio, as in Fibonacci hashing.
_FIRST_BYTES = np.array([256**n - 1 for n in range(_STEP + 1)], np.uint64)  # Masks, by length.
_BYTES_COMPARED = 64  # Longer runs are not words, and may as well be taken for one another.
# Counting is given up where the distinct words are more than this many, and this share of all.
_MANY_WORDS, _NEARLY_ALL = 100_000, 0.6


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
