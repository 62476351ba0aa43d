"""Scoring many words at once with NumPy: the byte table of `quick`, summed word by word."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiconia.errors import WordError
from lexiconia.scoring.byte_scores import SEPARATOR, UNSURE, ByteScores

Scores = NDArray[np.int64]


def score_many(
    words: Iterable[str], table: ByteScores, score: Callable[[str], int], missing: bool
) -> Any:
    if isinstance(words, str):
        raise TypeError("score_many takes a collection of words; use score for a single one")
    values, totals = _ascii_arrow_totals(words, table) or _totals(_as_list(words), table)
    rows = np.flatnonzero(totals >= UNSURE)
    unsure = (
        [values[row] for row in rows] if isinstance(values, list) else values.take(rows).to_pylist()
    )
    absent = np.zeros(len(totals), bool)
    for row, word in zip(rows.tolist(), unsure, strict=True):
        try:
            if not isinstance(word, str):
                raise WordError(f"{word!r} is not a word")
            totals[row] = score(word)
        except WordError as error:
            if not missing:
                label = words.index[row] if hasattr(words, "iloc") else row  # type: ignore[attr-defined]
                where = f"row {row}" + (f" (index {label})" if label != row else "")
                error.row = row
                error.args = (f"{where}: {error}; pass missing=True to mark such rows instead",)
                raise
            absent[row] = True
    if not missing:
        return totals
    import pandas as pd

    return pd.arrays.IntegerArray(totals, absent)


def _as_list(words: Any) -> list[Any]:
    if isinstance(words, list):
        return words
    if hasattr(words, "to_pylist"):
        return list(words.to_pylist())
    return np.asarray(words, object).tolist() if hasattr(words, "dtype") else list(words)


def _totals(words: list[Any], table: ByteScores) -> tuple[list[Any], Scores]:
    try:
        text = SEPARATOR.join(words) + SEPARATOR
    except TypeError:
        text = ""
    if text.count(SEPARATOR) != len(words):  # Some are not text, or hold the separator.
        usable = (w if isinstance(w, str) and SEPARATOR not in w else "?" for w in words)
        text = "".join(word + SEPARATOR for word in usable)
    if table.ascii_weights and text.isascii():
        codes, weights, separator = text.encode(), table.ascii_weights, ord(SEPARATOR)
    else:
        codes, weights, separator = table.encode(text), table.weights, table.encode(SEPARATOR)[0]
    ends = np.flatnonzero(np.frombuffer(codes, np.uint8) == separator) + 1
    totals = _sums(codes.translate(weights), np.concatenate(([0], ends)))
    totals -= weights[separator]
    if table.digraphs:
        found = list(table.digraphs.finditer(table.fold(codes)))
        rows = np.searchsorted(ends, [match.start() for match in found], side="right")
        np.add.at(totals, rows, np.array([table.extras[match[0]] for match in found], np.int64))
    return words, totals


def _ascii_arrow_totals(words: Any, table: ByteScores) -> tuple[Any, Scores] | None:
    """Straight from Arrow's buffers, without making a Python string for each word."""
    if getattr(getattr(words, "dtype", None), "storage", None) == "pyarrow":
        words = words.array.__arrow_array__() if hasattr(words, "iloc") else words.__arrow_array__()
    width = {"string": np.int32, "large_string": np.int64}.get(str(getattr(words, "type", "")))
    if width is None or table.ascii_weights is None or words.null_count or not len(words):
        return None
    parts = []
    for chunk in filter(len, getattr(words, "chunks", [words])):
        _, offsets, data = chunk.buffers()
        bounds = np.frombuffer(offsets, width)[chunk.offset : chunk.offset + len(chunk) + 1]
        codes = bytes(memoryview(data or b"")[bounds[0] : bounds[-1]])
        if not codes.isascii():
            return None
        parts.append(_sums(codes.translate(table.ascii_weights), bounds - bounds[0]))
    return words, np.concatenate(parts)


def _sums(weights: bytes, bounds: NDArray[Any]) -> Scores:
    running = np.zeros(len(weights) + 1, np.int32 if len(weights) < 2**23 else np.int64)
    running[1:] = np.frombuffer(weights, np.uint8)
    np.cumsum(running, out=running)
    return np.diff(running.take(bounds)).astype(np.int64, copy=False)
