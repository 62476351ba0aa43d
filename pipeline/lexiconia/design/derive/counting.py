"""Counting the words of a long text with NumPy, making a string only for each distinct one."""

import numpy as np
import pandas as pd

_MIX = np.uint64(0x9E3779B97F4A7C15)
_FIRST_BYTES = np.array([(1 << 8 * n) - 1 for n in range(9)], np.uint64)
_MANY_WORDS, _NEARLY_ALL = 100_000, 0.6
_BYTES_COMPARED = 64  # Longer runs are not words, and may as well be taken for one another.


def count_words(text: str) -> list[tuple[str, int]] | None:
    """As `Counter(text.split())` for ASCII spaces, several times faster.

    None for a long text in which few words repeat, such as a word list: counting would tell little.
    """
    data = b" " + text.encode() + b" " * 8
    in_word = np.frombuffer(data, np.uint8) > ord(" ")
    edges = np.flatnonzero(in_word[1:] != in_word[:-1]) + 1
    starts, ends = edges[::2], edges[1::2]

    # Each word is hashed eight bytes at a time, read from wherever it happens to start.
    octets = np.ndarray((len(data) - 7,), "<u8", data, strides=(1,))
    hashes = (ends - starts).astype(np.uint64) * _MIX
    unfinished = np.arange(len(starts))
    for offset in range(0, _BYTES_COMPARED, 8):
        at = starts[unfinished] + offset
        left = ends[unfinished] - at
        mixed = (hashes[unfinished] ^ (octets[at] & _FIRST_BYTES[np.minimum(left, 8)])) * _MIX
        hashes[unfinished] = mixed ^ (mixed >> np.uint64(32))
        unfinished = unfinished[left > 8]

    kinds, distinct = pd.factorize(hashes)
    if len(distinct) > max(_MANY_WORDS, _NEARLY_ALL * len(hashes)):
        return None
    example = np.empty(len(distinct), np.intp)
    example[kinds] = np.arange(len(kinds))
    spans = zip(starts[example].tolist(), ends[example].tolist(), strict=True)
    words = [data[start:end].decode() for start, end in spans]
    return list(zip(words, np.bincount(kinds).tolist(), strict=True))
