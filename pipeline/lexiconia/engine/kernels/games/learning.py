"""Samples of what a leave is worth, and the sums from which a model is fitted to them.

While a game is played, a few spare leaves are filled up at random and tried on each of its boards.
The equity of the best move is then a sample of the leave's worth, free of the board that it was
kept on. What that move keeps, or else a random part of the rack, is the next leave to try.
"""

from typing import Annotated

from lexiconia.engine.kernels.chance import below
from lexiconia.engine.kernels.compiling import copy, inlined, kernel, wide
from lexiconia.engine.kernels.games.game import add_tile, deal, make_move, remove_tiles
from lexiconia.engine.kernels.layout import KINDS, PASS, Board, Game, Rack, Rules, Strategy
from lexiconia.engine.kernels.movegen.best import Finder, find_best
from lexiconia.engine.kernels.movegen.equity import USUAL_LEAVE, shape_of
from lexiconia.engine.kernels.records import Ints, Many, Record

PROBES = 6
_RANDOM_LEAVES_IN_TEN = 3


class Sample(Record):
    leave: Rack
    gain: int  # Its equity, less the mean of the other leaves on the same board.


class Prober(Record):
    leaves: Annotated[Many[Rack], Rack, PROBES]
    actual: Rack


@kernel
def sample_games(
    finder: Finder, prober: Prober, game: Game, rules: Rules, empty: Board, graph: Ints,
    words: Ints, strategy: Strategy, seed: int, first: int, last: int, samples: Many[Sample],
) -> int:  # fmt: skip
    count = 0
    for number in range(first, last):
        deal(game, rules, empty, seed, number)
        while game.bag_size >= rules.rack_size and not game.over and count + PROBES <= len(samples):
            rack, total = game.racks[game.turn], 0
            copy(prober.actual, rack)
            for probe in range(PROBES):
                sample, leave = samples[count + probe], prober.leaves[probe]
                copy(sample.leave, leave)
                copy(rack, leave)
                _fill_from_full_bag(game, rules, rack)
                find_best(finder, rules, strategy, game, graph, words)
                sample.gain = 0 if finder.best.line == PASS else finder.best.equity
                total += sample.gain
                copy(leave, rack)
                _next_leave(game, leave, wide(finder.best.used))
            for index in range(count, count + PROBES):
                samples[index].gain -= (total - samples[index].gain) // (PROBES - 1)
            count += PROBES
            copy(rack, prober.actual)
            find_best(finder, rules, strategy, game, graph, words)
            make_move(game, rules, graph, finder.best)
    return count


@inlined
def _fill_from_full_bag(game: Game, rules: Rules, rack: Rack) -> None:
    tiles = 0
    for tile in range(KINDS):
        tiles += rules.counts[tile]
    while rack.count < rules.rack_size:
        tile, nth = 0, below(game, tiles)
        while nth >= rules.counts[tile]:
            tile, nth = tile + 1, nth - rules.counts[tile]
        for place in range(rack.count):
            nth -= rack.tiles[place] == tile
        if nth >= 0:  # Otherwise that very tile is on the rack already.
            add_tile(rules, rack, tile)


@inlined
def _next_leave(game: Game, rack: Rack, used: int) -> None:
    if used and below(game, 10) >= _RANDOM_LEAVES_IN_TEN:
        remove_tiles(rack, used)
        size = USUAL_LEAVE
    else:
        size = below(game, min(rack.count, USUAL_LEAVE + 1))
    while rack.count > size:
        remove_tiles(rack, 1 << below(game, rack.count))


@kernel
def accumulate(
    samples: Many[Sample], rules: Rules, singles: Ints, pairs: Ints, shapes: Ints,
    active: Ints, products: Ints, gains: Ints,
) -> None:  # fmt: skip
    """Add to the normal equations. The three tables number the features; 0 is the constant."""
    for index in range(len(samples)):
        leave, count, shape = samples[index].leave, 1, 0
        for place in range(leave.count):
            tile = wide(leave.tiles[place])
            active[count] = singles[tile]
            count, shape = count + 1, shape + shape_of(rules, tile)
            for earlier in range(place):
                active[count] = pairs[tile, leave.tiles[earlier]]
                count += 1
        if shapes[shape]:
            active[count] = shapes[shape]
            count += 1
        for one in range(count):
            gains[active[one]] += samples[index].gain
            for other in range(count):
                products[active[one], active[other]] += 1
