"""The course of a game: dealing, moving, drawing and the end."""

from lexiconia.engine.kernels.chance import below, seed_game, shuffle_bag
from lexiconia.engine.kernels.compiling import copy, inlined, kernel, wide
from lexiconia.engine.kernels.layout import EXCHANGE, KINDS, PASS, Board, Game, Move, Rack, Rules
from lexiconia.engine.kernels.movegen.board import lay
from lexiconia.engine.kernels.movegen.equity import rack_points
from lexiconia.engine.kernels.records import Ints


@kernel
def deal(game: Game, rules: Rules, empty: Board, seed: int, number: int) -> None:
    copy(game.board, empty)
    seed_game(game, seed, number)
    game.turn = game.scoreless = game.passes = game.bag_size = 0
    game.over = False
    for tile in range(KINDS):
        for _ in range(rules.counts[tile]):
            game.bag[game.bag_size] = tile
            game.bag_size += 1
    shuffle_bag(game)
    for player in range(2):
        game.scores[player] = game.racks[player].count = 0
        refill(game, rules, game.racks[player])


@kernel
def add_tile(rules: Rules, rack: Rack, tile: int) -> None:
    at = rack.count
    while at and _order(rules, wide(rack.tiles[at - 1])) > _order(rules, tile):
        rack.tiles[at] = rack.tiles[at - 1]
        at -= 1
    rack.tiles[at] = tile
    rack.count += 1


@inlined
def _order(rules: Rules, tile: int) -> int:
    return tile - KINDS * rules.values[tile]


@inlined
def remove_tiles(rack: Rack, used: int) -> None:
    kept = 0
    for place in range(rack.count):
        if not used >> place & 1:
            rack.tiles[kept] = rack.tiles[place]
            kept += 1
    rack.count = kept


@kernel
def refill(game: Game, rules: Rules, rack: Rack) -> None:
    while rack.count < rules.rack_size and game.bag_size:
        game.bag_size -= 1
        add_tile(rules, rack, wide(game.bag[game.bag_size]))


@kernel
def make_move(game: Game, rules: Rules, graph: Ints, move: Move) -> None:
    if move.line < EXCHANGE:
        lay(game.board, rules, graph, move)
    settle(game, rules, move)


@kernel
def settle(game: Game, rules: Rules, move: Move) -> None:
    """All of a move but laying its tiles."""
    mover, other = game.turn, 1 - game.turn
    rack = game.racks[mover]
    if move.line == EXCHANGE:
        _exchange(game, rules, rack, wide(move.used))
    else:
        remove_tiles(rack, wide(move.used))
        refill(game, rules, rack)
    game.scores[mover] += move.score
    game.scoreless = 0 if move.score else game.scoreless + 1
    game.passes = game.passes + 1 if move.line == PASS else 0
    game.turn = other
    if rack.count == 0:
        stuck = rack_points(rules, game.racks[other])
        game.scores[mover] += stuck if rules.transfers else 2 * stuck
        game.scores[other] -= stuck if rules.transfers else 0
        game.over = True
    elif game.scoreless >= rules.scoreless_limit or game.passes == 2:
        # After two passes nothing has changed, so more would only follow.
        for player in range(2):
            game.scores[player] -= rack_points(rules, game.racks[player])
        game.over = True


@inlined
def _exchange(game: Game, rules: Rules, rack: Rack, used: int) -> None:
    drawn = 0
    for place in range(rack.count):
        if used >> place & 1:
            drawn += 1
            at = game.bag_size - drawn
            rack.tiles[place], game.bag[at] = game.bag[at], rack.tiles[place]
    for at in range(game.bag_size - drawn, game.bag_size):
        other = below(game, at + 1)
        game.bag[at], game.bag[other] = game.bag[other], game.bag[at]
    size, rack.count = rack.count, 0
    for place in range(size):  # Sorts the rack again.
        add_tile(rules, rack, wide(rack.tiles[place]))
