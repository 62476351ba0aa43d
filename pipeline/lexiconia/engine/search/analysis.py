"""Looking ahead from a position, by the method that fits it."""

from dataclasses import replace

from lexiconia.engine import moves
from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.endgame.solver import MOST_IN_BAG
from lexiconia.engine.kernels.layout import PASS
from lexiconia.engine.kernels.movegen.equity import Leaves, assess
from lexiconia.engine.kernels.records import clone, many, new
from lexiconia.engine.search import endgame
from lexiconia.engine.search.budget import Budget
from lexiconia.engine.search.clues import Clue, read_clue
from lexiconia.engine.search.context import Search
from lexiconia.engine.search.hidden_tiles import as_seen
from lexiconia.engine.search.pre_endgame import solve_pre_endgame
from lexiconia.engine.search.results import (
    ENDGAME,
    PRE_ENDGAME,
    SIMULATION,
    Analysis,
    Candidate,
    Judged,
)
from lexiconia.engine.search.simulation import simulate
from lexiconia.engine.strategy import Strategy
from lexiconia.errors import NotationError
from lexiconia.scoring.board.position import Position

CANDIDATES = 10
PLIES = 2
_DEFAULT_SECONDS = {SIMULATION: 5.0, PRE_ENDGAME: 60.0, ENDGAME: 60.0}
_SCREENED = 4  # A pre-endgame takes a first look at this many times the candidates.
_FINALISTS = 2  # Where only the best move is wanted, a pre-endgame narrows down to so many.


def analyse(
    compiled: CompiledGame,
    strategy: Strategy,
    position: Position,
    budget: Budget,
    *,
    candidates: int = CANDIDATES,
    plies: int = PLIES,
    also: layout.Move | None = None,
) -> Analysis:
    """Judge the best moves of a position. A budget without limits gets the method's usual time.

    `also` is a move to judge whatever its equity, even one with a word outside the list.
    """
    state = as_seen(compiled, _unfinished_state(compiled, position))
    method = _method_for(compiled, state)
    if not budget.seconds and not budget.iterations:
        budget = replace(budget, seconds=_DEFAULT_SECONDS[method])
    clue = read_clue(compiled, position)

    with Search(compiled, strategy, budget) as search:
        line = []
        if method == ENDGAME:
            judged, solution = endgame.solve_endgame(search, state, also)
            if also is None:
                turns = endgame.principal_line(search, state, solution)
                line = [moves.describe(compiled, before, move).play for before, move in turns]
        else:
            options = candidates_of(search, state, candidates)
            if also is not None:
                options = _with_last(search, state, options, also)
            keep_last = also is not None
            if method == PRE_ENDGAME:
                judged = solve_pre_endgame(
                    search, state, options, clue, fewest=candidates, keep_last=keep_last
                )
            else:
                judged = simulate(search, state, options, clue, plies=plies, keep_last=keep_last)
        if also is None:
            judged = judged[:candidates]
        shown = [_candidate(search, state, move) for move in judged]
        return Analysis(method, shown, line, search.interrupted)


def choose(
    search: Search, state: layout.GameState, clue: Clue | None, *, candidates: int, plies: int
) -> layout.Move:
    """Choose the search player's move. It is given the real state, and forgets what is hidden."""
    state = as_seen(search.compiled, state)
    method = _method_for(search.compiled, state)
    if method == ENDGAME:
        return endgame.deepen(search, state).move
    if method == PRE_ENDGAME:
        options = candidates_of(search, state, candidates // 2)
        best, *_ = solve_pre_endgame(search, state, options, clue, fewest=_FINALISTS)
    else:
        options = candidates_of(search, state, candidates)
        best, *_ = simulate(search, state, options, clue, plies=plies)
    return best.move


def candidates_of(search: Search, state: layout.GameState, count: int) -> list[layout.Move]:
    """Pick the moves that are worth a search, by static equity.

    A pass is one of them only near the end, where waiting can be right, or if there is no other.
    """
    near_the_end = _method_for(search.compiled, state) == PRE_ENDGAME
    limit = count * _SCREENED if near_the_end else count
    ranked = moves.ranked(search.compiled, search.weights, state, limit)
    options = [move for move in ranked if move.line != PASS]
    if near_the_end or not options:
        passing = new(layout.Move)
        passing.line = PASS
        options.append(_with_equity(search, state, passing))
    return options


def _unfinished_state(compiled: CompiledGame, position: Position) -> layout.GameState:
    state = compiled.state_of(position)
    if state.racks[1 - state.turn].count == 0:
        raise NotationError("the game is over: the opponent has no tiles, and none are unseen")
    limit = compiled.game.scoreless_turns
    if position.scoreless_turns >= limit:
        raise NotationError(f"the game is over after {limit} scoreless turns")
    return state


def _method_for(compiled: CompiledGame, state: layout.GameState) -> str:
    if state.bag_size == 0:
        return ENDGAME
    can_exchange = state.bag_size >= compiled.game.exchange_minimum
    if state.bag_size <= MOST_IN_BAG and not can_exchange:
        return PRE_ENDGAME
    return SIMULATION


def _with_last(
    search: Search, state: layout.GameState, options: list[layout.Move], last: layout.Move
) -> list[layout.Move]:
    """The options with one move at their end, and nowhere else among them."""

    def text(move: layout.Move) -> str:
        return moves.describe(search.compiled, state, move).play

    last_text = text(last)
    others = [move for move in options if text(move) != last_text]
    return [*others, _with_equity(search, state, last)]


def _candidate(search: Search, state: layout.GameState, judged: Judged) -> Candidate:
    move = moves.describe(search.compiled, state, _with_equity(search, state, judged.move))
    return Candidate(
        move, judged.win, judged.spread, judged.rollouts, judged.outcomes, judged.exact
    )


def _with_equity(search: Search, state: layout.GameState, move: layout.Move) -> layout.Move:
    """A copy of a move, with its static equity filled in."""
    alone = many(layout.Move, 1)
    alone[0] = move
    assess(search.scratch(Leaves), search.compiled.setup, search.weights, state, alone)
    assessed: layout.Move = clone(alone[0])
    return assessed
