"""Exact search when all tiles are known: principal variation search, deepened by its caller.

A value is what the player on turn gains in spread from here to the end. It is proved when no guess
at the horizon had a part in it. A few tiles may still be in the bag, in a known order.
"""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.board import lay
from lexiconia.engine.kernels.chance import mix
from lexiconia.engine.kernels.compiling import copy, inlined, kernel, wide
from lexiconia.engine.kernels.equity import rack_points
from lexiconia.engine.kernels.game import add_tile, remove_tiles
from lexiconia.engine.kernels.layout import (
    LINES,
    MAX_RACK,
    MAX_SIDE,
    PASS,
    Board,
    Game,
    Move,
    Rack,
    Rules,
)
from lexiconia.engine.kernels.linecache import (
    NONE,
    LineCache,
    Shelf,
    empty_cache,
    rack_key,
    shelf_at,
    shelf_key,
    stock,
)
from lexiconia.engine.kernels.ordering import (
    PASSING,
    UNBOUNDED,
    Outlook,
    begin_outlook,
    end_outlook,
    entry_of,
    judge,
    note_play,
    parts_of,
    sift_down,
)
from lexiconia.engine.kernels.records import Ints, Many, Record
from lexiconia.engine.kernels.threats import (
    GOES_OUT,
    Threats,
    add_threat,
    map_threats,
    threat_after,
)
from lexiconia.engine.kernels.transpositions import (
    AT_LEAST,
    AT_MOST,
    EXACTLY,
    MOVE_MASK,
    PROVED,
    look_up,
    store,
)

MOST_IN_BAG = 2
INFINITE = 1 << 30
_PLIES = 2 * (2 * MAX_RACK + MOST_IN_BAG) + 3  # Each tile played alone, with a pass between.
_QUEUE = 1 << 22


class Node(Record):
    board: Board
    mine: Rack
    theirs: Rack
    key: int  # Of the board.
    bag: int  # How many tiles it holds.
    passed: bool  # So another pass ends the game.
    first: int  # Where its moves start in the queue, and how many are left.
    count: int
    value: int  # The best so far, and the move that gives it.
    choice: int


class Solver(Record):
    stopped: bool
    guesses: int  # The leaves at the horizon that the result so far rests on.
    nodes: int
    node_limit: int
    variation: int  # Varies the order of moves between threads.
    best: Move
    passing: Move
    bag: Annotated[Ints, np.int8, MOST_IN_BAG]
    shelves: Annotated[Many[Shelf], Shelf, LINES]
    threats: Threats
    outlook: Outlook
    path: Annotated[Many[Node], Node, _PLIES]
    queue: Annotated[Ints, np.int64, _QUEUE]
    cache: LineCache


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
        copy(solver.best, _move(solver, root.choice))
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
    _queue_moves(solver, rules, graph, node, favourite if kind and depth else NONE, alpha, beta)
    solver.stopped |= solver.cache.full or stop[0] != 0 or solver.nodes > solver.node_limit
    searched, only_one = 0, node.count == 1 and node.value == -INFINITE
    while node.count and node.value < beta and not solver.stopped:
        alpha = max(alpha, node.value)
        guess, bound, index = _next_move(solver, node)
        before, score = solver.guesses, wide(_move(solver, index).score)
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
        store(table, key, node.value, kind, sure, _move(solver, node.choice).equity)
    return node.value


@inlined
def _key(solver: Solver, node: Node) -> int:
    key = mix(node.key + rack_key(node.mine)) + rack_key(node.theirs) + node.passed
    for index in range(node.bag):
        key = mix(key + solver.bag[index] + 1)
    return mix(key)


@inlined
def _move(solver: Solver, index: int) -> Move:
    return solver.passing if index == PASSING else solver.cache.moves[index]


@inlined
def _next_move(solver: Solver, node: Node) -> tuple[int, int, int]:
    entry = solver.queue[node.first]
    node.count -= 1
    solver.queue[node.first] = solver.queue[node.first + node.count]
    sift_down(solver.queue, node.first, node.count, 0)
    return parts_of(entry)


@kernel
def _make(solver: Solver, rules: Rules, graph: Ints, ply: int, index: int) -> None:
    node, child, move = solver.path[ply], solver.path[ply + 1], _move(solver, index)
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


@kernel
def _queue_moves(
    solver: Solver, rules: Rules, graph: Ints, node: Node, favourite: int, alpha: int, beta: int
) -> None:
    """Settle the moves that end the game or are refuted at sight, and queue the others."""
    mine, theirs = rack_points(rules, node.mine), rack_points(rules, node.theirs)
    node.count, node.choice = 0, PASSING
    node.value = theirs - mine if node.passed else -INFINITE
    if not _fetch_plays(solver, rules, graph, node, theirs, beta):
        return
    _find_threats(solver, rules, graph, node)
    outlook, moves, whole = solver.outlook, solver.cache.moves, (1 << node.mine.count) - 1
    begin_outlook(outlook, rules, node.mine)
    for number in range(LINES):
        for index in range(solver.shelves[number].first, solver.shelves[number].last):
            note_play(outlook, moves[index])
    end_outlook(outlook, node.mine)
    alpha = max(alpha, node.value)
    for number in range(LINES):
        for index in range(solver.shelves[number].first, solver.shelves[number].last):
            if moves[index].used != whole or node.bag:
                _queue(solver, node, index, theirs, favourite, alpha)
    if not node.passed:
        _queue(solver, node, PASSING, theirs, favourite, alpha)
    for at in range(node.count // 2 - 1, -1, -1):
        sift_down(solver.queue, node.first, node.count, at)


@inlined
def _queue(solver: Solver, node: Node, index: int, theirs: int, favourite: int, alpha: int) -> None:
    move = _move(solver, index)
    rest, threat = (1 << node.mine.count) - 1 ^ move.used, threat_after(solver.threats, move)
    guess, bound = (
        judge(solver.outlook, move, rest, threat, theirs)
        if rest
        else (move.score - threat, UNBOUNDED)
    )
    if bound != UNBOUNDED and bound <= alpha:
        if bound > node.value:
            node.value, node.choice = bound, index
    elif node.first + node.count == _QUEUE:
        solver.stopped = True
    else:
        if move.equity & MOVE_MASK == favourite:
            guess = UNBOUNDED
        elif solver.variation:
            guess += mix(move.equity + solver.variation) & 7
        solver.queue[node.first + node.count] = entry_of(guess, bound, index)
        node.count += 1


@inlined
def _fetch_plays(
    solver: Solver, rules: Rules, graph: Ints, node: Node, theirs: int, beta: int
) -> bool:
    """Gather the plays of each line; False if going out is already good enough."""
    cache, of_rack = solver.cache, rack_key(node.mine)
    for known_only in (True, False):
        for number in range(LINES):
            line = node.board.lines[number]
            if known_only:
                solver.shelves[number].first = solver.shelves[number].last = 0
                solver.shelves[number].key = not line.anchors
            if solver.shelves[number].key:
                continue
            key = shelf_key(cache, line, of_rack)
            shelf = shelf_at(cache, key)
            if shelf.key != key:
                if known_only:
                    continue
                stock(cache, rules, line, number, node.mine, key, graph)
            copy(solver.shelves[number], shelf)
            if shelf.best_out != NONE and node.bag == 0:
                value = cache.moves[shelf.best_out].score + 2 * theirs
                if value > node.value:
                    node.value, node.choice = value, shelf.best_out
            if node.value >= beta:
                return False
    return True


@inlined
def _find_threats(solver: Solver, rules: Rules, graph: Ints, node: Node) -> None:
    cache, threats, of_rack = solver.cache, solver.threats, rack_key(node.theirs)
    threats.count, whole = 0, (1 << node.theirs.count) - 1
    for number in range(LINES):
        line = node.board.lines[number]
        if line.anchors:
            key = shelf_key(cache, line, of_rack)
            shelf = shelf_at(cache, key)
            if shelf.key != key:
                stock(cache, rules, line, number, node.theirs, key, graph)
            if shelf.best_out != NONE and node.bag == 0:
                for index in range(shelf.first, shelf.last):
                    if cache.moves[index].used == whole:
                        add_threat(threats, index, GOES_OUT + cache.moves[index].score)
            elif shelf.best != NONE:
                add_threat(
                    threats, wide(shelf.best), min(cache.moves[shelf.best].score, GOES_OUT - 1)
                )
    map_threats(threats, node.board, cache.moves)
