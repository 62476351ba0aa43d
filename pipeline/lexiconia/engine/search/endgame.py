"""Endgames, deepened until they are proved or the budget is spent."""

from dataclasses import dataclass

import numpy as np

from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.endgame.search import solve
from lexiconia.engine.kernels.endgame.solver import INFINITE, Solver
from lexiconia.engine.kernels.games.turns import make_move
from lexiconia.engine.kernels.records import clone
from lexiconia.engine.search.context import Judged, Search
from lexiconia.engine.selfplay.matches import Estimate
from lexiconia.errors import EngineError

DEEPEST = 60
_POINTS_OF_DOUBT = 6  # How far off an unproved value tends to be.


@dataclass(frozen=True)
class Solution:
    """`value` is what the player on turn gains in spread."""

    value: int
    move: layout.Move
    exact: bool
    depth: int


def search_to(
    search: Search,
    game: layout.GameState,
    depth: int,
    window: tuple[int, int] = (-INFINITE, INFINITE),
    variation: int = 0,
) -> Solution | None:
    """None if the budget ran out. A search of no depth always finishes."""
    table, solver = search.table, search.scratch(Solver)
    solver.variation, solver.node_limit = variation, search.node_limit if depth else 2**62
    stop = search.stop if depth else np.zeros(1, np.int64)
    for _ in range(20):  # A full cache stops the search, which goes on from its transpositions.
        value = solve(
            solver,
            table.rules,
            game,
            table.lexicon.graph,
            search.transpositions,
            stop,
            depth,
            *window,
        )
        if not solver.stopped:
            return Solution(int(value), clone(solver.best), not solver.guesses, depth)
        if not solver.cache.full or stop[0]:
            break
    return None


def deepen(search: Search, game: layout.GameState) -> Solution:
    """Threads run the same search in slightly different orders, and share what they learn."""

    def work(variation: int) -> Solution | None:
        search.scratch(Solver).nodes, latest = 0, None
        for depth in range(DEEPEST):
            if (found := search_to(search, game, depth, variation=variation)) is None:
                break
            if (latest := found).exact:
                search.stop[0] = 1
                break
        return latest

    found = filter(
        None, search.each(work, range(1 if search.iterations else search.threads), in_turn=True)
    )
    if (best := max(found, key=lambda s: (s.exact, s.depth), default=None)) is None:
        raise EngineError("this endgame has too many plays to search")
    return best


def after(search: Search, game: layout.GameState, move: layout.Move) -> layout.GameState:
    later = clone(game)
    make_move(later, search.table.rules, search.table.lexicon.graph, move)
    return later


def lead_of(game: layout.GameState, player: int) -> int:
    return int(game.scores[player] - game.scores[1 - player])


def _judged(game: layout.GameState, move: layout.Move, gain: int, exact: bool) -> Judged:
    win = chance_of(lead_of(game, game.turn) + gain, exact)
    return Judged(move, Estimate(win, 0.0 if exact else float("nan")), gain, exact=exact)


def chance_of(final_spread: float, exact: bool) -> float:
    return (
        float(
            1 + (np.sign(final_spread) if exact else np.tanh(final_spread / _POINTS_OF_DOUBT / 2))
        )
        / 2
    )


def solve_endgame(
    search: Search, game: layout.GameState, also: layout.Move | None
) -> tuple[list[Judged], Solution]:
    """The best move and, if one is given, another."""
    search_to(search, game, 0)
    search.start_clock()
    best = deepen(search, game)
    judged = [_judged(game, best.move, best.value, best.exact)]
    if also is not None:
        later = after(search, game, also)
        gain, exact = lead_of(later, game.turn) - lead_of(game, game.turn), True
        if not later.over:
            search.start_clock()
            reply = deepen(search, later)
            gain, exact = gain - reply.value, reply.exact
        judged.append(_judged(game, also, gain, exact))
    return sorted(judged, key=lambda move: -move.spread), best


def principal_line(
    search: Search, game: layout.GameState, solution: Solution
) -> list[tuple[layout.GameState, layout.Move]]:
    """Each move with the game before it. The table makes the later searches quick."""
    line = [(game, solution.move)]
    while not (game := after(search, *line[-1])).over and (
        solution.exact or len(line) <= solution.depth
    ):
        line.append((game, deepen(search, game).move))
    return line
