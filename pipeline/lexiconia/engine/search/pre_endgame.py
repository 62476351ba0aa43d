"""Pre-endgames: every draw from a bag of one or two tiles, each solved as an endgame."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import permutations

import numpy as np

from lexiconia.engine.compiled_game import lead_of
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.endgame.solver import Solver
from lexiconia.engine.search import endgame
from lexiconia.engine.search.clues import Clue
from lexiconia.engine.search.context import Search
from lexiconia.engine.search.hidden_tiles import unseen_tiles, with_bag
from lexiconia.engine.search.inference import weigh_bags
from lexiconia.engine.search.results import Judged
from lexiconia.engine.strategy import Floats

_DEPTH_FOR_SPREAD = 2  # Beyond it, a pre-endgame asks only who wins.
_CHANCE_DIGITS = 4  # Between chances that agree so far, spread decides.


@dataclass(frozen=True)
class _Ending:
    """The lead with which a candidate's player ends the game, and whether that is proved."""

    lead: int
    exact: bool


@dataclass
class _Case:
    """One candidate with one order of the bag."""

    state: layout.GameState  # After the candidate.
    ending: _Ending = _Ending(lead=0, exact=False)


@dataclass(eq=False)
class _Option:
    """One candidate with all orders of the bag."""

    move: layout.Move
    cases: list[_Case]


def solve_pre_endgame(
    search: Search,
    state: layout.GameState,
    moves: list[layout.Move],
    clue: Clue | None,
    *,
    fewest: int,
    keep_last: bool = False,
) -> list[Judged]:
    """Judge moves by solving each order of the bag with all tiles known, and list the best first.

    An order counts by its likelihood. After each depth the weaker half of the moves drops out, down
    to `fewest`. With `keep_last`, the last move never does.
    """
    orders = Counter(permutations(unseen_tiles(state), int(state.bag_size)))
    weights = np.array(list(orders.values())) * weigh_bags(search, state, clue, list(orders))
    weights *= orders.total() / weights.sum()
    deals = [with_bag(search.compiled, state, order) for order in orders]
    options = [
        _Option(move, [_Case(endgame.after(search, deal, move)) for deal in deals])
        for move in moves
    ]
    protected = options[-1] if keep_last else None

    endgame.search_to(search, deals[0], depth=0)  # Loads the kernels.
    search.start_clock()
    search.scratch(Solver).nodes = 0

    def rank(option: _Option) -> tuple[float, float]:
        judged = _judge(option, state, weights)
        return -round(judged.win.value, _CHANCE_DIGITS), -judged.spread

    live = list(options)
    dropped: list[_Option] = []
    for depth in range(endgame.DEEPEST):
        goes_on = _advance(search, live, int(state.turn), depth)
        live.sort(key=rank)
        if not goes_on:
            break
        if depth > 0:
            weaker_half = live[max(fewest, len(live) // 2) :]
            weak = [option for option in weaker_half if option is not protected]
            live = [option for option in live if option not in weak]
            dropped = weak + dropped
    return [_judge(option, state, weights) for option in live + dropped]


def _advance(search: Search, options: list[_Option], seat: int, depth: int) -> bool:
    """Take all cases that are not proved to a depth, and say whether to go deeper still."""
    cases = [case for option in options for case in option.cases if not case.ending.exact]
    work = partial(_solve_case, search, seat=seat, depth=depth)
    endings = search.each(work, cases, shares_state=True)
    is_complete = None not in endings
    for case, ending in zip(cases, endings, strict=True):
        if ending and (ending.exact or is_complete):  # Guesses are compared at one depth only.
            case.ending = ending
    return bool(cases) and is_complete


def _solve_case(search: Search, case: _Case, *, seat: int, depth: int) -> _Ending | None:
    """How a case ends for the player in `seat`, or None if the budget runs out."""
    lead = lead_of(case.state, seat)
    if case.state.over:
        return _Ending(lead, exact=True)
    is_narrow = depth > _DEPTH_FOR_SPREAD
    window = (lead - 1, lead + 1) if is_narrow else endgame.FULL_WINDOW
    reply = endgame.search_to(search, case.state, depth=depth, window=window)
    if reply is None:
        return None
    final = lead - reply.value
    if is_narrow and final * case.ending.lead > 0:
        # A narrow search gives only a bound, so the earlier figure stands if it agrees in sign.
        final = case.ending.lead
    return _Ending(final, reply.exact)


def _judge(option: _Option, state: layout.GameState, weights: Floats) -> Judged:
    endings = [case.ending for case in option.cases]
    leads = np.array([ending.lead for ending in endings])
    chances = [endgame.chance_of(ending.lead, exact=ending.exact) for ending in endings]
    exact = all(ending.exact for ending in endings)
    wins = float(weights[leads > 0].sum())
    ties = float(weights[leads == 0].sum())
    losses = float(weights[leads < 0].sum())
    return Judged(
        option.move,
        win=endgame.solved_chance(float(np.average(chances, weights=weights)), exact=exact),
        spread=float(np.average(leads, weights=weights)) - lead_of(state, state.turn),
        outcomes=(wins, ties, losses),
        exact=exact,
    )
