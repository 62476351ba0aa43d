"""Pre-endgames: every draw from a bag of one or two tiles, each solved as an endgame."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import permutations

import numpy as np

from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.endgame.solver import INFINITE, Solver
from lexiconia.engine.search.context import Judged, Search, unseen_tiles, with_bag
from lexiconia.engine.search.endgame import DEEPEST, after, chance_of, lead_of, search_to
from lexiconia.engine.search.inference import Clue, weigh_bags
from lexiconia.engine.selfplay.matches import Estimate

_DEPTH_FOR_SPREAD = 2  # Beyond it, a pre-endgame asks only who wins.


@dataclass
class _Case:
    """One candidate with one order of the bag."""

    game: layout.GameState  # After the candidate.
    final: int = 0  # The candidate's spread at the end.
    exact: bool = False


def solve_pre_endgame(
    search: Search,
    game: layout.GameState,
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
    search_to(search, dealt[0], 0)
    search.start_clock()
    search.scratch(Solver).nodes, me = 0, int(game.turn)

    def advance(case: _Case, depth: int) -> tuple[int, bool] | None:
        lead = lead_of(case.game, me)
        if case.game.over:
            return lead, True
        narrow = depth > _DEPTH_FOR_SPREAD
        found = search_to(
            search, case.game, depth, (lead - 1, lead + 1) if narrow else (-INFINITE, INFINITE)
        )
        if found is None:
            return None
        final = lead - found.value
        # A narrow search gives only a bound; the earlier figure stands if it agrees in sign.
        return case.final if narrow and final * case.final > 0 else final, found.exact

    def judge(index: int) -> Judged:
        finals, own = np.array([case.final for case in cases[index]]), cases[index]
        win = float(
            np.average([chance_of(case.final, case.exact) for case in own], weights=weights)
        )
        exact = all(case.exact for case in own)
        wins, ties, losses = (float(weights[np.sign(finals) == sign].sum()) for sign in (1, 0, -1))
        gain = float(np.average(finals, weights=weights)) - lead_of(game, me)
        chance = Estimate(win, 0.0 if exact else float("nan"))
        return Judged(moves[index], chance, gain, outcomes=(wins, ties, losses), exact=exact)

    def rank(index: int) -> tuple[float, float]:
        return -round((found := judge(index)).win.value, 4), -found.spread

    live, dropped = list(range(len(moves))), list[int]()
    for depth in range(DEEPEST):
        open_cases = [case for index in live for case in cases[index] if not case.exact]
        results = search.each(partial(advance, depth=depth), open_cases, in_turn=True)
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
