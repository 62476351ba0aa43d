"""The one column of words in whatever holds it, told without importing pandas, NumPy or Arrow."""

import reprlib
from collections.abc import Iterable
from typing import Any

from lexiconia.errors import ArgumentError


def one_column(words: Any) -> Any:
    """The only column of a table or of a 2-D array; any other collection as it is.

    Iterating over a table would give its labels or its rows, and not its words.
    """
    shape = getattr(words, "shape", None)
    is_single = isinstance(words, str | bytes) or shape == ()
    if is_single or not (shape or isinstance(words, Iterable) or hasattr(words, "__getitem__")):
        raise ArgumentError(f"expected a collection of words, but got {reprlib.repr(words)}")
    if shape is None or len(shape) == 1:
        return words
    if shape[1:] != (1,):
        raise ArgumentError(
            f"expected one column of words, but got a table of shape {shape}; "
            "choose the column, as in table['word']"
        )
    if hasattr(words, "iloc"):  # pandas
        return words.iloc[:, 0]
    if hasattr(words, "column"):  # Arrow
        return words.column(0)
    return words[:, 0]
