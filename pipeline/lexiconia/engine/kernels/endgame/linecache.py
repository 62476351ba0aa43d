"""The plays of each line for each rack, remembered. A search changes a few lines at a time, and
meets the same changes in many branches."""

from typing import Annotated

from lexiconia.engine.kernels.chance import mix
from lexiconia.engine.kernels.compiling import inlined, kernel, wide
from lexiconia.engine.kernels.layout import EMPTY, MAX_SIDE, Line, Move, Rack, Rules
from lexiconia.engine.kernels.movegen.board import crossing
from lexiconia.engine.kernels.movegen.plays import Lister, list_line, take_rack
from lexiconia.engine.kernels.records import Ints, Many, Medium, Record

NONE = -1
MOVE_BITS = 21
_SHELVES = 1 << 18


class Shelf(Record):
    """One line's plays for one rack, as indexes into `LineCache.moves`."""

    key: int
    first: Medium
    last: Medium
    best: Medium  # The highest score, and the highest that uses the whole rack.
    best_out: Medium


class LineCache(Record):
    era: int  # Emptying the cache starts a new one.
    full: bool
    lister: Lister
    shelves: Annotated[Many[Shelf], Shelf, _SHELVES]
    moves: Annotated[Many[Move], Move, 1 << MOVE_BITS]


@inlined
def rack_key(rack: Rack) -> int:
    key = 0
    for place in range(rack.count):
        key = (key + rack.tiles[place] + 1) * 0x2545F4914F6CDD1D
    return mix(key)


@inlined
def empty_cache(cache: LineCache) -> None:
    cache.era, cache.full, cache.lister.count = cache.era + 1, False, 0


@inlined
def shelf_key(cache: LineCache, line: Line, key_of_rack: int) -> int:
    return mix(line.signature + key_of_rack + cache.era)


@inlined
def shelf_at(cache: LineCache, key: int) -> Shelf:
    """It is the one wanted if it has this key."""
    return cache.shelves[key & _SHELVES - 1]


@kernel
def stock(
    cache: LineCache, rules: Rules, line: Line, number: int, rack: Rack, key: int, graph: Ints
) -> None:
    lister, shelf, first = cache.lister, shelf_at(cache, key), cache.lister.count
    take_rack(lister, rack)
    list_line(lister, rules, line, number, graph, cache.moves)
    if lister.count > len(cache.moves):
        cache.full, lister.count = True, first
    shelf.key, shelf.first, shelf.last = key, first, lister.count
    shelf.best = shelf.best_out = NONE
    for index in range(first, lister.count):
        move = cache.moves[index]
        move.equity = _key_of_tiles(move, line)  # A search has no use for equity.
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
            key += mix(row << 16 | at << 8 | move.laid.at[square])
    return key
