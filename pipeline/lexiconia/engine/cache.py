"""The user's cache folder, and arrays kept in it that are rebuilt when missing or damaged."""

import os
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiconia.errors import LexiconiaError
from lexiconia.files.writing import replacing


def cache_folder() -> Path:
    """Find the folder for compiled kernels, compiled word lists and training checkpoints."""
    if stated := os.environ.get("LEXICONIA_CACHE"):
        return Path(stated)
    usual = {"darwin": "~/Library/Caches", "win32": "~/AppData/Local"}.get(sys.platform, "~/.cache")
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser(usual), "lexiconia")  # noqa: PTH111


def cached_array(name: str, dtype: type, build: Callable[[], NDArray[Any]]) -> NDArray[Any]:
    """Load an array from the cache, or else build it and keep it there.

    A file holds the array and then its checksum, which also covers the name.
    """
    path = cache_folder() / "lexicons" / name
    with suppress(OSError, ValueError):
        stored: NDArray[Any] = np.fromfile(path, dtype)
        if len(stored) > 1 and stored[-1] == _checksum(name, stored[:-1]):
            return stored[:-1]
    array = build()
    keep(path, array.tobytes() + dtype(_checksum(name, array)).tobytes())
    return array


def keep(path: Path, content: bytes) -> None:
    """Write a file into the cache if that is possible. Without a cache, all still works."""
    with suppress(LexiconiaError), replacing(path) as draft:
        draft.write_bytes(content)


def _checksum(name: str, array: NDArray[Any]) -> int:
    """A checksum of 31 bits, which fits a signed element of any cached array."""
    return zlib.crc32(array.data, zlib.crc32(name.encode())) >> 1
