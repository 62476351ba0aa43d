"""The distinct parts of a rack, and which of them may spell a word with given board tiles."""

from math import comb
from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.compiling import count_bits, inlined, kernel, lowest_bit, shift_down
from lexiconia.engine.kernels.layout import ANY_LETTER, BLANK, LETTER_BITS, MAX_RACK, Rack, Rules
from lexiconia.engine.kernels.movegen.equity import PARTS, Leaves
from lexiconia.engine.kernels.movegen.spans import WEIGHTS, Span
from lexiconia.engine.kernels.movegen.wordmap import LESS_ONE, WHOLE, may_have
from lexiconia.engine.kernels.records import Ints, Many, Medium, Record

WORTHLESS = -(1 << 30)
_MOST_OF_A_SIZE = comb(MAX_RACK, MAX_RACK // 2)
_MEMOS = 256
_MAX_HITS = 1 << 20  # Half is kept free for one search: more than any list has sets of one size.


class Part(Record):
    key: int
    leave: Medium
    used: Medium


class Hit(Record):
    """A part that has passed the word map's filter, with a letter for each of its blanks."""

    key: int
    blanks: int  # Six bits each.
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
    turn: int
    blank_places: int
    hit_count: int
    values: Annotated[Ints, np.int16, WEIGHTS]
    counts: Annotated[Ints, np.int64, MAX_RACK + 1]
    best_leave: Annotated[Ints, np.int64, MAX_RACK + 1]
    memos: Annotated[Many[Memo], Memo, _MEMOS]
    keys: Annotated[Ints, np.int64, PARTS]
    letters: Annotated[Ints, np.int64, PARTS]  # Of each part's real tiles, as a mask.
    by_size: Annotated[Many[Part], Part, MAX_RACK + 1, _MOST_OF_A_SIZE]
    hits: Annotated[Many[Hit], Hit, _MAX_HITS]


@kernel
def divide(parts: Parts, leaves: Leaves, rules: Rules, rack: Rack) -> None:
    parts.turn += 1
    parts.blank_places = parts.hit_count = repeats = 0
    for place in range(WEIGHTS):
        parts.values[place] = rules.values[rack.tiles[place]] if place < rack.count else 0
    for place in range(rack.count):
        parts.blank_places |= (rack.tiles[place] == BLANK) << place
        repeats |= (place > 0 and rack.tiles[place] == rack.tiles[place - 1]) << place
    for size in range(MAX_RACK + 1):
        parts.counts[size], parts.best_leave[size] = 0, WORTHLESS
    for used in range(1, 1 << rack.count):
        tile, rest = rack.tiles[lowest_bit(used)], used & used - 1
        parts.keys[used] = parts.keys[rest] + rules.keys[tile]
        parts.letters[used] = parts.letters[rest] | 1 << tile & ANY_LETTER
        if (used & repeats) >> 1 & ~used == 0:  # Of equal tiles, it uses the first.
            size = count_bits(used)
            part = parts.by_size[size, parts.counts[size]]
            part.key, part.leave, part.used = parts.keys[used], leaves.value[used], used
            parts.counts[size] += 1
            parts.best_leave[size] = max(parts.best_leave[size], part.leave)


@inlined
def hits_for(parts: Parts, rules: Rules, words: Ints, span: Span, least_leave: int) -> Memo:
    key = span.key + span.placed
    memo = parts.memos[(shift_down(key, 32) + 37 * span.placed) & _MEMOS - 1]
    if memo.turn == parts.turn and memo.key == key and memo.least_leave <= least_leave:
        return memo
    if parts.hit_count > _MAX_HITS // 2:
        parts.turn, parts.hit_count = parts.turn + 1, 0
    memo.turn, memo.key, memo.least_leave, memo.first = (
        parts.turn,
        key,
        least_leave,
        parts.hit_count,
    )
    for index in range(parts.counts[span.placed]):
        part = parts.by_size[span.placed, index]
        if part.leave < least_leave:
            continue
        blanks = count_bits(part.used & parts.blank_places)
        if blanks:
            _assign_blanks(parts, rules, words, part, part.key + span.key, blanks, 0)
        elif may_have(words, WHOLE, part.key + span.key):
            _add_hit(parts, part, part.key + span.key, 0)
    memo.last = parts.hit_count
    return memo


@kernel
def _assign_blanks(
    parts: Parts, rules: Rules, words: Ints, part: Part, key: int, blanks: int, chosen: int
) -> None:
    """Try letters for the blanks in rising order, so that each set comes up once."""
    if blanks == 1 and not may_have(words, LESS_ONE, key):
        return
    for letter in range(chosen & LETTER_BITS, rules.letters):
        longer = key + rules.keys[letter]
        if blanks > 1:
            _assign_blanks(parts, rules, words, part, longer, blanks - 1, chosen << 6 | letter)
        elif may_have(words, WHOLE, longer):
            _add_hit(parts, part, longer, chosen << 6 | letter)


@inlined
def _add_hit(parts: Parts, part: Part, key: int, blanks: int) -> None:
    if parts.hit_count < _MAX_HITS:
        hit = parts.hits[parts.hit_count]
        hit.key, hit.blanks, hit.leave, hit.used = key, blanks, part.leave, part.used
        hit.letters = parts.letters[part.used]
        for blank in range(count_bits(part.used & parts.blank_places)):
            hit.letters |= 1 << (blanks >> 6 * blank & LETTER_BITS)
        parts.hit_count += 1
