"""The distinct parts of a rack, and which of them may spell a word with given board tiles."""

from math import comb
from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.bits import without_lowest
from lexiconia.engine.kernels.compiling import count_bits, inlined, kernel, lowest_bit, shift_down
from lexiconia.engine.kernels.layout import (
    ANY_LETTER,
    BLANK,
    LETTER_BITS,
    LETTER_WIDTH,
    MAX_RACK,
    RACK_PLACES,
    Rack,
    Setup,
)
from lexiconia.engine.kernels.movegen.equity import PARTS, Leaves
from lexiconia.engine.kernels.movegen.spans import Span
from lexiconia.engine.kernels.movegen.wordmap import LESS_ONE, WHOLE, may_have, unpack
from lexiconia.engine.kernels.records import Ints, Many, Medium, Record

WORTHLESS = -(1 << 30)
_MOST_OF_A_SIZE = comb(MAX_RACK, MAX_RACK // 2)
_NONE_CHOSEN = 0  # In place of the packed letters of blanks.
_MEMOS = 256
_SIZE_STRIDE = 37  # Any odd number, so that the sizes for one key get different memos.
_MAX_HITS = 1 << 20  # Half is kept free for one search: more than any list has sets of one size.


class Part(Record):
    """Some tiles of a rack: their key in the word map, and the value of what they leave."""

    key: int
    leave: Medium
    used: Medium


class Hit(Record):
    """A part that has passed the word map's filter, with a letter for each of its blanks."""

    key: int
    blanks: int  # Their letters, packed.
    letters: int  # As a mask, those of the blanks included.
    leave: Medium
    used: Medium


class Memo(Record):
    """The hits for one size and one set of board tiles, which many spans have in common."""

    key: int
    turn: int
    least_leave: int
    first: int
    last: int


class Parts(Record):
    """All parts of the rack in hand, and the hits that have been found for them this turn."""

    turn: int
    blank_places: int
    hit_count: int
    values: Annotated[Ints, np.int16, RACK_PLACES]
    counts: Annotated[Ints, np.int64, MAX_RACK + 1]
    best_leave: Annotated[Ints, np.int64, MAX_RACK + 1]
    memos: Annotated[Many[Memo], Memo, _MEMOS]
    keys: Annotated[Ints, np.int64, PARTS]
    letters: Annotated[Ints, np.int64, PARTS]  # Of each part's real tiles, as a mask.
    by_size: Annotated[Many[Part], Part, MAX_RACK + 1, _MOST_OF_A_SIZE]
    hits: Annotated[Many[Hit], Hit, _MAX_HITS]


@inlined
def repeated_places(rack: Rack) -> int:
    """Find the places of a rack that hold the same tile as the place before, as a mask."""
    repeats = 0
    for place in range(1, rack.count):
        if rack.tiles[place] == rack.tiles[place - 1]:
            repeats |= 1 << place
    return repeats


@kernel
def divide(parts: Parts, leaves: Leaves, setup: Setup, rack: Rack) -> None:
    """List the distinct parts of a rack by size, and forget the hits of the rack before."""
    parts.turn += 1
    parts.blank_places = parts.hit_count = 0
    repeats = repeated_places(rack)
    for place in range(RACK_PLACES):
        parts.values[place] = setup.values[rack.tiles[place]] if place < rack.count else 0
    for place in range(rack.count):
        if rack.tiles[place] == BLANK:
            parts.blank_places |= 1 << place
    for size in range(MAX_RACK + 1):
        parts.counts[size], parts.best_leave[size] = 0, WORTHLESS
    for used in range(1, 1 << rack.count):
        tile, rest = rack.tiles[lowest_bit(used)], without_lowest(used)
        parts.keys[used] = parts.keys[rest] + setup.keys[tile]
        parts.letters[used] = parts.letters[rest] | ((1 << tile) & ANY_LETTER)
        skipped_twins = ((used & repeats) >> 1) & ~used
        if not skipped_twins:  # Of equal tiles, a part uses the first.
            size = count_bits(used)
            part = parts.by_size[size, parts.counts[size]]
            part.key, part.leave, part.used = parts.keys[used], leaves.value[used], used
            parts.counts[size] += 1
            parts.best_leave[size] = max(parts.best_leave[size], part.leave)


@inlined
def hits_for(parts: Parts, setup: Setup, word_map: Ints, span: Span, least_leave: int) -> Memo:
    """Find the parts that may spell a word in a span, and whose leave is at least `least_leave`."""
    key = span.key + span.placed
    memo = parts.memos[(shift_down(key, 32) + _SIZE_STRIDE * span.placed) & (_MEMOS - 1)]
    if memo.turn == parts.turn and memo.key == key and memo.least_leave <= least_leave:
        return memo
    if parts.hit_count > _MAX_HITS // 2:
        parts.turn, parts.hit_count = parts.turn + 1, 0
    memo.turn, memo.key = parts.turn, key
    memo.least_leave, memo.first = least_leave, parts.hit_count
    for index in range(parts.counts[span.placed]):
        part = parts.by_size[span.placed, index]
        if part.leave < least_leave:
            continue
        blanks = count_bits(part.used & parts.blank_places)
        with_board = part.key + span.key
        if blanks:
            _assign_blanks(parts, setup, word_map, part, with_board, blanks, _NONE_CHOSEN)
        elif may_have(word_map, WHOLE, with_board):
            _add_hit(parts, part, with_board, _NONE_CHOSEN)
    memo.last = parts.hit_count
    return memo


@kernel
def _assign_blanks(
    parts: Parts, setup: Setup, word_map: Ints, part: Part, key: int, blanks: int, chosen: int
) -> None:
    """Try letters for the blanks in rising order, so that each set comes up once."""
    if blanks == 1 and not may_have(word_map, LESS_ONE, key):
        return
    for letter in range(chosen & LETTER_BITS, setup.letters):
        longer = key + setup.keys[letter]
        with_letter = chosen << LETTER_WIDTH | letter
        if blanks > 1:
            _assign_blanks(parts, setup, word_map, part, longer, blanks - 1, with_letter)
        elif may_have(word_map, WHOLE, longer):
            _add_hit(parts, part, longer, with_letter)


@inlined
def _add_hit(parts: Parts, part: Part, key: int, blanks: int) -> None:
    if parts.hit_count < _MAX_HITS:
        hit = parts.hits[parts.hit_count]
        hit.key, hit.blanks, hit.leave, hit.used = key, blanks, part.leave, part.used
        hit.letters = parts.letters[part.used]
        for blank in range(count_bits(part.used & parts.blank_places)):
            hit.letters |= 1 << unpack(blanks, blank)
        parts.hit_count += 1
