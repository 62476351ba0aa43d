"""What a move is worth beyond its score: the tiles that it keeps, and what it opens."""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.compiling import count_bits, inlined, kernel, lowest_bit, wide
from lexiconia.engine.kernels.layout import (
    BLANK,
    EMPTY,
    EXCHANGE,
    KINDS,
    LETTER_BITS,
    MAX_RACK,
    POINT,
    Board,
    Game,
    Line,
    Move,
    Rack,
    Rules,
    Strategy,
)
from lexiconia.engine.kernels.movegen.board import crossing
from lexiconia.engine.kernels.records import Ints, Many, Record

PARTS = 1 << MAX_RACK
# Synergies are learnt on leaves of up to this many tiles. A longer leave has many more pairs, so
# their sum is scaled down to as many partners for each tile.
USUAL_LEAVE = 6
_NOT_GOING_OUT = 10 * POINT
_TRIPLE = 3


class Leaves(Record):
    value: Annotated[Ints, np.int32, PARTS]  # By the part of the rack that is used.
    # By the part that is kept:
    worth: Annotated[Ints, np.int32, PARTS]
    synergy: Annotated[Ints, np.int32, PARTS]
    shapes: Annotated[Ints, np.int16, PARTS]


@inlined
def rack_points(rules: Rules, rack: Rack) -> int:
    points = 0
    for place in range(rack.count):
        points += rules.values[rack.tiles[place]]
    return points


@inlined
def shape_of(rules: Rules, tile: int) -> int:
    """A tile's part in the index of `Strategy.balance`."""
    return 0 if tile == BLANK else 16 if rules.vowels >> tile & 1 else 1


@kernel
def appraise(leaves: Leaves, rules: Rules, strategy: Strategy, game: Game) -> None:
    """Value every leave of the player on turn. Each builds on smaller ones, in constant time."""
    rack = game.racks[game.turn]
    whole = (1 << rack.count) - 1
    if strategy.greedy:
        for used in range(whole + 1):
            leaves.value[used] = 0
    elif game.bag_size == 0:
        for kept in range(1, whole + 1):
            points = rules.values[rack.tiles[lowest_bit(kept)]]
            leaves.worth[kept] = leaves.worth[kept & kept - 1] + points
            leaves.value[whole ^ kept] = -2 * POINT * leaves.worth[kept] - _NOT_GOING_OUT
        leaves.value[whole] = 2 * POINT * rack_points(rules, game.racks[1 - game.turn])
    else:
        draw = _worth_of_a_draw(rules, strategy, game) if strategy.turnover else 0
        leaves.value[whole] = draw * min(rack.count, game.bag_size)
        for kept in range(1, whole + 1):
            tile, rest = wide(rack.tiles[lowest_bit(kept)]), kept & kept - 1
            leaves.worth[kept] = leaves.worth[rest] + strategy.worth[tile]
            leaves.shapes[kept] = leaves.shapes[rest] + shape_of(rules, tile)
            synergy, size = 0, count_bits(kept)
            if rest:  # Pairs without the first tile, or without the second, and the two together.
                synergy = leaves.synergy[rest] + leaves.synergy[kept ^ rest & -rest]
                synergy += strategy.synergy[tile, rack.tiles[lowest_bit(rest)]]
                synergy -= leaves.synergy[rest & rest - 1]
            leaves.synergy[kept] = synergy
            if size > USUAL_LEAVE:
                synergy = synergy * (USUAL_LEAVE - 1) // (size - 1)
            value = leaves.worth[kept] + synergy + strategy.balance[leaves.shapes[kept]]
            leaves.value[whole ^ kept] = value + draw * min(rack.count - size, game.bag_size)


@inlined
def _worth_of_a_draw(rules: Rules, strategy: Strategy, game: Game) -> int:
    """How much better an unseen tile is than one from a full bag."""
    other, unseen, full, tiles = game.racks[1 - game.turn], 0, 0, 0
    for index in range(game.bag_size):
        unseen += strategy.worth[game.bag[index]]
    for place in range(other.count):
        unseen += strategy.worth[other.tiles[place]]
    for tile in range(KINDS):
        full, tiles = full + strategy.worth[tile] * rules.counts[tile], tiles + rules.counts[tile]
    return (unseen // (game.bag_size + other.count) - full // tiles) * strategy.turnover // 100


@kernel
def exposure(rules: Rules, strategy: Strategy, game: Game, move: Move) -> int:
    """What a play gives away. It is never negative, so bounds may leave it out."""
    if game.bag_size == 0 or not (strategy.opening or strategy.access):
        return 0
    cost, number = 0, wide(move.line)
    for square in range(move.start, move.end):
        if game.board.lines[number].tiles[square] == EMPTY:
            other, at = crossing(number, square)
            line = game.board.lines[other]
            if _opens_triple(line, at, rules.rack_size):
                cost += strategy.access
            if (
                game.board.tile_count == 0
                and rules.vowels >> (move.laid.at[square] & LETTER_BITS) & 1
            ):
                cost += strategy.opening * (
                    line.letter_premium[at - 1] * line.letter_premium[at + 1] > 1
                )
    return cost


@inlined
def _opens_triple(line: Line, square: int, reach: int) -> bool:
    """Whether a tile here is the first within reach of a triple-word square of this line."""
    for target in range(max(1, square - reach), min(line.length, square + reach) + 1):
        if line.word_premium[target] >= _TRIPLE and target != square:
            near = (2 << target + reach) - (1 << max(0, target - reach))
            if not line.occupied & near:
                return True
    return False


@kernel
def assess(leaves: Leaves, rules: Rules, strategy: Strategy, game: Game, moves: Many[Move]) -> None:
    """Give listed plays their equity."""
    appraise(leaves, rules, strategy, game)
    for index in range(len(moves)):
        move = moves[index]
        move.equity = POINT * move.score + leaves.value[move.used]
        if move.line < EXCHANGE:
            move.equity -= exposure(rules, strategy, game, move)


@kernel
def is_better(move: Move, other: Move, board: Board) -> bool:
    """By equity, then score; then plays before exchanges, rows before columns, the earlier start,
    the shorter word, and the earlier tiles in code point order, blanks last. Of two exchanges, that
    of more and dearer tiles."""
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
