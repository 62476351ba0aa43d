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
from lexiconia.engine.limits import tile_numbers
from lexiconia.progress import Progress
from lexiconia.scoring.game import Game
from lexiconia.scoring.words.word_list import WordList

_FORMAT = 1  # Of the cached files. Raise it when their layout or the sifting of words changes.
_FIRST_CAPACITY = 1 << 25
_ROOM_FOR_A_TINY_LIST = 1000
_GROWTH = 4
_SHORTEST_WORD = 2  # A word list holds none of a single tile.

# A fixed random number for each tile. Their sums are the keys of the word map.
KEYS = np.frombuffer(hashlib.shake_256(b"word map").digest(8 * KINDS), "<i8").astype(np.int64)
KEYS[BLANK] = 0


@dataclass(frozen=True)
class Lexicon:
    """A word list as the two structures that kernels search, with the hash of its source."""

    graph: Ints
    word_map: Ints
    letter_use: NDArray[np.int64]  # How often each letter occurs.
    digest: str

    @property
    def word_count(self) -> int:
        """How many words there are."""
        first = self.word_map[wordmap.BUCKETS]
        return (len(self.word_map) - int(self.word_map[first])) // wordmap.ENTRY


def compile_lexicon(words: WordList, game: Game, progress: Progress) -> Lexicon:
    """Compile a word list, or load it from the cache without reading its words.

    Words that are too short for the game are left out, so no kernel has to know of that rule.
    The graph takes longest to build, and a game without a board gets an empty one.
    """
    min_length = game.min_length
    text = cache(partial(_text, words, min_length, progress))
    name = f"{words.digest[:32]}-{_FORMAT}"
    if min_length > _SHORTEST_WORD:
        name += f"-from-{min_length}"
    graph = np.zeros(1, np.int32)
    if game.premiums:
        graph = cached_array(f"{name}.gaddag", np.int32, lambda: _build_graph(text(), progress))
    word_map = cached_array(f"{name}.wordmap", np.int64, lambda: _build_word_map(text()))
    use = cached_array(
        f"{name}.use", np.int64, lambda: np.bincount(text(), minlength=KINDS)[:KINDS]
    )
    return Lexicon(graph, word_map, use, words.digest)


def _text(words: WordList, min_length: int, progress: Progress) -> NDArray[np.int8]:
    """All words that are long enough and fit a board, as tile numbers with END around each."""
    progress("Reading the word list", 0, 1)
    symbols, by_tile = words.language.spelling.symbols, tile_numbers(words.language)
    numbers = {ord(symbol): by_tile[tile] for tile, symbol in symbols.items()}
    numbers[ord("\n")] = gaddag.END
    playable = (word for word in words.packed_words if min_length <= len(word) <= MAX_SIDE)
    joined = "\n".join(["", *playable, ""])
    return np.frombuffer(bytearray(joined.translate(numbers), "latin-1"), np.int8)


def _build_graph(text: NDArray[np.int8], progress: Progress) -> NDArray[np.int32]:
    capacity = min(len(text) + _ROOM_FOR_A_TINY_LIST, _FIRST_CAPACITY)
    while (graph := _graph_within(capacity, text, progress)) is None:
        capacity *= _GROWTH
    return graph


def _graph_within(
    capacity: int, text: NDArray[np.int8], progress: Progress
) -> NDArray[np.int32] | None:
    """Build the word graph, or return None if it needs more than `capacity` numbers."""
    graph = np.zeros(capacity + gaddag.LARGEST_NODE, np.int32)  # The root comes last.
    seen = np.zeros(_power_of_two(capacity // 2), np.int32)
    builder, ends = new(gaddag.Builder), np.flatnonzero(text == gaddag.END)
    builder.used = gaddag.FIRST_NODE
    letters, done, arcs = 0, 0, []
    # A letter at a time, which bounds the memory and lets Ctrl-C through.
    for letter in range(MAX_LETTERS):
        pivots = np.flatnonzero(text == letter)
        if len(pivots) == 0:
            continue
        word_starts = ends[np.searchsorted(ends, pivots) - 1] + 1
        paths = (pivots << gaddag.OFFSET_BITS) | (pivots - word_starts)
        spare, symbols = np.empty_like(paths), np.empty(len(paths), np.int8)
        low, high, depth = 0, len(paths), 1  # All these paths, below their first letter.
        arc = gaddag.build(
            builder, text, paths, spare, symbols, graph[:capacity], seen, low, high, depth
        )
        arcs.append(arc)
        if builder.full:
            return None
        letters |= 1 << letter
        done += len(paths)
        progress("Compiling the word list", done, len(text) - len(ends))
    mask_halves = np.array([letters], "<i8").view("<i4")
    root = [*mask_halves, *arcs]
    end = builder.used + len(root)
    graph[builder.used : end] = root
    graph[0] = 2 * builder.used  # The arc to the root.
    return graph[:end].copy()


def _build_word_map(text: NDArray[np.int8]) -> NDArray[np.int64]:
    starts = np.flatnonzero(text == gaddag.END)[:-1] + 1
    # WHOLE gets at least 12 bits for each word, for about one false hit in sixty. LESS_ONE gets at
    # least 8 for each letter of the text, which is more than it has keys.
    sizes = {
        wordmap.WHOLE: _power_of_two(len(starts) // 5),
        wordmap.LESS_ONE: _power_of_two(len(text) // 8),
        wordmap.BUCKETS: _power_of_two(len(starts)),
    }
    entries = wordmap.ENTRY * len(starts)
    # One more number marks the end of the last bucket.
    word_map = np.zeros(wordmap.HEADER + sum(sizes.values()) + 1 + entries, np.int64)
    offset = wordmap.HEADER
    for section, size in sizes.items():
        word_map[section], word_map[section + 1] = offset, size - 1
        offset += size
    wordmap.fill(word_map, text, starts, KEYS)
    return word_map


def _power_of_two(at_least: int) -> int:
    """The smallest power of two that is above a number, and never a tiny one."""
    return 1 << max(at_least, 8).bit_length()
