"""Playing a candidate out over sampled racks, and weighing the racks that the opponent may hold."""

import math

from lexiconia.engine.kernels.compiling import inlined, kernel
from lexiconia.engine.kernels.games.turns import add_tile, refill, remove_tiles, settle
from lexiconia.engine.kernels.instructions import copy, count_bits, wide
from lexiconia.engine.kernels.layout import EXCHANGE, POINT, GameState, Move, Rack, Setup, Strategy
from lexiconia.engine.kernels.movegen.best_move import Finder, equity_of, find_best
from lexiconia.engine.kernels.movegen.board import lay
from lexiconia.engine.kernels.movegen.leaves import appraise
from lexiconia.engine.kernels.randomness import below, seed_game, shuffle_bag
from lexiconia.engine.kernels.records import Ints, Many, Record


class Rollout(Record):
    """The result of playing a candidate out once: the chance of winning, and the spread gained."""

    win: float
    spread: float


class Roller(Record):
    """The scratch space of rollouts."""

    start: GameState
    current: GameState
    finder: Finder


@kernel
def roll_out(
    roller: Roller, setup: Setup, strategy: Strategy, graph: Ints, word_map: Ints, root: GameState,
    candidate: Move, leaves: Many[Rack], plies: int, seed: int, first: int,
    results: Many[Rollout],
) -> None:  # fmt: skip
    """Play a candidate out for rollout number `first` and on, and fill in `results`.

    The opponent holds one of `leaves`, filled up. The draws depend on the rollout's number alone.
    Once the bag is empty, a rollout goes on to the end.
    """
    start, state = roller.start, roller.current
    best, me = roller.finder.best, root.turn
    copy(start, root)
    _put_in_bag(start, start.racks[1 - me])
    appraise(roller.finder.leaves, setup, strategy, root)
    leave = wide(roller.finder.leaves.usual[candidate.used])
    if candidate.line < EXCHANGE:
        lay(start.board, setup, graph, candidate)
    for index in range(len(results)):
        copy(state, start)
        seed_game(state, seed, first + index)
        _deal_to_opponent(state, setup, leaves[below(state, len(leaves))])
        settle(state, setup, candidate)
        my_leave, their_leave, ply = leave, 0, 0
        while not state.over and (ply < plies or state.bag_size == 0):
            roller.finder.will_return = ply > 0  # Every rollout starts on the same board.
            find_best(roller.finder, setup, strategy, state, graph, word_map)
            kept = wide(roller.finder.leaves.usual[best.used])
            if state.turn == me:
                my_leave = kept
            else:
                their_leave = kept
            settle(state, setup, best)
            ply += 1
            if best.line < EXCHANGE and (ply < plies or state.bag_size == 0):
                lay(state.board, setup, graph, best)
        leave_lead = 0.0 if state.over else (my_leave - their_leave) / POINT
        spread = state.scores[me] - state.scores[1 - me] + leave_lead
        results[index].spread = spread - (root.scores[me] - root.scores[1 - me])
        results[index].win = _chance(strategy, state, me, spread)


@inlined
def _put_in_bag(state: GameState, tiles: Rack) -> None:
    for place in range(tiles.count):
        state.bag[state.bag_size + place] = tiles.tiles[place]
    state.bag_size += tiles.count


@inlined
def _take_from_bag(state: GameState, tiles: Rack) -> None:
    for place in range(tiles.count):
        at = 0
        while state.bag[at] != tiles.tiles[place]:
            at += 1
        state.bag_size -= 1
        state.bag[at] = state.bag[state.bag_size]


@inlined
def _deal_to_opponent(state: GameState, setup: Setup, leave: Rack) -> None:
    """Take a leave out of the bag, and give it to the opponent with a random fill."""
    _take_from_bag(state, leave)
    shuffle_bag(state)
    copy(state.racks[1 - state.turn], leave)
    refill(state, setup, state.racks[1 - state.turn])


@inlined
def _chance(strategy: Strategy, state: GameState, me: int, spread: float) -> float:
    """The chance that the player `me` wins with this lead."""
    if state.over:
        if spread == 0:
            return 0.5
        return 1.0 if spread > 0 else 0.0
    unseen = state.bag_size + state.racks[1 - state.turn].count
    tempo = strategy.tempo[unseen] if state.turn == me else -strategy.tempo[unseen]
    # The logistic function, in a form that cannot overflow.
    return (1 + math.tanh((spread + tempo) / strategy.scale[unseen] / 2)) / 2


@kernel
def regrets(
    finder: Finder, setup: Setup, strategy: Strategy, graph: Ints, word_map: Ints,
    before: GameState, seen: Move, played: Rack, exchanged: int, samples: Many[Rack], losses: Ints,
) -> None:  # fmt: skip
    """Find how much equity the move that was seen would have given up with each sampled leave.

    For an exchange the samples are whole racks. Each is cut down to what it would best keep.
    """
    rack, move = before.racks[before.turn], finder.trial
    finder.will_return = False
    _put_in_bag(before, rack)  # What a sample leaves of the unseen tiles was in the bag.
    for index in range(len(samples)):
        sample = samples[index]
        copy(rack, played)
        for place in range(sample.count):
            add_tile(setup, rack, wide(sample.tiles[place]))
        _take_from_bag(before, sample)
        find_best(finder, setup, strategy, before, graph, word_map)
        copy(move, seen)
        if exchanged:
            move.line, move.used = EXCHANGE, _best_exchange(finder, exchanged)
        else:
            move.used = part_of(rack, played)
        equity = equity_of(finder, setup, strategy, before, move)
        losses[index] = max(finder.best.equity - equity, 0)
        _put_in_bag(before, sample)
        copy(sample, rack)
        remove_tiles(sample, wide(move.used))


@inlined
def _best_exchange(finder: Finder, size: int) -> int:
    """The part of this size that leaves the most, of the rack that was searched last."""
    parts, usual = finder.parts, finder.leaves.usual
    best = wide(parts.by_size[size, 0].used)
    for index in range(parts.counts[size]):
        if usual[parts.by_size[size, index].used] >= usual[best]:
            best = wide(parts.by_size[size, index].used)
    return best


@inlined
def part_of(rack: Rack, tiles: Rack) -> int:
    """Find the part of a rack that these tiles are. Both must be sorted alike."""
    part = 0
    for place in range(rack.count):
        found = count_bits(part)
        if found < tiles.count and rack.tiles[place] == tiles.tiles[found]:
            part |= 1 << place
    return part
