"""The order in which a search tries a position's plays, with an upper bound for each."""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.compiling import inlined, kernel, lowest_bit, wide
from lexiconia.engine.kernels.endgame.linecache import MOVE_BITS, NONE
from lexiconia.engine.kernels.endgame.threats import GOES_OUT
from lexiconia.engine.kernels.layout import Move, Rack, Rules
from lexiconia.engine.kernels.movegen.equity import PARTS
from lexiconia.engine.kernels.records import Ints, Record

UNBOUNDED = (1 << 19) - 1
_INDEX_BITS, _BOUND_BITS = MOVE_BITS + 1, 20
PASSING = 1 << MOVE_BITS  # In place of a move's index.
_STUCK = 10


class Outlook(Record):
    """By part of the rack: its points, and what playing it scores on the board as it stands."""

    points: Annotated[Ints, np.int32, PARTS]
    best: Annotated[Ints, np.int32, PARTS]
    best_line: Annotated[Ints, np.int32, PARTS]
    elsewhere: Annotated[Ints, np.int32, PARTS]  # The best on any other line.
    in_parts: Annotated[Ints, np.int32, PARTS]  # The best for any part of the part.
    repeats: int


@kernel
def begin_outlook(outlook: Outlook, rules: Rules, rack: Rack) -> None:
    outlook.repeats = 0
    for place in range(1, rack.count):
        outlook.repeats |= (rack.tiles[place] == rack.tiles[place - 1]) << place
    for part in range(1, 1 << rack.count):
        value = rules.values[rack.tiles[lowest_bit(part)]]
        outlook.points[part] = outlook.points[part & part - 1] + value
        outlook.best[part] = outlook.best_line[part] = outlook.elsewhere[part] = NONE


@inlined
def note_play(outlook: Outlook, move: Move) -> None:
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
    for part in range(1, 1 << rack.count):
        tiles, most = (
            part,
            max(outlook.best[part] + outlook.points[part], 0) * (outlook.best[part] != NONE),
        )
        while tiles:
            most = max(most, outlook.in_parts[part ^ tiles & -tiles])
            tiles &= tiles - 1
        outlook.in_parts[part] = most


@inlined
def judge(outlook: Outlook, move: Move, rest: int, threat: int, theirs: int) -> tuple[int, int]:
    """A guess at the value of a move that keeps `rest`, and a bound that it cannot exceed."""
    if threat >= GOES_OUT:
        bound = move.score - (threat - GOES_OUT) - 2 * outlook.points[rest]
        return bound, bound
    while rest & outlook.repeats & ~(rest << 1):  # Of equal tiles, plays use the first.
        late = rest & outlook.repeats & ~(rest << 1)
        rest ^= late | late >> 1
    out = outlook.elsewhere[rest] if outlook.best_line[rest] == move.line else outlook.best[rest]
    if out != NONE:
        return move.score - threat + out + theirs, UNBOUNDED
    later = outlook.in_parts[rest] * 3 // 4 - 2 * outlook.points[rest] - _STUCK
    return move.score - threat + later, UNBOUNDED


@inlined
def entry_of(guess: int, bound: int, index: int) -> int:
    """One number that sorts by the guess."""
    guess, bound = max(min(guess, UNBOUNDED), -UNBOUNDED), max(min(bound, UNBOUNDED), -UNBOUNDED)
    return (guess << _BOUND_BITS | bound + UNBOUNDED) << _INDEX_BITS | index


@inlined
def parts_of(entry: int) -> tuple[int, int, int]:
    bound = (entry >> _INDEX_BITS & (1 << _BOUND_BITS) - 1) - UNBOUNDED
    return entry >> _INDEX_BITS + _BOUND_BITS, bound, entry & (1 << _INDEX_BITS) - 1


@inlined
def sift_down(heap: Ints, first: int, count: int, at: int) -> None:
    """Restore a max-heap that takes `count` entries from `first` on."""
    entry = heap[first + at]
    while 2 * at + 1 < count:
        child = 2 * at + 1
        child += wide(child + 1 < count and heap[first + child + 1] > heap[first + child])
        if heap[first + child] <= entry:
            break
        heap[first + at], at = heap[first + child], child
    heap[first + at] = entry
