"""The opponent's best replies, and the squares on which a tile would spoil each of them.

A play that spoils none of the opponent's ways to go out is worth at most what that reply leaves it.
Most plays of an endgame are refuted so, without being made.
"""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.compiling import inlined, kernel, lowest_bit, wide
from lexiconia.engine.kernels.layout import EMPTY, LINES, SQUARES, Board, Move
from lexiconia.engine.kernels.movegen.board import crossing
from lexiconia.engine.kernels.records import Ints, Many, Record

_MOST = 16  # As many as `Threats.spoilt` has bits for.
GOES_OUT = 1 << 24  # Added to a threat's score, which puts such threats first.


class Threats(Record):
    """The best replies by rank and index, and for each square those that a tile there spoils."""

    count: int
    ranks: Annotated[Ints, np.int64, _MOST + 1]  # The best first.
    moves: Annotated[Ints, np.int64, _MOST + 1]
    spoilt: Annotated[Ints, np.uint16, LINES, SQUARES]  # A bit for each threat.


@inlined
def add_threat(threats: Threats, index: int, rank: int) -> None:
    """Add a reply in order of rank. When there are too many, the weakest drops out."""
    at = threats.count
    while at and threats.ranks[at - 1] < rank:
        threats.ranks[at], threats.moves[at] = threats.ranks[at - 1], threats.moves[at - 1]
        at -= 1
    threats.ranks[at], threats.moves[at] = rank, index
    threats.count = min(threats.count + 1, _MOST)


@kernel
def map_threats(threats: Threats, board: Board, moves: Many[Move]) -> None:
    """Mark the squares on which a tile could spoil each threat."""
    for number in range(LINES):
        for square in range(SQUARES):
            threats.spoilt[number, square] = 0
    for threat in range(threats.count):
        move = moves[threats.moves[threat]]
        number = wide(move.line)
        _mark(threats, board, number, move.start - 1, threat)
        _mark(threats, board, number, wide(move.end), threat)
        for square in range(move.start, move.end):
            if board.lines[number].tiles[square] == EMPTY:
                _mark(threats, board, number, square, threat)
                other, at = crossing(number, square)
                for step in (-1, 1):  # The ends of its cross-word.
                    end = at + step
                    while board.lines[other].tiles[end] != EMPTY:
                        end += step
                    _mark(threats, board, other, end, threat)


@inlined
def _mark(threats: Threats, board: Board, number: int, square: int, threat: int) -> None:
    if 1 <= square <= board.lines[number].length:
        other, at = crossing(number, square)
        threats.spoilt[number, square] |= 1 << threat
        threats.spoilt[other, at] |= 1 << threat


@inlined
def threat_after(threats: Threats, move: Move) -> int:
    """Find the rank of the best reply that a move leaves standing, or 0 if there is none."""
    spoilt = 0
    for square in range(move.start, move.end):
        spoilt |= threats.spoilt[move.line, square]
    best = lowest_bit(~spoilt)
    return threats.ranks[best] if best < threats.count else 0
