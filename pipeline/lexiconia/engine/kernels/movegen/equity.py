"""What a move is worth beyond its score: the tiles that it keeps, and what it opens."""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.bits import bits_between, only_lowest, without_lowest
from lexiconia.engine.kernels.compiling import count_bits, inlined, kernel, lowest_bit, wide
from lexiconia.engine.kernels.layout import (
    BLANK,
    EMPTY,
    EXCHANGE,
    KINDS,
    LETTER_BITS,
    MAX_RACK,
    ONE_VOWEL,
    POINT,
    USUAL_LEAVE,
    Board,
    GameState,
    Line,
    Move,
    Rack,
    Setup,
    Strategy,
)
from lexiconia.engine.kernels.movegen.board import crossing
from lexiconia.engine.kernels.records import Ints, Many, Record

PARTS = 1 << MAX_RACK
_NOT_GOING_OUT = 10 * POINT  # What keeping any tile costs once the bag is empty.
_TRIPLE = 3


class Leaves(Record):
    """The value of every leave of one rack, and the sums from which it is built."""

    value: Annotated[Ints, np.int32, PARTS]  # By the part of the rack that is used.
    # By the part that is kept:
    worth: Annotated[Ints, np.int32, PARTS]
    synergy: Annotated[Ints, np.int32, PARTS]
    shapes: Annotated[Ints, np.int16, PARTS]


@inlined
def rack_points(setup: Setup, rack: Rack) -> int:
    """Add up the values of the tiles on a rack."""
    points = 0
    for place in range(rack.count):
        points += setup.values[rack.tiles[place]]
    return points


@inlined
def shape_of(setup: Setup, tile: int) -> int:
    """Find what a tile adds to the shape of a leave, which indexes `Strategy.balance`."""
    if tile == BLANK:
        return 0
    return ONE_VOWEL if _is_vowel(setup, tile) else 1


@inlined
def _is_vowel(setup: Setup, letter: int) -> bool:
    return (setup.vowels >> letter) & 1 != 0


@kernel
def appraise(leaves: Leaves, setup: Setup, strategy: Strategy, state: GameState) -> None:
    """Value every leave of the player on turn. Each builds on smaller ones, in constant time."""
    if strategy.greedy:
        for used in range(1 << state.racks[state.turn].count):
            leaves.value[used] = 0
    elif state.bag_size == 0:
        _appraise_by_points(leaves, setup, state)
    else:
        _appraise_by_strategy(leaves, setup, strategy, state)


@inlined
def _appraise_by_points(leaves: Leaves, setup: Setup, state: GameState) -> None:
    """With the bag empty, a leave costs twice its points, and going out earns twice the other's."""
    rack = state.racks[state.turn]
    whole = (1 << rack.count) - 1
    for kept in range(1, whole + 1):
        points = setup.values[rack.tiles[lowest_bit(kept)]]
        leaves.worth[kept] = leaves.worth[without_lowest(kept)] + points
        leaves.value[whole ^ kept] = -2 * POINT * leaves.worth[kept] - _NOT_GOING_OUT
    leaves.value[whole] = 2 * POINT * rack_points(setup, state.racks[1 - state.turn])


@inlined
def _appraise_by_strategy(
    leaves: Leaves, setup: Setup, strategy: Strategy, state: GameState
) -> None:
    """A leave is worth its tiles, its pairs, its balance and the tiles that it lets one draw."""
    rack = state.racks[state.turn]
    whole = (1 << rack.count) - 1
    draw = _worth_of_a_draw(setup, strategy, state) if strategy.turnover else 0
    leaves.value[whole] = draw * min(rack.count, state.bag_size)
    for kept in range(1, whole + 1):
        tile, rest = wide(rack.tiles[lowest_bit(kept)]), without_lowest(kept)
        leaves.worth[kept] = leaves.worth[rest] + strategy.worth[tile]
        leaves.shapes[kept] = leaves.shapes[rest] + shape_of(setup, tile)
        synergy, size = 0, count_bits(kept)
        if rest:
            # The pairs without the first tile, those without the second, and the two together.
            # The pairs with neither have then been counted twice.
            synergy = leaves.synergy[rest] + leaves.synergy[kept ^ only_lowest(rest)]
            synergy += strategy.synergy[tile, rack.tiles[lowest_bit(rest)]]
            synergy -= leaves.synergy[without_lowest(rest)]
        leaves.synergy[kept] = synergy
        if size > USUAL_LEAVE:
            synergy = synergy * (USUAL_LEAVE - 1) // (size - 1)
        value = leaves.worth[kept] + synergy + strategy.balance[leaves.shapes[kept]]
        leaves.value[whole ^ kept] = value + draw * min(rack.count - size, state.bag_size)


@inlined
def _worth_of_a_draw(setup: Setup, strategy: Strategy, state: GameState) -> int:
    """How much better an unseen tile is than one from a full bag."""
    other = state.racks[1 - state.turn]
    unseen = full = tiles = 0
    for index in range(state.bag_size):
        unseen += strategy.worth[state.bag[index]]
    for place in range(other.count):
        unseen += strategy.worth[other.tiles[place]]
    for tile in range(KINDS):
        full += strategy.worth[tile] * setup.counts[tile]
        tiles += setup.counts[tile]
    advantage = unseen // (state.bag_size + other.count) - full // tiles
    return advantage * strategy.turnover // 100


@kernel
def exposure(setup: Setup, strategy: Strategy, state: GameState, move: Move) -> int:
    """Find what a play gives away. It is never negative, so bounds may leave it out."""
    if state.bag_size == 0 or not (strategy.opening or strategy.access):
        return 0
    cost, number = 0, wide(move.line)
    for square in range(move.start, move.end):
        if state.board.lines[number].tiles[square] == EMPTY:
            other, at = crossing(number, square)
            line = state.board.lines[other]
            if _opens_triple(line, at, setup.rack_size):
                cost += strategy.access
            letter = move.laid.at[square] & LETTER_BITS
            if state.board.tile_count == 0 and _is_vowel(setup, letter) and _by_premium(line, at):
                cost += strategy.opening
    return cost


@inlined
def _by_premium(line: Line, square: int) -> bool:
    """Whether a square lies between two others, of which one has a letter premium."""
    return line.letter_premium[square - 1] * line.letter_premium[square + 1] > 1


@inlined
def _opens_triple(line: Line, square: int, reach: int) -> bool:
    """Whether a tile here is the first within reach of a triple-word square of this line."""
    for target in range(max(1, square - reach), min(line.length, square + reach) + 1):
        if line.word_premium[target] >= _TRIPLE and target != square:
            near = bits_between(max(0, target - reach), target + reach)
            if not line.occupied & near:
                return True
    return False


@kernel
def assess(
    leaves: Leaves, setup: Setup, strategy: Strategy, state: GameState, moves: Many[Move]
) -> None:
    """Give listed plays their equity."""
    appraise(leaves, setup, strategy, state)
    for index in range(len(moves)):
        move = moves[index]
        move.equity = POINT * move.score + leaves.value[move.used]
        if move.line < EXCHANGE:
            move.equity -= exposure(setup, strategy, state, move)


@kernel
def is_better(move: Move, other: Move, board: Board) -> bool:
    """Whether a move ranks before another.

    The order is by equity, then score; then plays before exchanges, rows before columns, the
    earlier start, the shorter word, and the earlier tiles in code point order, blanks last. Of two
    exchanges, that of more and dearer tiles comes first.
    """
    ours = (move.equity, move.score, -move.line, -move.start, -move.end)
    theirs = (other.equity, other.score, -other.line, -other.start, -other.end)
    if ours != theirs:
        return ours > theirs
    if move.line >= EXCHANGE:
        return (count_bits(move.used), -move.used) > (count_bits(other.used), -other.used)
    for square in range(move.start, move.end):
        ours_here, theirs_here = move.laid.at[square], other.laid.at[square]
        if board.lines[move.line].tiles[square] == EMPTY and ours_here != theirs_here:
            return ours_here < theirs_here
    return False
