"""Playing a candidate out over sampled racks, and weighing the racks that the opponent may hold."""

import math

from lexiconia.engine.kernels.chance import below, seed_game, shuffle_bag
from lexiconia.engine.kernels.compiling import copy, count_bits, inlined, kernel, wide
from lexiconia.engine.kernels.games.game import add_tile, refill, remove_tiles, settle
from lexiconia.engine.kernels.layout import EXCHANGE, POINT, Game, Move, Rack, Rules, Strategy
from lexiconia.engine.kernels.movegen.best import Finder, find_best
from lexiconia.engine.kernels.movegen.board import lay
from lexiconia.engine.kernels.movegen.equity import exposure
from lexiconia.engine.kernels.records import Ints, Many, Record


class Rollout(Record):
    win: float
    spread: float


class Roller(Record):
    start: Game
    game: Game
    finder: Finder


@kernel
def roll_out(
    roller: Roller, rules: Rules, strategy: Strategy, graph: Ints, words: Ints, root: Game,
    candidate: Move, leave: int, leaves: Many[Rack], plies: int, seed: int, first: int,
    results: Many[Rollout],
) -> None:  # fmt: skip
    """The opponent holds one of `leaves`, filled up. The draws depend on the rollout's number
    alone. Once the bag is empty, a rollout goes on to the end."""
    start, game, best, me = roller.start, roller.game, roller.finder.best, root.turn
    copy(start, root)
    other = start.racks[1 - me]
    for place in range(other.count):
        start.bag[start.bag_size + place] = other.tiles[place]
    start.bag_size += other.count
    if candidate.line < EXCHANGE:
        lay(start.board, rules, graph, candidate)
    for index in range(len(results)):
        copy(game, start)
        seed_game(game, seed, first + index)
        _deal_to_opponent(game, rules, leaves[below(game, len(leaves))])
        settle(game, rules, candidate)
        mine, theirs, ply = leave, 0, 0
        while not game.over and (ply < plies or game.bag_size == 0):
            find_best(roller.finder, rules, strategy, game, graph, words)
            kept = wide(roller.finder.leaves.value[best.used])
            mine, theirs = (kept, theirs) if game.turn == me else (mine, kept)
            settle(game, rules, best)
            ply += 1
            if best.line < EXCHANGE and (ply < plies or game.bag_size == 0):
                lay(game.board, rules, graph, best)
        spread = (
            game.scores[me] - game.scores[1 - me] + (0 if game.over else (mine - theirs) / POINT)
        )
        results[index].spread = spread - (root.scores[me] - root.scores[1 - me])
        results[index].win = _chance(strategy, game, me, spread)


@inlined
def _deal_to_opponent(game: Game, rules: Rules, leave: Rack) -> None:
    for place in range(leave.count):
        at = 0
        while game.bag[at] != leave.tiles[place]:
            at += 1
        game.bag_size -= 1
        game.bag[at] = game.bag[game.bag_size]
    shuffle_bag(game)
    copy(game.racks[1 - game.turn], leave)
    refill(game, rules, game.racks[1 - game.turn])


@inlined
def _chance(strategy: Strategy, game: Game, me: int, spread: float) -> float:
    if game.over:
        return 0.5 if spread == 0 else 1.0 if spread > 0 else 0.0
    unseen = game.bag_size + game.racks[1 - game.turn].count
    tempo = strategy.tempo[unseen] if game.turn == me else -strategy.tempo[unseen]
    return (1 + math.tanh((spread + tempo) / strategy.spread[unseen] / 2)) / 2


@kernel
def regrets(
    finder: Finder, rules: Rules, strategy: Strategy, graph: Ints, words: Ints, before: Game,
    seen: Move, played: Rack, exchanged: int, samples: Many[Rack], losses: Ints,
) -> None:  # fmt: skip
    """How much equity the move that was seen would have given up, with each of these leaves.

    For an exchange the samples are whole racks. Each is cut down to what it would best keep.
    """
    rack, parts = before.racks[before.turn], finder.parts
    for index in range(len(samples)):
        sample = samples[index]
        copy(rack, played)
        for place in range(sample.count):
            add_tile(rules, rack, wide(sample.tiles[place]))
        find_best(finder, rules, strategy, before, graph, words)
        if exchanged:
            used = 0
            for part in range(parts.counts[exchanged]):
                if parts.by_size[exchanged, part].leave == parts.best_leave[exchanged]:
                    used = wide(parts.by_size[exchanged, part].used)
            equity = wide(finder.leaves.value[used])
        else:
            used = part_of(rack, played)
            equity = (
                POINT * seen.score
                + finder.leaves.value[used]
                - exposure(rules, strategy, before, seen)
            )
        losses[index] = max(finder.best.equity - equity, 0)
        copy(sample, rack)
        remove_tiles(sample, used)


@inlined
def part_of(rack: Rack, tiles: Rack) -> int:
    """The part of a rack that these tiles are. Both are sorted alike."""
    part = 0
    for place in range(rack.count):
        if count_bits(part) < tiles.count and rack.tiles[place] == tiles.tiles[count_bits(part)]:
            part |= 1 << place
    return part
