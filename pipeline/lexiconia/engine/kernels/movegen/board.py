"""Laying tiles, and keeping cross-checks and anchors true near them."""

from lexiconia.engine.kernels.compiling import inlined, kernel
from lexiconia.engine.kernels.instructions import bits_between, lowest_bit, wide, without_lowest
from lexiconia.engine.kernels.layout import (
    ANY_LETTER,
    EMPTY,
    LETTER_MASK,
    LINES,
    MAX_SIDE,
    Board,
    Line,
    Move,
    Setup,
)
from lexiconia.engine.kernels.movegen.gaddag import (
    SEPARATOR,
    ends_word,
    follow,
    letters_at,
    node_of,
    root_arc,
)
from lexiconia.engine.kernels.randomness import mix
from lexiconia.engine.kernels.records import Ints

_SCRAMBLE = 0x2545F491  # Any large odd number.
_SQUARE_BITS = 8  # Room for a square below whatever is hashed with it.


@inlined
def crossing(line: int, square: int) -> tuple[int, int]:
    """Find a square in the line that crosses there: that line's number, and the place in it."""
    if line < MAX_SIDE:
        return MAX_SIDE + square - 1, line + 1
    return square - 1, line - MAX_SIDE + 1


@inlined
def is_vowel(setup: Setup, letter: int) -> bool:
    """Say whether a letter is a vowel."""
    return (setup.vowels >> letter) & 1 != 0


@kernel
def lay(board: Board, setup: Setup, graph: Ints, move: Move) -> None:
    """Put the tiles of a play on the board."""
    if board.tile_count == 0:
        _forget_start(board)
    number = wide(move.line)
    for square in range(move.start, move.end):
        if board.lines[number].tiles[square] == EMPTY:
            other, at = crossing(number, square)
            _put(board.lines[number], square, wide(move.laid.at[square]))
            _put(board.lines[other], at, wide(move.laid.at[square]))
            board.tile_count += 1
            _check_both_ends(board, setup, graph, other, at)
    _check_both_ends(board, setup, graph, number, wide(move.start))


@kernel
def fill_board(board: Board, setup: Setup, graph: Ints, tiles: Ints) -> None:
    """Fill an empty board from a grid of MAX_SIDE by MAX_SIDE tiles."""
    for cell in range(len(tiles)):
        if tiles[cell] != EMPTY:
            if board.tile_count == 0:
                _forget_start(board)
            row, column = divmod(cell, MAX_SIDE)
            _put(board.lines[row], column + 1, tiles[cell])
            _put(board.lines[MAX_SIDE + column], row + 1, tiles[cell])
            board.tile_count += 1
    for number in range(LINES):
        occupied = board.lines[number].occupied
        firsts = occupied & ~(occupied << 1)
        while firsts:
            _check_both_ends(board, setup, graph, number, lowest_bit(firsts))
            firsts = without_lowest(firsts)


@inlined
def _forget_start(board: Board) -> None:
    """Remove the anchors of an empty board, which hold for the first play alone."""
    for number in range(LINES):
        board.lines[number].anchors = 0
        board.lines[number].signature = mix(number + 1)


@inlined
def _hash(line: Line, square: int) -> int:
    """What the cross-check of a square adds to the signature of its line."""
    points = line.cross_points[square] << _SQUARE_BITS
    return mix(line.allowed[square] * _SCRAMBLE + points + square)


@inlined
def _put(line: Line, square: int, tile: int) -> None:
    line.tiles[square] = tile
    line.occupied |= 1 << square
    beside = line.occupied << 1 | line.occupied >> 1
    line.anchors = (line.anchors | beside) & ~line.occupied & bits_between(1, line.length)
    line.signature += mix(~(tile << _SQUARE_BITS | square))


@kernel
def _check_both_ends(board: Board, setup: Setup, graph: Ints, number: int, square: int) -> None:
    """Update the two empty squares at the ends of the word that runs through this square."""
    line = board.lines[number]
    for step in (-1, 1):
        end = square
        while line.tiles[end] != EMPTY:
            end += step
        if 1 <= end <= line.length:
            other, at = crossing(number, end)
            crossed = board.lines[other]
            crossed.signature -= _hash(crossed, at)
            allowed, points = _cross_check(line, setup, graph, end, ANY_LETTER & ~board.gone)
            # Squares that take no letter are all alike, so more lines share a signature.
            crossed.allowed[at], crossed.cross_points[at] = allowed, points if allowed else 0
            crossed.signature += _hash(crossed, at)
            crossed.anchors |= 1 << at


@inlined
def _cross_check(
    line: Line, setup: Setup, graph: Ints, square: int, letters: int
) -> tuple[int, int]:
    """Those `letters` that make a word of the tiles on both sides of a square, and their points."""
    first = last = square
    points = 0
    while line.tiles[first - 1] != EMPTY:
        first -= 1
        points += setup.values[line.tiles[first]]
    while line.tiles[last + 1] != EMPTY:
        last += 1
        points += setup.values[line.tiles[last]]
    if last > square:
        arc, before = walk_left(line, graph, root_arc(graph), last), square - 1
    else:
        arc, before = walk_left(line, graph, root_arc(graph), square - 1), square
        arc = follow(graph, arc, SEPARATOR) if arc else 0
    allowed = 0
    options = letters_at(graph, node_of(arc)) & letters if arc else 0
    while options:
        letter = lowest_bit(options)
        last_arc = walk_left(line, graph, follow(graph, arc, letter), before)
        allowed |= ends_word(last_arc) << letter  # No branch: this runs for each tile laid.
        options = without_lowest(options)
    return allowed, points


@inlined
def walk_left(line: Line, graph: Ints, arc: int, square: int) -> int:
    """Follow the tiles from this square leftwards to the first empty one."""
    while arc and line.tiles[square] != EMPTY:
        arc = follow(graph, arc, line.tiles[square] & LETTER_MASK)
        square -= 1
    return arc
