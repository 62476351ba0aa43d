"""A word list compiled for the kernels, and cached by a hash of the list and the spelling rules."""

import hashlib
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from lexiconia.engine.cache import cached_array
from lexiconia.engine.kernels.layout import BLANK, KINDS, MAX_LETTERS, MAX_SIDE
from lexiconia.engine.kernels.movegen import gaddag, wordmap
from lexiconia.engine.kernels.records import Ints, new
from lexiconia.progress import Progress
from lexiconia.scoring.words.word_list import WordList

_FORMAT = 1  # Of the cached files. Raise it when their layout or the sifting of words changes.
_FIRST_CAPACITY = 1 << 25
KEYS = np.frombuffer(hashlib.shake_256(b"word map").digest(8 * KINDS), "<i8").astype(np.int64)
KEYS[BLANK] = 0


@dataclass(frozen=True)
class Lexicon:
    graph: Ints
    words: Ints
    letter_use: NDArray[np.int64]  # How often each letter occurs.
    digest: str


def compile_lexicon(words: WordList, progress: Progress) -> Lexicon:
    text = cache(partial(_text, words, progress))
    name = f"{words.digest[:32]}-{_FORMAT}"
    graph = cached_array(f"{name}.gaddag", np.int32, lambda: build_graph(text(), progress))
    word_map = cached_array(f"{name}.wordmap", np.int64, lambda: _build_word_map(text()))
    use = cached_array(
        f"{name}.use", np.int64, lambda: np.bincount(text(), minlength=KINDS)[:KINDS]
    )
    return Lexicon(graph, word_map, use, words.digest)


def _text(words: WordList, progress: Progress) -> NDArray[np.int8]:
    """All words that could fit a board, as tile numbers with END before and after each."""
    progress("Reading the word list", 0, 1)
    symbols = words.language.spelling.symbols.values()
    numbers = {ord(symbol): number for number, symbol in enumerate(symbols)} | {10: gaddag.END}
    joined = "\n".join(["", *(word for word in words.packed_words if len(word) <= MAX_SIDE), ""])
    return np.frombuffer(bytearray(joined.translate(numbers), "latin-1"), np.int8)


def build_graph(text: NDArray[np.int8], progress: Progress) -> NDArray[np.int32]:
    capacity = min(len(text) + 1000, _FIRST_CAPACITY)
    while (graph := _graph_within(capacity, text, progress)) is None:
        capacity *= 4
    return graph


def _graph_within(
    capacity: int, text: NDArray[np.int8], progress: Progress
) -> NDArray[np.int32] | None:
    graph = np.zeros(capacity + KINDS + 2, np.int32)
    seen = np.zeros(_power_of_two(capacity // 2), np.int32)
    builder, ends = new(gaddag.Builder), np.flatnonzero(text == gaddag.END)
    builder.used = gaddag.FIRST_NODE
    letters, done, arcs = 0, 0, []
    # A letter at a time, which bounds the memory and lets Ctrl-C through.
    for letter in range(MAX_LETTERS):
        if not len(pivots := np.flatnonzero(text == letter)):
            continue
        paths = pivots << gaddag.OFFSET_BITS | pivots - ends[np.searchsorted(ends, pivots) - 1] - 1
        scratch = np.empty_like(paths), np.empty(len(paths), np.int8)
        arcs.append(
            gaddag.build(builder, text, paths, *scratch, graph[:capacity], seen, 0, len(paths), 1)
        )
        if builder.full:
            return None
        letters, done = letters | 1 << letter, done + len(paths)
        progress("Compiling the word list", done, len(text) - len(ends))
    root = [*np.array([letters], "<i8").view("<i4"), *arcs]
    graph[0], graph[builder.used : builder.used + len(root)] = 2 * builder.used, root
    return graph[: builder.used + len(root)].copy()


def _build_word_map(text: NDArray[np.int8]) -> NDArray[np.int64]:
    starts = np.flatnonzero(text == gaddag.END)[:-1] + 1
    # The filters get at least 12 bits for each key, for about one false hit in sixty.
    sizes = [_power_of_two(n) for n in (len(starts) // 5, len(text) // 8, len(starts))]
    offsets = np.cumsum([wordmap.HEADER, *sizes])
    words = np.zeros(offsets[-1] + 1 + wordmap.ENTRY * len(starts), np.int64)
    words[0 : wordmap.HEADER : 2], words[1 : wordmap.HEADER : 2] = offsets[:-1], np.array(sizes) - 1
    wordmap.fill(words, text, starts, KEYS)
    return words


def _power_of_two(at_least: int) -> int:
    return 1 << max(at_least, 8).bit_length()
