"""The moves of one position of a search: settled at sight where possible, else queued."""

from lexiconia.engine.kernels.chance import mix
from lexiconia.engine.kernels.compiling import copy, inlined, kernel, wide
from lexiconia.engine.kernels.endgame.linecache import NONE, rack_key, shelf_at, shelf_key, stock
from lexiconia.engine.kernels.endgame.ordering import (
    PASSING,
    UNBOUNDED,
    begin_outlook,
    end_outlook,
    entry_of,
    judge,
    note_play,
    parts_of,
    sift_down,
)
from lexiconia.engine.kernels.endgame.solver import INFINITE, QUEUE, Node, Solver, move_at
from lexiconia.engine.kernels.endgame.threats import GOES_OUT, add_threat, map_threats, threat_after
from lexiconia.engine.kernels.endgame.transpositions import MOVE_MASK
from lexiconia.engine.kernels.layout import LINES, Setup
from lexiconia.engine.kernels.movegen.equity import rack_points
from lexiconia.engine.kernels.records import Ints

_JITTER = 7  # The most points by which a thread's variation changes a guess. It is a bit mask.


@kernel
def queue_moves(
    solver: Solver, setup: Setup, graph: Ints, node: Node, favourite: int, alpha: int, beta: int
) -> None:
    """Settle the moves that end the game or are refuted at sight, and queue the others."""
    mine, theirs = rack_points(setup, node.mine), rack_points(setup, node.theirs)
    node.count, node.choice = 0, PASSING
    node.value = theirs - mine if node.passed else -INFINITE
    if not _fetch_plays(solver, setup, graph, node, theirs, beta):
        return
    _find_threats(solver, setup, graph, node)
    outlook, moves, whole = solver.outlook, solver.cache.moves, (1 << node.mine.count) - 1
    begin_outlook(outlook, setup, node.mine)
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
    """Queue one move, unless its bound shows that it cannot beat `alpha`."""
    move = move_at(solver, index)
    rest = ((1 << node.mine.count) - 1) ^ move.used
    threat = threat_after(solver.threats, move)
    if rest:
        guess, bound = judge(solver.outlook, move, rest, threat, theirs)
    else:
        guess, bound = move.score - threat, UNBOUNDED
    if bound != UNBOUNDED and bound <= alpha:
        if bound > node.value:
            node.value, node.choice = bound, index
    elif node.first + node.count == QUEUE:
        solver.stopped = True
    else:
        if move.equity & MOVE_MASK == favourite:
            guess = UNBOUNDED
        elif solver.variation:
            guess += mix(move.equity + solver.variation) & _JITTER
        solver.queue[node.first + node.count] = entry_of(guess, bound, index)
        node.count += 1


@inlined
def _fetch_plays(
    solver: Solver, setup: Setup, graph: Ints, node: Node, theirs: int, beta: int
) -> bool:
    """Gather the plays of each line, or return False if going out is already good enough.

    The lines that are in the cache come first, since they may save listing the others.
    """
    cache, of_rack = solver.cache, rack_key(node.mine)
    for known_only in (True, False):
        for number in range(LINES):
            line = node.board.lines[number]
            if known_only:
                solver.shelves[number].first = solver.shelves[number].last = 0
                # Here a key other than 0 marks a line as done. One without anchors has no plays.
                solver.shelves[number].key = 0 if line.anchors else 1
            if solver.shelves[number].key:
                continue
            key = shelf_key(cache, line, of_rack)
            shelf = shelf_at(cache, key)
            if shelf.key != key:
                if known_only:
                    continue
                stock(cache, setup, line, number, node.mine, key, graph)
            copy(solver.shelves[number], shelf)
            if shelf.best_out != NONE and node.bag == 0:
                value = cache.moves[shelf.best_out].score + 2 * theirs
                if value > node.value:
                    node.value, node.choice = value, shelf.best_out
            if node.value >= beta:
                return False
    return True


@inlined
def _find_threats(solver: Solver, setup: Setup, graph: Ints, node: Node) -> None:
    """Collect the opponent's ways to go out, and their best play on each other line."""
    cache, threats, of_rack = solver.cache, solver.threats, rack_key(node.theirs)
    threats.count, whole = 0, (1 << node.theirs.count) - 1
    for number in range(LINES):
        line = node.board.lines[number]
        if line.anchors:
            key = shelf_key(cache, line, of_rack)
            shelf = shelf_at(cache, key)
            if shelf.key != key:
                stock(cache, setup, line, number, node.theirs, key, graph)
            if shelf.best_out != NONE and node.bag == 0:
                for index in range(shelf.first, shelf.last):
                    if cache.moves[index].used == whole:
                        add_threat(threats, index, GOES_OUT + cache.moves[index].score)
            elif shelf.best != NONE:
                rank = min(cache.moves[shelf.best].score, GOES_OUT - 1)
                add_threat(threats, wide(shelf.best), rank)
    map_threats(threats, node.board, cache.moves)


@inlined
def next_move(solver: Solver, node: Node) -> tuple[int, int, int]:
    """Take the most promising move off a node's queue: its guess, its bound and its index."""
    entry = solver.queue[node.first]
    node.count -= 1
    solver.queue[node.first] = solver.queue[node.first + node.count]
    sift_down(solver.queue, node.first, node.count, 0)
    return parts_of(entry)
