"""Exact search when all tiles are known: principal variation search, deepened by its caller.

A value is what the player on turn gains in spread from here to the end. Where the depth runs out,
the value is guessed, and a result is proved if it depends on no such guess. A few tiles may still
be in the bag, in a known order.

Three things make it quick: line_cache.py lists the plays of a line only once, bounds.py settles
most moves without making them, and threads share the table of transpositions.py without locks.
"""

from lexiconia.engine.kernels.compiling import inlined, kernel
from lexiconia.engine.kernels.endgame.line_cache import NONE, empty_cache, rack_key
from lexiconia.engine.kernels.endgame.move_heap import PASSING, UNBOUNDED
from lexiconia.engine.kernels.endgame.move_queue import next_move, order_moves, queue_moves
from lexiconia.engine.kernels.endgame.solver import INFINITE, Node, Solver, move_at
from lexiconia.engine.kernels.endgame.transpositions import (
    AT_LEAST,
    AT_MOST,
    EXACTLY,
    PROVED,
    look_up,
    store,
)
from lexiconia.engine.kernels.games.turns import add_tile, remove_tiles
from lexiconia.engine.kernels.instructions import copy, wide
from lexiconia.engine.kernels.layout import (
    ANY_LETTER,
    BLANK,
    LINES,
    MAX_SIDE,
    PASS,
    GameState,
    Setup,
)
from lexiconia.engine.kernels.movegen.board import lay
from lexiconia.engine.kernels.randomness import mix
from lexiconia.engine.kernels.records import Ints

# Each thread tries the moves of these plies in its own order. The replies are tried in one order,
# so that the threads can use each other's results.
_SHUFFLED_PLIES = (0, 2)


@kernel
def solve(
    solver: Solver, setup: Setup, state: GameState, graph: Ints, known: Ints, stop: Ints,
    depth: int, alpha: int, beta: int,
) -> int:  # fmt: skip
    """Search to a depth, return the value, and leave the move in `solver.best`.

    The value means nothing if the solver has `stopped`, and is proved if it made no `guesses`.
    `known` is the transposition table. Another thread ends the search by setting `stop[0]`.
    """
    root = solver.path[0]
    copy(root.board, state.board)
    copy(root.mine, state.racks[state.turn])
    copy(root.theirs, state.racks[1 - state.turn])
    root.key, root.bag, root.first = 0, state.bag_size, 0
    root.passed = state.passes > 0 or state.scoreless + 1 >= setup.scoreless_limit
    for number in range(MAX_SIDE):
        root.key += state.board.lines[number].signature
    for index in range(state.bag_size):
        solver.bag[index] = state.bag[index]
    if solver.cache.full:
        empty_cache(solver.cache)
    solver.stopped, solver.guesses, solver.nodes = False, 0, 0
    solver.passing.line = PASS
    ply = wide(0)  # A recursive kernel must not be given a literal.
    value = _search(solver, setup, graph, known, stop, ply, depth, alpha, beta)
    if not solver.stopped:
        copy(solver.best, move_at(solver, root.choice))
    return value


@kernel
def _search(
    solver: Solver, setup: Setup, graph: Ints, known: Ints, stop: Ints,
    ply: int, depth: int, alpha: int, beta: int,
) -> int:  # fmt: skip
    """Search the node at `ply` of the path, between `alpha` and `beta`."""
    node, guesses, nodes, floor = solver.path[ply], solver.guesses, solver.nodes, alpha
    solver.nodes += 1
    key = _key(solver, node)
    known_value, kind, known_depth, favourite = look_up(known, key)
    settles = (
        kind == EXACTLY
        or (kind == AT_LEAST and known_value >= beta)
        or (kind == AT_MOST and known_value <= alpha)
    )
    if ply and settles and known_depth >= depth:
        if known_depth != PROVED:
            solver.guesses += 1
        return known_value
    if ply:
        _lay_out(solver, setup, graph, solver.path[ply - 1], node)
    queue_moves(solver, setup, graph, node, alpha, beta)
    solver.stopped |= solver.cache.full or stop[0] != 0 or solver.nodes > solver.node_limit
    is_forced = node.count == 1 and node.value == -INFINITE
    if node.count and not is_forced:
        shuffle = solver.shuffle if ply in _SHUFFLED_PLIES else 0
        order_moves(solver, node, favourite if kind and depth else NONE, shuffle)
    searched = 0
    while node.count and node.value < beta and not solver.stopped:
        alpha = max(alpha, node.value)
        guess, bound, index = next_move(solver, node)
        before, score = solver.guesses, wide(move_at(solver, index).score)
        if bound != UNBOUNDED and bound <= alpha:
            value = bound
        elif depth == 0 and not is_forced:
            value, node.count = guess, 0
            solver.guesses += 1
        else:
            _make(solver, setup, ply, index)
            deeper = ply + 1
            left = depth if is_forced else depth - 1
            value = INFINITE
            if searched and beta > alpha + 1:  # First ask only whether it beats the best so far.
                low, high = score - alpha - 1, score - alpha
                value = score - _search(solver, setup, graph, known, stop, deeper, left, low, high)
            if value == INFINITE or alpha < value < beta:
                solver.guesses = before
                low, high = score - beta, score - alpha
                value = score - _search(solver, setup, graph, known, stop, deeper, left, low, high)
            searched += 1
        if value > node.value:
            node.value, node.choice = value, index
        if value >= beta and solver.guesses == before:  # This move alone proves the cutoff.
            solver.guesses = guesses
    if not solver.stopped:
        kind = _kind_of_bound(node.value, floor, beta)
        sure = PROVED if solver.guesses == guesses else depth
        move_key = move_at(solver, node.choice).equity
        store(known, key, node.value, kind, sure, move_key, solver.nodes - nodes)
    return node.value


@inlined
def _kind_of_bound(value: int, alpha: int, beta: int) -> int:
    if value >= beta:
        return AT_LEAST
    return AT_MOST if value <= alpha else EXACTLY


@inlined
def _key(solver: Solver, node: Node) -> int:
    """Hash all that decides a node's value."""
    key = mix(node.key + rack_key(node.mine)) + rack_key(node.theirs) + node.passed
    for index in range(node.bag):
        key = mix(key + solver.bag[index] + 1)
    return mix(key)


@kernel
def _make(solver: Solver, setup: Setup, ply: int, index: int) -> None:
    """Set up the next node of the path as the position after a move, all but its board."""
    node, child, move = solver.path[ply], solver.path[ply + 1], move_at(solver, index)
    child.reached_by = index
    copy(child.mine, node.theirs)
    copy(child.theirs, node.mine)
    child.key = node.key + move.equity  # The line cache keeps a move's key in that field.
    child.bag, child.passed = node.bag, index == PASSING
    child.first = node.first + node.count
    if index != PASSING:
        remove_tiles(child.theirs, wide(move.used))
        while child.bag and child.theirs.count < setup.rack_size:
            child.bag -= 1
            add_tile(setup, child.theirs, wide(solver.bag[child.bag]))


@kernel
def _lay_out(solver: Solver, setup: Setup, graph: Ints, parent: Node, node: Node) -> None:
    """Give a node its board. One that the transposition table settles never needs it."""
    for number in range(LINES):  # Most lines are still as a sibling of this node left them.
        if node.board.lines[number].signature != parent.board.lines[number].signature:
            copy(node.board.lines[number], parent.board.lines[number])
    node.board.tile_count = parent.board.tile_count
    if node.reached_by != PASSING:
        node.board.gone = ~_letters_left(solver, node)
        lay(node.board, setup, graph, move_at(solver, node.reached_by))


@inlined
def _letters_left(solver: Solver, node: Node) -> int:
    """The letters that can still be played, as bits. A blank stands for them all."""
    letters = 0
    for place in range(node.mine.count):
        letters |= 1 << node.mine.tiles[place]
    for place in range(node.theirs.count):
        letters |= 1 << node.theirs.tiles[place]
    for index in range(node.bag):
        letters |= 1 << solver.bag[index]
    return ANY_LETTER if letters >> BLANK else letters
