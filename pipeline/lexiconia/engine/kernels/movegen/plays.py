"""The plain generator: every play, found by walking the word graph outwards from each anchor."""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.compiling import copy, count_bits, inlined, kernel, lowest_bit, wide
from lexiconia.engine.kernels.layout import (
    ANY_LETTER,
    AS_BLANK,
    BLANK,
    EMPTY,
    KINDS,
    LETTER_BITS,
    LINES,
    MAX_SIDE,
    NO_CROSS_WORD,
    Board,
    Laid,
    Line,
    Move,
    Rack,
    Rules,
)
from lexiconia.engine.kernels.movegen.board import walk_left
from lexiconia.engine.kernels.movegen.gaddag import LEAF, SEPARATOR, follow, letters_at, root_arc
from lexiconia.engine.kernels.records import Ints, Many, Record


class Lister(Record):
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
    lister: Lister, rules: Rules, board: Board, rack: Rack, graph: Ints, moves: Many[Move]
) -> int:
    lister.count = 0
    take_rack(lister, rack)
    for number in range(LINES):
        list_line(lister, rules, board.lines[number], number, graph, moves)
    return lister.count


@inlined
def take_rack(lister: Lister, rack: Rack) -> None:
    for tile in range(KINDS):
        lister.places[tile] = 0
    lister.whole_rack, lister.letters = (1 << rack.count) - 1, 0
    for place in range(rack.count):
        lister.places[rack.tiles[place]] |= 1 << place
        lister.letters |= 1 << rack.tiles[place]


@kernel
def list_line(
    lister: Lister, rules: Rules, line: Line, number: int, graph: Ints, moves: Many[Move]
) -> None:
    playable = ANY_LETTER if lister.places[BLANK] else lister.letters
    anchors, lister.line = line.anchors, number
    while anchors:
        anchor = lowest_bit(anchors)
        anchors &= anchors - 1
        if not line.allowed[anchor] & playable:
            continue
        right, points = anchor + 1, 0
        while line.tiles[right] != EMPTY:
            right, points = right + 1, points + rules.values[line.tiles[right]]
        arc = walk_left(line, graph, root_arc(graph), right - 1)
        if arc:
            lister.anchor, lister.right = anchor, right
            free, held = lister.whole_rack, lister.letters
            _extend(
                lister, rules, line, graph, moves, anchor, anchor, arc, free, held, points, 1, 0
            )


@kernel
def _extend(
    lister: Lister, rules: Rules, line: Line, graph: Ints, moves: Many[Move],
    square: int, start: int, arc: int, free: int, held: int, points: int, times: int, crossing: int,
) -> None:  # fmt: skip
    """Try each tile on an empty square: first leftwards from the anchor, then to its right.

    `free` is the part of the rack that is left and `held` its letters. The main word so far has
    `points`, to be multiplied by `times`; its cross-words have scored `crossing`.
    """
    blanks = free & lister.places[BLANK]
    leftwards, node = square <= lister.anchor, arc >> 1
    step, letters = -1 if leftwards else 1, letters_at(graph, node)
    times *= line.word_premium[square]
    options = letters & line.allowed[square] & (ANY_LETTER if blanks else held)
    while options:
        letter = lowest_bit(options)
        options &= options - 1
        arc = wide(graph[node + 2 + count_bits(letters & (1 << letter) - 1)])
        beyond, through = square + step, points
        while arc and line.tiles[beyond] != EMPTY:
            arc = follow(graph, arc, line.tiles[beyond] & LETTER_BITS)
            beyond, through = beyond + step, through + rules.values[line.tiles[beyond]]
        if not arc:
            continue
        first, end = (beyond + 1, lister.right) if leftwards else (start, beyond)
        # A play belongs to the first anchor that it covers.
        goes_on = line.allowed[beyond] != 0 and not (leftwards and line.anchors >> beyond & 1)
        onwards = arc if goes_on and arc >> 1 != LEAF else 0
        turn = follow(graph, arc, SEPARATOR) if leftwards and line.allowed[end] else 0
        tile, places = letter, free & lister.places[letter]
        while True:  # As a real tile, then as a blank.
            if places:
                left = free ^ places & -places
                still = held if tile != letter or places & left else held ^ 1 << letter
                value = rules.values[tile] * line.letter_premium[square]
                main, cross = through + value, crossing
                if line.cross_points[square] != NO_CROSS_WORD:
                    cross += (line.cross_points[square] + value) * line.word_premium[square]
                lister.laid.at[square] = tile
                if arc & 1:
                    _record(lister, rules, line, moves, first, end, left, main * times + cross)
                for onward, via in ((beyond, onwards), (end, turn)):
                    if left and via:
                        _extend(
                            lister, rules, line, graph, moves,
                            onward, first, via, left, still, main, times, cross,
                        )  # fmt: skip
            if tile != letter or not blanks:
                break
            tile, places = letter + AS_BLANK, blanks


@inlined
def _record(
    lister: Lister, rules: Rules, line: Line, moves: Many[Move],
    start: int, end: int, left: int, score: int,
) -> None:  # fmt: skip
    used = lister.whole_rack ^ left
    if used & used - 1 == 0 and is_listed_across(line, lister.line, lister.anchor):
        return
    if lister.count < len(moves):
        move = moves[lister.count]
        move.line, move.start, move.end, move.used = lister.line, start, end, used
        move.score = score + (rules.bonus if count_bits(used) >= rules.bonus_tiles else 0)
        copy(move.laid, lister.laid)
    lister.count += 1


@inlined
def is_listed_across(line: Line, number: int, square: int) -> bool:
    """A single tile that makes words both ways is one play, and counts as across."""
    return number >= MAX_SIDE and line.cross_points[square] != NO_CROSS_WORD
