"""The distinct parts of a rack, and which of them may spell a word with given board tiles."""

from math import comb
from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.compiling import inlined, kernel
from lexiconia.engine.kernels.instructions import (
    copy,
    count_bits,
    insert_sorted,
    lowest_bit,
    shift_down,
    unsigned,
    wide,
    without_lowest,
)
from lexiconia.engine.kernels.layout import (
    ANY_LETTER,
    BLANK,
    LETTER_MASK,
    LETTER_WIDTH,
    MAX_RACK,
    RACK_PLACES,
    Rack,
    Setup,
)
from lexiconia.engine.kernels.movegen.leaves import PARTS, Leaves
from lexiconia.engine.kernels.movegen.spans import Span
from lexiconia.engine.kernels.movegen.wordmap import (
    LESS_ONE,
    WHOLE,
    expect,
    filter_of,
    may_have,
)
from lexiconia.engine.kernels.records import Ints, Many, Medium, Record

WORTHLESS = -(1 << 30)
_MOST_OF_A_SIZE = comb(MAX_RACK, MAX_RACK // 2)
_NONE_CHOSEN = 0  # In place of the packed letters of blanks.
_MEMOS = 1024
_SIZE_STRIDE = 37  # Any odd number, so that the sizes for one key get different memos.
# The hits are discarded once half of the array is used. So one span always has room for 524,288
# hits, which is more than a word list is expected to give.
_MAX_HITS = 1 << 20


class Values(Record):
    """The values of some tiles, the highest first."""

    row: Annotated[Ints, np.int16, RACK_PLACES]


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
    counts: Annotated[Ints, np.int64, MAX_RACK + 1]
    best_leave: Annotated[Ints, np.int64, MAX_RACK + 1]
    memos: Annotated[Many[Memo], Memo, _MEMOS]
    sifted: Annotated[Ints, np.int16, _MOST_OF_A_SIZE + 1]
    keys: Annotated[Ints, np.int64, PARTS]
    letters: Annotated[Ints, np.int64, PARTS]  # Of each part's real tiles, as a mask.
    values: Annotated[Many[Values], Values, PARTS]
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


@inlined
def begin_rack(parts: Parts, rack: Rack) -> None:
    """Forget the parts and the hits of the rack before, and note where this one's blanks are."""
    parts.turn += 1
    parts.blank_places = parts.hit_count = 0
    for place in range(rack.count):
        if rack.tiles[place] == BLANK:
            parts.blank_places |= 1 << place
    for size in range(MAX_RACK + 1):
        parts.counts[size], parts.best_leave[size] = 0, WORTHLESS


@kernel
def divide(parts: Parts, leaves: Leaves, setup: Setup, rack: Rack) -> None:
    """List the distinct parts of a rack by size."""
    begin_rack(parts, rack)
    repeats = repeated_places(rack)
    for used in range(1, 1 << rack.count):
        tile, rest = rack.tiles[lowest_bit(used)], without_lowest(used)
        parts.keys[used] = parts.keys[rest] + setup.keys[tile]
        parts.letters[used] = parts.letters[rest] | ((1 << tile) & ANY_LETTER)
        copy(parts.values[used], parts.values[rest])
        insert_sorted(parts.values[used].row, wide(setup.values[tile]))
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
    size = wide(span.placed)
    for index in range(_sift(parts, word_map, size, span.key, least_leave)):
        part = parts.by_size[size, parts.sifted[index]]
        blanks = count_bits(part.used & parts.blank_places)
        with_board, letters = part.key + span.key, parts.letters[part.used]
        if blanks:
            _assign_blanks(parts, setup, word_map, part, with_board, letters, blanks, _NONE_CHOSEN)
        else:
            _add_hit(parts, word_map, part, with_board, letters, _NONE_CHOSEN)
    memo.last = parts.hit_count
    return memo


@inlined
def _sift(parts: Parts, word_map: Ints, size: int, board_key: int, least_leave: int) -> int:
    """List the parts of a size that are worth a closer look in `sifted`, and count them.

    The loop has no branch, so that its loads from memory overlap.
    """
    count, blank_places = 0, parts.blank_places
    words = filter_of(word_map, WHOLE)
    for index in range(parts.counts[size]):
        part = parts.by_size[size, unsigned(index)]
        may_spell = may_have(word_map, words, part.key + board_key) | (
            part.used & blank_places != 0
        )
        parts.sifted[unsigned(count)] = index
        count += may_spell & (part.leave >= least_leave)
    return count


@kernel
def _assign_blanks(
    parts: Parts, setup: Setup, word_map: Ints, part: Part,
    key: int, letters: int, blanks: int, chosen: int,
) -> None:  # fmt: skip
    """Try letters for the blanks in rising order, so that each set comes up once."""
    if blanks > 1:
        for letter in range(chosen & LETTER_MASK, setup.letters):
            longer, more = key + setup.keys[letter], letters | 1 << letter
            with_letter = chosen << LETTER_WIDTH | letter
            _assign_blanks(parts, setup, word_map, part, longer, more, blanks - 1, with_letter)
    elif may_have(word_map, filter_of(word_map, LESS_ONE), key):
        completing, words = 0, filter_of(word_map, WHOLE)
        for letter in range(chosen & LETTER_MASK, setup.letters):
            completing |= may_have(word_map, words, key + setup.keys[letter]) << letter
        while completing:
            letter = lowest_bit(completing)
            completing = without_lowest(completing)
            longer, more = key + setup.keys[letter], letters | 1 << letter
            _add_hit(parts, word_map, part, longer, more, chosen << LETTER_WIDTH | letter)


@inlined
def _add_hit(parts: Parts, word_map: Ints, part: Part, key: int, letters: int, blanks: int) -> None:
    if parts.hit_count < _MAX_HITS:
        expect(word_map, key)
        hit = parts.hits[parts.hit_count]
        hit.key, hit.letters, hit.blanks = key, letters, blanks
        hit.leave, hit.used = part.leave, part.used
        parts.hit_count += 1
