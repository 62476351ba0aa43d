"""Endgames and pre-endgames, deepened until they are proved or the budget is spent."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import permutations

import numpy as np

from lexiconia.engine.inference import Clue, weigh_bags
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.endgame import INFINITE, Solver, solve
from lexiconia.engine.kernels.game import make_move
from lexiconia.engine.kernels.records import clone
from lexiconia.engine.matches import Estimate
from lexiconia.engine.searching import Judged, Search, unseen_tiles, with_bag
from lexiconia.scoring.errors import EngineError

_DEEPEST = 60
_DEPTH_FOR_SPREAD = 2  # Beyond it, a pre-endgame asks only who wins.
_POINTS_OF_DOUBT = 6  # How far off an unproved value tends to be.


@dataclass(frozen=True)
class Solution:
    """`value` is what the player on turn gains in spread."""

    value: int
    move: layout.Move
    exact: bool
    depth: int


def _solve(
    search: Search,
    game: layout.Game,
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


def deepen(search: Search, game: layout.Game) -> Solution:
    """Threads run the same search in slightly different orders, and share what they learn."""

    def work(variation: int) -> Solution | None:
        search.scratch(Solver).nodes, latest = 0, None
        for depth in range(_DEEPEST):
            if (found := _solve(search, game, depth, variation=variation)) is None:
                break
            if (latest := found).exact:
                search.stop[0] = 1
                break
        return latest

    found = filter(None, search.each(work, range(1 if search.iterations else search.threads)))
    if (best := max(found, key=lambda s: (s.exact, s.depth), default=None)) is None:
        raise EngineError("this endgame has too many plays to search")
    return best


def after(search: Search, game: layout.Game, move: layout.Move) -> layout.Game:
    later = clone(game)
    make_move(later, search.table.rules, search.table.lexicon.graph, move)
    return later


def _lead(game: layout.Game, player: int) -> int:
    return int(game.scores[player] - game.scores[1 - player])


def _judged(game: layout.Game, move: layout.Move, gain: int, exact: bool) -> Judged:
    win = _chance(_lead(game, game.turn) + gain, exact)
    return Judged(move, Estimate(win, 0.0 if exact else float("nan")), gain, exact=exact)


def _chance(final_spread: float, exact: bool) -> float:
    return (
        float(
            1 + (np.sign(final_spread) if exact else np.tanh(final_spread / _POINTS_OF_DOUBT / 2))
        )
        / 2
    )


def solve_endgame(
    search: Search, game: layout.Game, also: layout.Move | None
) -> tuple[list[Judged], Solution]:
    """The best move and, if one is given, another."""
    _solve(search, game, 0)
    search.start_clock()
    best = deepen(search, game)
    judged = [_judged(game, best.move, best.value, best.exact)]
    if also is not None:
        later = after(search, game, also)
        gain, exact = _lead(later, game.turn) - _lead(game, game.turn), True
        if not later.over:
            search.start_clock()
            reply = deepen(search, later)
            gain, exact = gain - reply.value, reply.exact
        judged.append(_judged(game, also, gain, exact))
    return sorted(judged, key=lambda move: -move.spread), best


def principal_line(
    search: Search, game: layout.Game, solution: Solution
) -> list[tuple[layout.Game, layout.Move]]:
    """Each move with the game before it. The table makes the later searches quick."""
    line = [(game, solution.move)]
    while not (game := after(search, *line[-1])).over and (
        solution.exact or len(line) <= solution.depth
    ):
        line.append((game, deepen(search, game).move))
    return line


@dataclass
class _Case:
    """One candidate with one order of the bag."""

    game: layout.Game  # After the candidate.
    final: int = 0  # The candidate's spread at the end.
    exact: bool = False


def solve_pre_endgame(
    search: Search,
    game: layout.Game,
    moves: list[layout.Move],
    clue: Clue | None,
    fewest: int,
    keep_last: bool,
) -> list[Judged]:
    """Each order of the bag is solved with all tiles known, and counts by its likelihood.

    After each depth the weaker half of the candidates drops out, down to `fewest`.
    """
    orders = Counter(permutations(unseen_tiles(game), int(game.bag_size)))
    weights = np.array([*orders.values()]) * weigh_bags(search, game, clue, [*orders])
    weights *= orders.total() / weights.sum()
    dealt = [with_bag(search.table, game, list(order)) for order in orders]
    cases = [[_Case(after(search, start, move)) for start in dealt] for move in moves]
    _solve(search, dealt[0], 0)
    search.start_clock()
    search.scratch(Solver).nodes, me = 0, int(game.turn)

    def advance(case: _Case, depth: int) -> tuple[int, bool] | None:
        lead = _lead(case.game, me)
        if case.game.over:
            return lead, True
        narrow = depth > _DEPTH_FOR_SPREAD
        found = _solve(
            search, case.game, depth, (lead - 1, lead + 1) if narrow else (-INFINITE, INFINITE)
        )
        if found is None:
            return None
        final = lead - found.value
        # A narrow search gives only a bound; the earlier figure stands if it agrees in sign.
        return case.final if narrow and final * case.final > 0 else final, found.exact

    def judge(index: int) -> Judged:
        finals, own = np.array([case.final for case in cases[index]]), cases[index]
        win = float(np.average([_chance(case.final, case.exact) for case in own], weights=weights))
        exact = all(case.exact for case in own)
        wins, ties, losses = (float(weights[np.sign(finals) == sign].sum()) for sign in (1, 0, -1))
        gain = float(np.average(finals, weights=weights)) - _lead(game, me)
        chance = Estimate(win, 0.0 if exact else float("nan"))
        return Judged(moves[index], chance, gain, outcomes=(wins, ties, losses), exact=exact)

    def rank(index: int) -> tuple[float, float]:
        return -round((found := judge(index)).win.value, 4), -found.spread

    live, dropped = list(range(len(moves))), list[int]()
    for depth in range(_DEEPEST):
        open_cases = [case for index in live for case in cases[index] if not case.exact]
        work = partial(advance, depth=depth)
        # Node budgets are a thread's own, so a reproducible search keeps to one.
        results = (
            list(map(work, open_cases)) if search.iterations else search.each(work, open_cases)
        )
        for case, result in zip(open_cases, results, strict=True):
            if result and (result[1] or all(results)):  # Guesses are compared at one depth only.
                case.final, case.exact = result
        live.sort(key=rank)
        if not open_cases or not all(results):
            break
        if depth:
            weak = [
                i
                for i in live[max(fewest, len(live) // 2) :]
                if not (keep_last and i == len(moves) - 1)
            ]
            live, dropped = [i for i in live if i not in weak], weak + dropped
    return [judge(index) for index in live + dropped]
