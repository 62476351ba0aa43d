"""A cache of the plays of each line for each rack.

A search changes a few lines at a time, and meets the same changes in many branches.
"""

from typing import Annotated

from lexiconia.engine.kernels.chance import mix
from lexiconia.engine.kernels.compiling import inlined, kernel, wide
from lexiconia.engine.kernels.layout import EMPTY, MAX_SIDE, Line, Move, Rack, Setup
from lexiconia.engine.kernels.movegen.board import crossing
from lexiconia.engine.kernels.movegen.plays import Lister, list_line, take_rack
from lexiconia.engine.kernels.records import Ints, Many, Medium, Record

NONE = -1
MOVE_BITS = 21
_SHELVES = 1 << 18
_SCRAMBLE = 0x2545F4914F6CDD1D  # Any large odd number.


class Shelf(Record):
    """One line's plays for one rack, as indexes into `LineCache.moves`."""

    key: int
    first: Medium
    last: Medium
    best: Medium  # The highest score, and the highest that uses the whole rack.
    best_out: Medium


class LineCache(Record):
    """All plays that have been listed, and a hash table of the shelves that index them."""

    era: int  # Emptying the cache starts a new one.
    full: bool
    lister: Lister
    shelves: Annotated[Many[Shelf], Shelf, _SHELVES]
    moves: Annotated[Many[Move], Move, 1 << MOVE_BITS]


@inlined
def rack_key(rack: Rack) -> int:
    """Hash the tiles of a rack."""
    key = 0
    for place in range(rack.count):
        key = (key + rack.tiles[place] + 1) * _SCRAMBLE
    return mix(key)


@inlined
def empty_cache(cache: LineCache) -> None:
    """Forget all plays."""
    cache.era += 1
    cache.full = False
    cache.lister.count = 0


@inlined
def shelf_key(cache: LineCache, line: Line, key_of_rack: int) -> int:
    """Hash a line together with a rack."""
    return mix(line.signature + key_of_rack + cache.era)


@inlined
def shelf_at(cache: LineCache, key: int) -> Shelf:
    """Find the shelf for a key. It holds the plays that are wanted only if it has that key."""
    return cache.shelves[key & (_SHELVES - 1)]


@kernel
def stock(
    cache: LineCache, setup: Setup, line: Line, number: int, rack: Rack, key: int, graph: Ints
) -> None:
    """List a line's plays for a rack, and put them on the shelf for their key."""
    lister, shelf, first = cache.lister, shelf_at(cache, key), cache.lister.count
    take_rack(lister, rack)
    list_line(lister, setup, line, number, graph, cache.moves)
    if lister.count > len(cache.moves):
        cache.full, lister.count = True, first
    shelf.key, shelf.first, shelf.last = key, first, lister.count
    shelf.best = shelf.best_out = NONE
    for index in range(first, lister.count):
        move = cache.moves[index]
        # A search has no use for equity, so that field holds the move's key.
        move.equity = _key_of_tiles(move, line)
        if shelf.best == NONE or move.score > cache.moves[shelf.best].score:
            shelf.best = index
        is_out = move.used == lister.whole_rack
        if is_out and (shelf.best_out == NONE or move.score > cache.moves[shelf.best_out].score):
            shelf.best_out = index


@inlined
def _key_of_tiles(move: Move, line: Line) -> int:
    """What the play adds to the hash of the board, whichever way its tiles came there."""
    key = 0
    for square in range(move.start, move.end):
        if line.tiles[square] == EMPTY:
            row, at = wide(move.line), square
            if row >= MAX_SIDE:
                row, at = crossing(row, square)
            key += mix(row << 16 | at << 8 | move.laid.at[square])  # A byte for each.
    return key
