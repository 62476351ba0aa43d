"""The order in which a search tries a position's plays, with an upper bound for each."""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.bits import low_bits, only_lowest, without_lowest
from lexiconia.engine.kernels.compiling import inlined, kernel, lowest_bit, wide
from lexiconia.engine.kernels.endgame.linecache import MOVE_BITS, NONE
from lexiconia.engine.kernels.endgame.threats import GOES_OUT
from lexiconia.engine.kernels.layout import Move, Rack, Setup
from lexiconia.engine.kernels.movegen.equity import PARTS
from lexiconia.engine.kernels.movegen.parts import repeated_places
from lexiconia.engine.kernels.records import Ints, Record

UNBOUNDED = (1 << 19) - 1
_INDEX_BITS, _BOUND_BITS = MOVE_BITS + 1, 20
PASSING = 1 << MOVE_BITS  # In place of a move's index.
# In guessing at a leave that cannot go out next turn: a flat cost, and how many quarters of its
# best play are counted on. They only order moves, and so cannot make a proved value wrong.
_STUCK = 10
_QUARTERS_COUNTED = 3


class Outlook(Record):
    """For each part of the rack, its points and what it can score on the board as it stands."""

    points: Annotated[Ints, np.int32, PARTS]
    best: Annotated[Ints, np.int32, PARTS]
    best_line: Annotated[Ints, np.int32, PARTS]
    elsewhere: Annotated[Ints, np.int32, PARTS]  # The best on any other line.
    in_parts: Annotated[Ints, np.int32, PARTS]  # The best for any part of the part.
    repeats: int


@kernel
def begin_outlook(outlook: Outlook, setup: Setup, rack: Rack) -> None:
    """Start the outlook of a rack, with no plays in it yet."""
    outlook.repeats = repeated_places(rack)
    for part in range(1, 1 << rack.count):
        value = setup.values[rack.tiles[lowest_bit(part)]]
        outlook.points[part] = outlook.points[without_lowest(part)] + value
        outlook.best[part] = outlook.best_line[part] = outlook.elsewhere[part] = NONE


@inlined
def note_play(outlook: Outlook, move: Move) -> None:
    """Take one play into the outlook."""
    used = move.used
    if move.line == outlook.best_line[used]:
        outlook.best[used] = max(outlook.best[used], move.score)
    elif move.score > outlook.best[used]:
        outlook.elsewhere[used] = outlook.best[used]
        outlook.best[used], outlook.best_line[used] = move.score, move.line
    else:
        outlook.elsewhere[used] = max(outlook.elsewhere[used], move.score)


@kernel
def end_outlook(outlook: Outlook, rack: Rack) -> None:
    """Find, for each part, the most that any part of it gains in score and in points shed."""
    for part in range(1, 1 << rack.count):
        most = 0
        if outlook.best[part] != NONE:
            most = outlook.best[part] + outlook.points[part]
        tiles = part
        while tiles:
            most = max(most, outlook.in_parts[part ^ only_lowest(tiles)])
            tiles = without_lowest(tiles)
        outlook.in_parts[part] = most


@inlined
def judge(outlook: Outlook, move: Move, rest: int, threat: int, theirs: int) -> tuple[int, int]:
    """Guess the value of a move that keeps `rest`, and give a bound that it cannot exceed.

    `threat` is the rank of the best reply left standing, and `theirs` the points on the other rack.
    """
    if threat >= GOES_OUT:
        bound = move.score - (threat - GOES_OUT) - 2 * outlook.points[rest]
        return bound, bound
    while rest & outlook.repeats & ~(rest << 1):  # Of equal tiles, plays use the first.
        late = rest & outlook.repeats & ~(rest << 1)
        rest ^= late | late >> 1
    out = outlook.elsewhere[rest] if outlook.best_line[rest] == move.line else outlook.best[rest]
    if out != NONE:
        return move.score - threat + out + theirs, UNBOUNDED
    later = outlook.in_parts[rest] * _QUARTERS_COUNTED // 4 - 2 * outlook.points[rest] - _STUCK
    return move.score - threat + later, UNBOUNDED


@inlined
def entry_of(guess: int, bound: int, index: int) -> int:
    """Pack a move's guess, bound and index into one number, which sorts by the guess."""
    guess = max(min(guess, UNBOUNDED), -UNBOUNDED)
    bound = max(min(bound, UNBOUNDED), -UNBOUNDED)
    return ((guess << _BOUND_BITS | (bound + UNBOUNDED)) << _INDEX_BITS) | index


@inlined
def parts_of(entry: int) -> tuple[int, int, int]:
    """Unpack an entry into its guess, its bound and its move's index."""
    guess = entry >> (_INDEX_BITS + _BOUND_BITS)
    bound = low_bits(entry >> _INDEX_BITS, _BOUND_BITS) - UNBOUNDED
    return guess, bound, low_bits(entry, _INDEX_BITS)


@inlined
def sift_down(heap: Ints, first: int, count: int, at: int) -> None:
    """Restore a max-heap that takes `count` entries from `first` on."""
    entry = heap[first + at]
    while 2 * at + 1 < count:
        child = 2 * at + 1
        # The larger child, without a branch: this is the search's innermost loop, and a coin toss.
        child += wide(child + 1 < count and heap[first + child + 1] > heap[first + child])
        if heap[first + child] <= entry:
            break
        heap[first + at], at = heap[first + child], child
    heap[first + at] = entry
