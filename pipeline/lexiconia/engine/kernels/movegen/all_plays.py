"""The plain generator: every play, found by walking the word graph outwards from each anchor."""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.compiling import inlined, kernel
from lexiconia.engine.kernels.instructions import (
    copy,
    count_bits,
    lowest_bit,
    only_lowest,
    without_lowest,
)
from lexiconia.engine.kernels.layout import (
    ANY_LETTER,
    AS_BLANK,
    BLANK,
    EMPTY,
    KINDS,
    LETTER_MASK,
    LINES,
    MAX_SIDE,
    NO_CROSS_WORD,
    Board,
    Laid,
    Line,
    Move,
    Rack,
    Setup,
)
from lexiconia.engine.kernels.movegen.board import walk_left
from lexiconia.engine.kernels.movegen.gaddag import (
    LEAF,
    SEPARATOR,
    arc_for,
    ends_word,
    follow,
    letters_at,
    node_of,
    root_arc,
)
from lexiconia.engine.kernels.records import Ints, Many, Record


class Lister(Record):
    """The scratch space of the plain generator: the rack, and the play that is being built."""

    count: int  # It runs on when the list is full, so that the caller can make room and try again.
    whole_rack: int
    letters: int
    places: Annotated[Ints, np.int16, KINDS]  # Where on the rack each kind of tile is.
    line: int
    anchor: int
    right: int  # The first empty square to the right of the anchor.
    laid: Laid


@kernel
def list_plays(
    lister: Lister, setup: Setup, board: Board, rack: Rack, graph: Ints, moves: Many[Move]
) -> int:
    """Write every play into `moves`, and return how many there are, even if not all fit."""
    lister.count = 0
    take_rack(lister, rack)
    for number in range(LINES):
        list_line(lister, setup, board.lines[number], number, graph, moves)
    return lister.count


@inlined
def take_rack(lister: Lister, rack: Rack) -> None:
    """Make this the rack from which plays are listed."""
    for tile in range(KINDS):
        lister.places[tile] = 0
    lister.whole_rack, lister.letters = (1 << rack.count) - 1, 0
    for place in range(rack.count):
        lister.places[rack.tiles[place]] |= 1 << place
        lister.letters |= 1 << rack.tiles[place]


@kernel
def list_line(
    lister: Lister, setup: Setup, line: Line, number: int, graph: Ints, moves: Many[Move]
) -> None:
    """Add the plays of one line to `moves`."""
    playable = ANY_LETTER if lister.places[BLANK] else lister.letters
    anchors, lister.line = line.anchors, number
    while anchors:
        anchor = lowest_bit(anchors)
        anchors = without_lowest(anchors)
        if not line.allowed[anchor] & playable:
            continue
        right, points = anchor + 1, 0
        while line.tiles[right] != EMPTY:
            right, points = right + 1, points + setup.values[line.tiles[right]]
        arc = walk_left(line, graph, root_arc(graph), right - 1)
        if arc:
            lister.anchor, lister.right = anchor, right
            free, held = lister.whole_rack, lister.letters
            times, crossing = 1, 0
            _extend(
                lister, setup, line, graph, moves,
                anchor, anchor, arc, free, held, points, times, crossing,
            )  # fmt: skip


@kernel
def _extend(
    lister: Lister, setup: Setup, line: Line, graph: Ints, moves: Many[Move],
    square: int, start: int, arc: int, free: int, held: int, points: int, times: int, crossing: int,
) -> None:  # fmt: skip
    """Try each tile on an empty square: first leftwards from the anchor, then to its right.

    `free` is the part of the rack that is left and `held` its letters. The main word so far has
    `points`, to be multiplied by `times`; its cross-words have scored `crossing`.
    """
    blanks = free & lister.places[BLANK]
    leftwards = square <= lister.anchor
    step = -1 if leftwards else 1
    node = node_of(arc)
    letters = letters_at(graph, node)
    times *= line.word_premium[square]
    options = letters & line.allowed[square] & (ANY_LETTER if blanks else held)
    while options:
        letter = lowest_bit(options)
        options = without_lowest(options)
        arc = arc_for(graph, node, letters, letter)
        # Run through the tiles that lie beyond this square, to the next empty one.
        beyond, through = square + step, points
        while arc and line.tiles[beyond] != EMPTY:
            arc = follow(graph, arc, line.tiles[beyond] & LETTER_MASK)
            beyond, through = beyond + step, through + setup.values[line.tiles[beyond]]
        if not arc:
            continue
        first, end = (beyond + 1, lister.right) if leftwards else (start, beyond)
        # A play belongs to the first anchor that it covers.
        goes_on = line.allowed[beyond] != 0 and not (leftwards and line.anchors >> beyond & 1)
        onwards = arc if goes_on and node_of(arc) != LEAF else 0
        turn = follow(graph, arc, SEPARATOR) if leftwards and line.allowed[end] else 0
        tile, places = letter, free & lister.places[letter]
        while True:  # As a real tile, then as a blank.
            if places:
                left = free ^ only_lowest(places)
                keeps_letter = tile != letter or places & left != 0
                still = held if keeps_letter else held ^ (1 << letter)
                value = setup.values[tile] * line.letter_premium[square]
                main, cross = through + value, crossing
                if line.cross_points[square] != NO_CROSS_WORD:
                    cross += (line.cross_points[square] + value) * line.word_premium[square]
                lister.laid.at[square] = tile
                if ends_word(arc):
                    _record(lister, setup, line, moves, first, end, left, main * times + cross)
                # The word may go on in the same direction, or turn and go on to the right.
                for onward, via in ((beyond, onwards), (end, turn)):
                    if left and via:
                        _extend(
                            lister, setup, line, graph, moves,
                            onward, first, via, left, still, main, times, cross,
                        )  # fmt: skip
            if tile != letter or not blanks:
                break
            tile, places = letter + AS_BLANK, blanks


@inlined
def _record(
    lister: Lister, setup: Setup, line: Line, moves: Many[Move],
    start: int, end: int, left: int, score: int,
) -> None:  # fmt: skip
    """Add a finished play to the list. `left` is the part of the rack that it keeps."""
    used = lister.whole_rack ^ left
    if not without_lowest(used) and is_listed_across(line, lister.line, lister.anchor):
        return
    if lister.count < len(moves):
        move = moves[lister.count]
        move.line, move.start, move.end, move.used = lister.line, start, end, used
        move.score = score + setup.bonuses[count_bits(used)]
        copy(move.laid, lister.laid)
    lister.count += 1


@inlined
def is_listed_across(line: Line, number: int, square: int) -> bool:
    """Whether a single tile here belongs to its row, though this line is a column.

    A tile that makes words both ways is one play, and counts as across.
    """
    return number >= MAX_SIDE and line.cross_points[square] != NO_CROSS_WORD
