"""Spans: the stretches of a line that a word could fill.

They do not depend on the rack, and so are kept from turn to turn until the line changes.
"""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.compiling import inlined, kernel
from lexiconia.engine.kernels.instructions import (
    bits_between,
    copy,
    count_bits,
    insert_sorted,
    lowest_bit,
    wide,
    without_lowest,
)
from lexiconia.engine.kernels.layout import (
    ANY_LETTER,
    EMPTY,
    LETTER_MASK,
    LETTER_WIDTH,
    MAX_RACK,
    MAX_SIDE,
    NO_CROSS_WORD,
    RACK_PLACES,
    SQUARES,
    Line,
    Setup,
)
from lexiconia.engine.kernels.movegen.all_plays import is_listed_across
from lexiconia.engine.kernels.movegen.board import walk_left
from lexiconia.engine.kernels.movegen.gaddag import SEPARATOR, follow, letters_at, node_of, root_arc
from lexiconia.engine.kernels.movegen.wordmap import PACKED
from lexiconia.engine.kernels.records import Byte, Ints, Many, Medium, Record, Short

MAX_SPANS = MAX_SIDE * MAX_RACK


class Span(Record):
    """A stretch of a line, with all that is needed to bound and score the words that fill it."""

    weights: Annotated[Ints, np.int16, RACK_PLACES]  # Of the new tiles, the highest first.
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
    """The spans of one line, as it was when it had this signature."""

    signature: int
    count: int
    allowed: Annotated[Ints, np.int64, SQUARES]  # Cross-checks, narrowed by the tiles that follow.
    after: Annotated[Ints, np.int64, SQUARES]  # What can follow, if the tiles before start a word.
    growing: Span
    spans: Annotated[Many[Span], Span, MAX_SPANS]


@inlined
def weight_of(line: Line, square: int, times: int) -> int:
    """Find how often a new tile's value counts, in the main word and in its cross-word."""
    crossed = line.word_premium[square] if line.cross_points[square] != NO_CROSS_WORD else 0
    return line.letter_premium[square] * (times + crossed)


@kernel
def find_spans(found: LineSpans, setup: Setup, line: Line, number: int, graph: Ints) -> None:
    """List the spans of a line."""
    found.signature, found.count = line.signature, 0
    if not line.anchors:
        return
    _narrow(found, line, graph)
    for start in range(1, line.length):
        ahead = line.anchors >> start
        in_reach = ahead and (line.tiles[start] != EMPTY or lowest_bit(ahead) < setup.rack_size)
        if in_reach and line.tiles[start - 1] == EMPTY:
            _grow(found, setup, line, number, start)


@inlined
def _narrow(found: LineSpans, line: Line, graph: Ints) -> None:
    """Find which letters can stand just before and just after each run of tiles."""
    for square in range(line.length + 2):
        found.allowed[square] = line.allowed[square]
    lasts = line.occupied & ~(line.occupied >> 1)
    while lasts:
        last = first = lowest_bit(lasts)
        lasts = without_lowest(lasts)
        while line.tiles[first - 1] != EMPTY:
            first -= 1
        arc = walk_left(line, graph, root_arc(graph), last)
        found.allowed[first - 1] &= letters_at(graph, node_of(arc)) if arc else 0
        arc = follow(graph, arc, SEPARATOR) if arc else 0
        found.after[last + 1] = letters_at(graph, node_of(arc)) if arc else 0


@inlined
def _grow(found: LineSpans, setup: Setup, line: Line, number: int, start: int) -> None:
    """Add every span that starts here, each the one before it and a square more."""
    span = found.growing
    _clear_weights(span)
    span.tightest = span.next_tightest = ANY_LETTER
    span.key = span.pattern = span.pattern_bits = 0
    span.line, span.start = number, start
    size = newest = 0  # How many new tiles there are, and the square of the last.
    main = crossing = 0  # The points of old tiles, in the main word and in the cross-words.
    times = 1
    for square in range(start, line.length + 1):
        tile = wide(line.tiles[square])
        if tile != EMPTY:
            main += setup.values[tile]
            span.key += setup.keys[tile & LETTER_MASK]
            if square - start < PACKED:
                span.pattern |= (tile & LETTER_MASK) << (LETTER_WIDTH * (square - start))
                span.pattern_bits |= LETTER_MASK << (LETTER_WIDTH * (square - start))
        else:
            allowed = found.allowed[square]
            if size == 0 and square > start:
                allowed &= found.after[square]
            if size == setup.rack_size or not allowed:
                return
            _tighten(span, allowed)
            if line.cross_points[square] != NO_CROSS_WORD:
                crossing += line.cross_points[square] * line.word_premium[square]
            if line.word_premium[square] > 1:  # Every weight so far changes.
                times *= line.word_premium[square]
                _clear_weights(span)
                for earlier in range(start, square):
                    if line.tiles[earlier] == EMPTY:
                        insert_sorted(span.weights, weight_of(line, earlier, times))
            insert_sorted(span.weights, weight_of(line, square, times))
            size, newest = size + 1, square
        connected = line.anchors & bits_between(start, square)
        if not connected or square == start or line.tiles[square + 1] != EMPTY:
            continue
        if size > 1 or not is_listed_across(line, number, newest):
            whole = found.spans[found.count]
            copy(whole, span)
            whole.placed, whole.times, whole.end = size, times, square + 1
            whole.points = main * times + crossing + setup.bonuses[size]
            found.count += 1


@inlined
def _tighten(span: Span, allowed: int) -> None:
    """Keep track of the two squares of a span that allow the fewest letters."""
    if count_bits(allowed) < count_bits(span.tightest):
        span.tightest, span.next_tightest = allowed, span.tightest
    elif count_bits(allowed) < count_bits(span.next_tightest):
        span.next_tightest = allowed


@inlined
def _clear_weights(span: Span) -> None:
    for index in range(RACK_PLACES):
        span.weights[index] = 0
