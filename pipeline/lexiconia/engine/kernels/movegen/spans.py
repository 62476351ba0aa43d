"""The stretches of a line that a word could fill. They do not depend on the rack, and so are kept
from turn to turn until the line changes."""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.compiling import copy, count_bits, inlined, kernel, lowest_bit, wide
from lexiconia.engine.kernels.layout import (
    ANY_LETTER,
    EMPTY,
    LETTER_BITS,
    MAX_RACK,
    MAX_SIDE,
    NO_CROSS_WORD,
    SQUARES,
    Line,
    Rules,
)
from lexiconia.engine.kernels.movegen.board import walk_left
from lexiconia.engine.kernels.movegen.gaddag import SEPARATOR, follow, letters_at, root_arc
from lexiconia.engine.kernels.movegen.plays import is_listed_across
from lexiconia.engine.kernels.movegen.wordmap import PACKED
from lexiconia.engine.kernels.records import Byte, Ints, Many, Medium, Record, Short

WEIGHTS = 16  # MAX_RACK, rounded up to what vector instructions take at once.
MAX_SPANS = MAX_SIDE * MAX_RACK


class Span(Record):
    weights: Annotated[Ints, np.int16, WEIGHTS]  # What each new tile's value counts for, sorted.
    tightest: int  # The letters allowed on the two most constrained squares.
    next_tightest: int
    key: int  # Of the tiles that the word runs through.
    pattern: int  # Those tiles as the word map packs them, and the bits that they take.
    pattern_bits: int
    points: Medium  # All that does not depend on the new tiles, with the bonus.
    times: Short
    placed: Byte  # New tiles.
    line: Byte
    start: Byte
    end: Byte


class LineSpans(Record):
    signature: int
    count: int
    allowed: Annotated[Ints, np.int64, SQUARES]  # Cross-checks, narrowed by the tiles that follow.
    after: Annotated[
        Ints, np.int64, SQUARES
    ]  # What can follow, if the tiles before start the word.
    growing: Span
    spans: Annotated[Many[Span], Span, MAX_SPANS]


@inlined
def weight_of(line: Line, square: int, times: int) -> int:
    crossed = line.word_premium[square] if line.cross_points[square] != NO_CROSS_WORD else 0
    return line.letter_premium[square] * (times + crossed)


@kernel
def find_spans(found: LineSpans, rules: Rules, line: Line, number: int, graph: Ints) -> None:
    found.signature, found.count = line.signature, 0
    if not line.anchors:
        return
    _narrow(found, line, graph)
    for start in range(1, line.length):
        ahead = line.anchors >> start
        in_reach = ahead and (line.tiles[start] != EMPTY or lowest_bit(ahead) < rules.rack_size)
        if in_reach and line.tiles[start - 1] == EMPTY:
            _grow(found, rules, line, number, start)


@inlined
def _narrow(found: LineSpans, line: Line, graph: Ints) -> None:
    for square in range(line.length + 2):
        found.allowed[square] = line.allowed[square]
    lasts = line.occupied & ~(line.occupied >> 1)
    while lasts:
        last = first = lowest_bit(lasts)
        lasts &= lasts - 1
        while line.tiles[first - 1] != EMPTY:
            first -= 1
        arc = walk_left(line, graph, root_arc(graph), last)
        found.allowed[first - 1] &= letters_at(graph, arc >> 1) if arc else 0
        arc = follow(graph, arc, SEPARATOR) if arc else 0
        found.after[last + 1] = letters_at(graph, arc >> 1) if arc else 0


@inlined
def _grow(found: LineSpans, rules: Rules, line: Line, number: int, start: int) -> None:
    """Add every span that starts here, each the one before it and a square more."""
    span = found.growing
    for index in range(WEIGHTS):
        span.weights[index] = 0
    span.tightest = span.next_tightest = ANY_LETTER
    span.key = span.pattern = span.pattern_bits = 0
    span.line, span.start = number, start
    size, times, main, crossing, newest = 0, 1, 0, 0, 0
    for square in range(start, line.length + 1):
        tile = wide(line.tiles[square])
        if tile != EMPTY:
            main += rules.values[tile]
            span.key += rules.keys[tile & LETTER_BITS]
            if square - start < PACKED:
                span.pattern |= (tile & LETTER_BITS) << 6 * (square - start)
                span.pattern_bits |= LETTER_BITS << 6 * (square - start)
        else:
            allowed = found.allowed[square]
            if size == 0 and square > start:
                allowed &= found.after[square]
            if size == rules.rack_size or not allowed:
                return
            _tighten(span, allowed)
            if line.cross_points[square] != NO_CROSS_WORD:
                crossing += line.cross_points[square] * line.word_premium[square]
            if line.word_premium[square] > 1:  # Every weight so far changes.
                times, size = times * line.word_premium[square], 0
                for earlier in range(start, square):
                    if line.tiles[earlier] == EMPTY:
                        size = _insert(span, size, weight_of(line, earlier, times))
            size, newest = _insert(span, size, weight_of(line, square, times)), square
        connected = line.anchors & (2 << square) - (1 << start)
        if not connected or square == start or line.tiles[square + 1] != EMPTY:
            continue
        if size > 1 or not is_listed_across(line, number, newest):
            whole = found.spans[found.count]
            copy(whole, span)
            whole.placed, whole.times, whole.end = size, times, square + 1
            whole.points = main * times + crossing + rules.bonus * (size >= rules.bonus_tiles)
            found.count += 1


@inlined
def _tighten(span: Span, allowed: int) -> None:
    if count_bits(allowed) < count_bits(span.tightest):
        span.tightest, span.next_tightest = allowed, span.tightest
    elif count_bits(allowed) < count_bits(span.next_tightest):
        span.next_tightest = allowed


@inlined
def _insert(span: Span, size: int, weight: int) -> int:
    at = size
    while at and span.weights[at - 1] < weight:
        span.weights[at] = span.weights[at - 1]
        at -= 1
    span.weights[at] = weight
    return size + 1
