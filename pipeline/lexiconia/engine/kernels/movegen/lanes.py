"""Lanes: the premium squares that a word through a newly laid tile could reach."""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.compiling import inlined, kernel
from lexiconia.engine.kernels.instructions import (
    bits_between,
    count_bits,
    lowest_bit,
    only_lowest,
    wide,
    without_lowest,
)
from lexiconia.engine.kernels.layout import (
    EMPTY,
    LANE_COLUMNS,
    LANE_REACH,
    LETTER_MASK,
    MAX_RACK,
    Board,
    Line,
    Move,
    Setup,
)
from lexiconia.engine.kernels.movegen.board import crossing, is_vowel
from lexiconia.engine.kernels.records import Ints, Record

_FEWEST_LETTERS = 3  # A square that allows fewer is as good as blocked.
_DOUBLE_LETTER, _TRIPLE_LETTER, _DOUBLE_WORD, _TRIPLE_WORD = range(4)


class Lanes(Record):
    """The lanes that a play opens, each as its cell in `Strategy.lanes`."""

    count: int
    cells: Annotated[Ints, np.int8, MAX_RACK * 2 * LANE_REACH]


@kernel
def find_lanes(lanes: Lanes, setup: Setup, board: Board, play: Move) -> None:
    """List the lanes of a play that is about to be made."""
    lanes.count = 0
    for square in range(play.start, play.end):
        other, at = crossing(wide(play.line), square)
        line = board.lines[other]
        if line.tiles[at - 1] == line.tiles[at] == line.tiles[at + 1] == EMPTY:
            _add_lanes(lanes, line, at, is_vowel(setup, play.laid.at[square] & LETTER_MASK))


@inlined
def _add_lanes(lanes: Lanes, line: Line, square: int, by_vowel: bool) -> None:
    """Add the lanes from a tile on this square to each premium square of the line."""
    nearby = _within_reach(square) & ~(1 << square)
    blocked = line.occupied | line.occupied << 1 | line.occupied >> 1
    anchors = line.anchors & nearby
    while anchors:
        if count_bits(line.allowed[lowest_bit(anchors)]) < _FEWEST_LETTERS:
            blocked |= only_lowest(anchors)
        anchors = without_lowest(anchors)
    targets = line.premiums & nearby & ~blocked
    while targets:
        target = lowest_bit(targets)
        targets = without_lowest(targets)
        if not blocked & bits_between(min(square, target), max(square, target)):
            was_in_reach = line.occupied & _within_reach(target) != 0
            row = 2 * _kind_of_premium(line, target) + was_in_reach
            distance = abs(target - square)
            column = 0 if distance == 1 and by_vowel else distance
            lanes.cells[lanes.count] = row * LANE_COLUMNS + column
            lanes.count += 1


@inlined
def _within_reach(square: int) -> int:
    return bits_between(max(square - LANE_REACH, 0), square + LANE_REACH)


@inlined
def _kind_of_premium(line: Line, square: int) -> int:
    """Anything above a triple counts as one."""
    if line.word_premium[square] > 1:
        return _DOUBLE_WORD if line.word_premium[square] == 2 else _TRIPLE_WORD
    return _DOUBLE_LETTER if line.letter_premium[square] == 2 else _TRIPLE_LETTER
