"""Looking ahead from a position, by the method that fits it."""

from dataclasses import dataclass

from lexiconia.engine import moves
from lexiconia.engine.compiled_game import Table
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.endgame.solver import MOST_IN_BAG
from lexiconia.engine.kernels.layout import PASS
from lexiconia.engine.kernels.movegen.equity import Leaves, assess
from lexiconia.engine.kernels.records import clone, many, new
from lexiconia.engine.moves import Move
from lexiconia.engine.search import endgame
from lexiconia.engine.search.context import Judged, Search, as_seen
from lexiconia.engine.search.inference import Clue
from lexiconia.engine.search.pre_endgame import solve_pre_endgame
from lexiconia.engine.search.simulation import simulate
from lexiconia.engine.selfplay.matches import Estimate

SIMULATION, PRE_ENDGAME, ENDGAME = "simulation", "pre-endgame", "endgame"
DEFAULT_SECONDS = {SIMULATION: 5.0, PRE_ENDGAME: 60.0, ENDGAME: 60.0}
_SCREENED = 4  # A pre-endgame takes a first look at this many times the candidates.


@dataclass(frozen=True)
class Candidate:
    """`spread` is what the move gains from here on. In a pre-endgame, `outcomes` are the wins, ties
    and losses over the possible draws."""

    move: Move
    win: Estimate
    spread: float
    rollouts: int
    outcomes: tuple[float, float, float] | None
    exact: bool


@dataclass(frozen=True)
class Analysis:
    """The best candidate comes first. `line` is an endgame's best play for both sides."""

    method: str
    candidates: list[Candidate]
    line: list[str]
    interrupted: bool

    @property
    def best(self) -> Candidate:
        return self.candidates[0]


def method_for(table: Table, game: layout.GameState) -> str:
    if game.bag_size == 0:
        return ENDGAME
    can_exchange = game.bag_size >= table.game.exchange_minimum
    return PRE_ENDGAME if game.bag_size <= MOST_IN_BAG and not can_exchange else SIMULATION


def candidates_of(search: Search, game: layout.GameState, count: int) -> list[layout.Move]:
    """By static equity. A pass is one only near the end, where waiting can be right."""
    near_the_end = method_for(search.table, game) == PRE_ENDGAME
    found = list(
        moves.in_order(
            search.table, search.values, game, count * _SCREENED if near_the_end else count
        )
    )
    plays = [move for move in found if move.line != PASS]
    return plays + [_passing(search, game)] * (near_the_end or not plays)


def choose(
    search: Search, game: layout.GameState, clue: Clue | None, count: int, plies: int
) -> layout.Move:
    """The search player's move. It is given the real game, and first forgets what is hidden."""
    game = as_seen(search.table, game)
    method = method_for(search.table, game)
    if method == ENDGAME:
        return endgame.deepen(search, game).move
    if method == PRE_ENDGAME:
        options = candidates_of(search, game, count // 2)
        return solve_pre_endgame(search, game, options, clue, 2, False)[0].move
    options = candidates_of(search, game, count)
    return simulate(search, game, options, clue, plies, False)[0].move


def analyse(
    search: Search,
    game: layout.GameState,
    clue: Clue | None,
    count: int,
    plies: int,
    also: layout.Move | None = None,
) -> Analysis:
    """`also` is a move to judge whatever its equity, even one with a word outside the list."""
    table, game = search.table, as_seen(search.table, game)
    method, line = method_for(table, game), []
    if method == ENDGAME:
        judged, solution = endgame.solve_endgame(search, game, also)
        if also is None:
            line = [
                moves.described(table, *turn).play
                for turn in endgame.principal_line(search, game, solution)
            ]
    else:
        options = candidates_of(search, game, count)
        if also is not None:
            written = moves.described(table, game, also).play
            options = [m for m in options if moves.described(table, game, m).play != written]
            options.append(_assessed(search, game, also))
        if method == PRE_ENDGAME:
            judged = solve_pre_endgame(search, game, options, clue, count, also is not None)
        else:
            judged = simulate(search, game, options, clue, plies, also is not None)
    shown = [
        _candidate(search, game, move) for move in (judged if also is not None else judged[:count])
    ]
    return Analysis(method, shown, line, search.interrupted)


def _candidate(search: Search, game: layout.GameState, judged: Judged) -> Candidate:
    move = moves.described(search.table, game, _assessed(search, game, judged.move))
    return Candidate(
        move, judged.win, judged.spread, judged.rollouts, judged.outcomes, judged.exact
    )


def _passing(search: Search, game: layout.GameState) -> layout.Move:
    move = new(layout.Move)
    move.line = PASS
    return _assessed(search, game, move)


def _assessed(search: Search, game: layout.GameState, move: layout.Move) -> layout.Move:
    one = many(layout.Move, 1)
    one[0] = move
    assess(search.scratch(Leaves), search.table.rules, search.values, game, one)
    return clone(one[0])  # type: ignore[no-any-return]
