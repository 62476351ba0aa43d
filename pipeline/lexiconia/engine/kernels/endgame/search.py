"""Exact search when all tiles are known: principal variation search, deepened by its caller.

A value is what the player on turn gains in spread from here to the end. It is proved when no guess
at the horizon had a part in it. A few tiles may still be in the bag, in a known order.
"""

from lexiconia.engine.kernels.chance import mix
from lexiconia.engine.kernels.compiling import copy, inlined, kernel, wide
from lexiconia.engine.kernels.endgame.linecache import NONE, empty_cache, rack_key
from lexiconia.engine.kernels.endgame.ordering import PASSING, UNBOUNDED
from lexiconia.engine.kernels.endgame.queueing import next_move, queue_moves
from lexiconia.engine.kernels.endgame.solver import INFINITE, Node, Solver, move_at
from lexiconia.engine.kernels.endgame.transpositions import (
    AT_LEAST,
    AT_MOST,
    EXACTLY,
    PROVED,
    look_up,
    store,
)
from lexiconia.engine.kernels.games.game import add_tile, remove_tiles
from lexiconia.engine.kernels.layout import (
    MAX_SIDE,
    PASS,
    Game,
    Rules,
)
from lexiconia.engine.kernels.movegen.board import lay
from lexiconia.engine.kernels.records import Ints


@kernel
def solve(
    solver: Solver, rules: Rules, game: Game, graph: Ints, table: Ints, stop: Ints,
    depth: int, alpha: int, beta: int,
) -> int:  # fmt: skip
    """The value, unless `stopped`; it is proved if there were no `guesses`."""
    root = solver.path[0]
    copy(root.board, game.board)
    copy(root.mine, game.racks[game.turn])
    copy(root.theirs, game.racks[1 - game.turn])
    root.key, root.bag, root.first = 0, game.bag_size, 0
    root.passed = game.passes > 0 or game.scoreless + 1 >= rules.scoreless_limit
    for number in range(MAX_SIDE):
        root.key += game.board.lines[number].signature
    for index in range(game.bag_size):
        solver.bag[index] = game.bag[index]
    if solver.cache.full:
        empty_cache(solver.cache)
    solver.stopped, solver.guesses, solver.passing.line = False, 0, PASS
    value = _search(solver, rules, graph, table, stop, wide(0), depth, alpha, beta)
    if not solver.stopped:
        copy(solver.best, move_at(solver, root.choice))
    return value


@kernel
def _search(
    solver: Solver, rules: Rules, graph: Ints, table: Ints, stop: Ints,
    ply: int, depth: int, alpha: int, beta: int,
) -> int:  # fmt: skip
    node, guesses, floor = solver.path[ply], solver.guesses, alpha
    solver.nodes += 1
    key = _key(solver, node)
    known, kind, known_depth, favourite = look_up(table, key)
    settles = (
        kind == EXACTLY
        or (kind == AT_LEAST and known >= beta)
        or (kind == AT_MOST and known <= alpha)
    )
    if ply and settles and known_depth >= depth:
        solver.guesses += known_depth != PROVED
        return known
    queue_moves(solver, rules, graph, node, favourite if kind and depth else NONE, alpha, beta)
    solver.stopped |= solver.cache.full or stop[0] != 0 or solver.nodes > solver.node_limit
    searched, only_one = 0, node.count == 1 and node.value == -INFINITE
    while node.count and node.value < beta and not solver.stopped:
        alpha = max(alpha, node.value)
        guess, bound, index = next_move(solver, node)
        before, score = solver.guesses, wide(move_at(solver, index).score)
        if bound != UNBOUNDED and bound <= alpha:
            value = bound
        elif depth == 0 and not only_one:
            value, node.count = guess, 0
            solver.guesses += 1
        else:
            _make(solver, rules, graph, ply, index)
            deeper, left = ply + 1, depth - 1 + only_one
            value = INFINITE
            if searched and beta > alpha + 1:
                low, high = score - alpha - 1, score - alpha
                value = score - _search(solver, rules, graph, table, stop, deeper, left, low, high)
            if value == INFINITE or alpha < value < beta:
                solver.guesses = before
                low, high = score - beta, score - alpha
                value = score - _search(solver, rules, graph, table, stop, deeper, left, low, high)
            searched += 1
        if value > node.value:
            node.value, node.choice = value, index
        if value >= beta and solver.guesses == before:  # This move alone proves the cutoff.
            solver.guesses = guesses
    if not solver.stopped:
        kind = AT_LEAST if node.value >= beta else AT_MOST if node.value <= floor else EXACTLY
        sure = PROVED if solver.guesses == guesses else depth
        store(table, key, node.value, kind, sure, move_at(solver, node.choice).equity)
    return node.value


@inlined
def _key(solver: Solver, node: Node) -> int:
    key = mix(node.key + rack_key(node.mine)) + rack_key(node.theirs) + node.passed
    for index in range(node.bag):
        key = mix(key + solver.bag[index] + 1)
    return mix(key)


@kernel
def _make(solver: Solver, rules: Rules, graph: Ints, ply: int, index: int) -> None:
    node, child, move = solver.path[ply], solver.path[ply + 1], move_at(solver, index)
    copy(child.board, node.board)
    copy(child.mine, node.theirs)
    copy(child.theirs, node.mine)
    child.key, child.bag, child.passed = node.key + move.equity, node.bag, index == PASSING
    child.first = node.first + node.count
    if index != PASSING:
        lay(child.board, rules, graph, move)
        remove_tiles(child.theirs, wide(move.used))
        while child.bag and child.theirs.count < rules.rack_size:
            child.bag -= 1
            add_tile(rules, child.theirs, wide(solver.bag[child.bag]))
