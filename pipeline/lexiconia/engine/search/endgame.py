"""Endgames, deepened until they are proved or the budget is spent."""

import math
from dataclasses import dataclass

import numpy as np

from lexiconia.engine.compiled_game import lead_of
from lexiconia.engine.estimate import Estimate
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.endgame.search import solve
from lexiconia.engine.kernels.endgame.solver import INFINITE, Solver
from lexiconia.engine.kernels.records import clone
from lexiconia.engine.search.budget import UNLIMITED
from lexiconia.engine.search.context import Search
from lexiconia.engine.search.results import Judged
from lexiconia.engine.strategy import logistic
from lexiconia.errors import EngineError

DEEPEST = 60
FULL_WINDOW = (-INFINITE, INFINITE)
_POINTS_OF_DOUBT = 6  # How far off an unproved value tends to be.
_MOST_RESTARTS = 20


@dataclass(frozen=True)
class Solution:
    """The best move at some depth, and its `value`: what the player on turn gains in spread."""

    value: int
    move: layout.Move
    exact: bool
    depth: int


def search_to(
    search: Search,
    state: layout.GameState,
    *,
    depth: int,
    window: tuple[int, int] = FULL_WINDOW,
    variation: int = 0,
) -> Solution | None:
    """Search to one depth, or return None if the budget runs out. Depth 0 ignores the budget.

    A value outside the `window` is only a bound. Each `variation` tries moves in another order.
    """
    compiled, solver = search.compiled, search.scratch(Solver)
    solver.variation = variation
    solver.node_limit = search.budget.node_limit if depth else UNLIMITED
    stop_flag = search.stop_flag if depth else np.zeros_like(search.stop_flag)
    alpha, beta = window
    # A full line cache stops the search. It is then emptied, and the transpositions make up for it.
    for _ in range(_MOST_RESTARTS):
        value = solve(
            solver, compiled.setup, state, compiled.lexicon.graph, search.transpositions,
            stop_flag, depth, alpha, beta,
        )  # fmt: skip
        if not solver.stopped:
            return Solution(int(value), clone(solver.best), exact=not solver.guesses, depth=depth)
        if not solver.cache.full or stop_flag.item():
            break
    return None


def deepen(search: Search, state: layout.GameState) -> Solution:
    """Search ever deeper, and return the best solution that was finished.

    Threads run the same search in slightly different orders, and share what they learn.
    """

    def work(variation: int) -> Solution | None:
        search.scratch(Solver).nodes = 0
        latest = None
        for depth in range(DEEPEST):
            solution = search_to(search, state, depth=depth, variation=variation)
            if solution is None:
                break
            latest = solution
            if solution.exact:
                search.stop_kernels()
                break
        return latest

    variations = 1 if search.budget.iterations else search.budget.threads or 1
    results = search.each(work, range(variations), shares_state=True)
    solutions = [solution for solution in results if solution]
    if not solutions:
        raise EngineError("this endgame has too many plays to search")
    return max(solutions, key=lambda solution: (solution.exact, solution.depth))


def after(search: Search, state: layout.GameState, move: layout.Move) -> layout.GameState:
    """Copy a state, and make a move in the copy."""
    later = clone(state)
    search.compiled.make_move(later, move)
    return later


def chance_of(final_lead: float, *, exact: bool) -> float:
    """Give the chance of winning with a final lead, which is in doubt unless it is `exact`."""
    if exact:
        return float(1 + np.sign(final_lead)) / 2
    return float(logistic(final_lead / _POINTS_OF_DOUBT))


def solved_chance(chance: float, *, exact: bool) -> Estimate:
    """Give a solved chance its margin, which is 0 once it is proved and unknown until then."""
    return Estimate(chance, 0.0 if exact else math.nan)


def solve_endgame(
    search: Search, state: layout.GameState, also: layout.Move | None
) -> tuple[list[Judged], Solution]:
    """Judge the best move and, if it is given, the move `also`. Each gets the whole budget."""
    search_to(search, state, depth=0)  # Loads the kernels.
    search.start_clock()
    best = deepen(search, state)
    judged = [_judged(state, best.move, best.value, exact=best.exact)]
    if also is not None:
        judged.append(_solve_after(search, state, also))
    return sorted(judged, key=lambda move: -move.spread), best


def _solve_after(search: Search, state: layout.GameState, move: layout.Move) -> Judged:
    later = after(search, state, move)
    gain = lead_of(later, state.turn) - lead_of(state, state.turn)
    if later.over:
        return _judged(state, move, gain, exact=True)
    search.start_clock()
    reply = deepen(search, later)
    return _judged(state, move, gain - reply.value, exact=reply.exact)


def _judged(state: layout.GameState, move: layout.Move, gain: int, *, exact: bool) -> Judged:
    chance = chance_of(lead_of(state, state.turn) + gain, exact=exact)
    return Judged(move, solved_chance(chance, exact=exact), spread=gain, exact=exact)


def principal_line(
    search: Search, state: layout.GameState, solution: Solution
) -> list[tuple[layout.GameState, layout.Move]]:
    """Follow the best play of both sides as far as it was searched, each move with its state.

    The transposition table makes the later searches quick.
    """
    line = [(state, solution.move)]
    state = after(search, state, solution.move)
    while not state.over and (solution.exact or len(line) <= solution.depth):
        move = deepen(search, state).move
        line.append((state, move))
        state = after(search, state, move)
    return line
