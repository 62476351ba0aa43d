"""Looking ahead from a position, by the method that fits it."""

from collections.abc import Sequence
from dataclasses import replace

from lexiconia.engine import moves
from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.endgame.solver import MOST_IN_BAG
from lexiconia.engine.kernels.layout import PASS
from lexiconia.engine.move_notation import PlayOrExchange, record_of_move
from lexiconia.engine.moves import is_among
from lexiconia.engine.search import endgame
from lexiconia.engine.search.budget import Budget
from lexiconia.engine.search.clues import Clue, read_clue
from lexiconia.engine.search.context import Search
from lexiconia.engine.search.describing import candidate_of, tiles_text, with_equity
from lexiconia.engine.search.draws import possible_draws
from lexiconia.engine.search.hidden_tiles import as_seen, unseen_tiles
from lexiconia.engine.search.inference import likely_leaves
from lexiconia.engine.search.likely_rack import rack_from_draws, rack_from_leaves
from lexiconia.engine.search.pre_endgame import solve_pre_endgame
from lexiconia.engine.search.results import ENDGAME, PRE_ENDGAME, SIMULATION, Analysis, Findings
from lexiconia.engine.search.simulation import simulate
from lexiconia.engine.strategy import Strategy
from lexiconia.errors import NotationError
from lexiconia.scoring.board.position import Position

PLIES = 2
_DEFAULT_SECONDS = {SIMULATION: 5.0, PRE_ENDGAME: 60.0, ENDGAME: 60.0}
_DEFAULT_CANDIDATES = {SIMULATION: 10, PRE_ENDGAME: 10, ENDGAME: 1}


def analyse(
    compiled: CompiledGame,
    strategy: Strategy,
    position: Position,
    budget: Budget,
    *,
    candidates: int | None = None,
    plies: int = PLIES,
    own: Sequence[PlayOrExchange] = (),
) -> Analysis:
    """Judge the best moves of a position. A budget without limits gets the method's usual time.

    The `own` moves are judged whatever their equity, even with a word outside the list.
    """
    state = as_seen(compiled, _unfinished_state(compiled, position))
    method = _method_for(compiled, state)
    if not budget.seconds and not budget.iterations:
        budget = replace(budget, seconds=_DEFAULT_SECONDS[method])
    count = candidates or _DEFAULT_CANDIDATES[method]
    clue = read_clue(compiled, position, state)

    with Search(compiled, strategy, budget) as search:
        asked = _records_of(search, state, position, own)
        if method == SIMULATION:
            leaves = likely_leaves(search, state, clue)
            rack = rack_from_leaves(state, leaves)
            options = candidates_of(search, state, count)
            options += [move for move in asked if not is_among(compiled, state, move, options)]
            found = Findings(simulate(search, state, options, leaves, plies=plies, own=asked))
        else:
            draws = possible_draws(search, state, clue if method == PRE_ENDGAME else None)
            rack = rack_from_draws(draws)
            if method == PRE_ENDGAME:
                found = solve_pre_endgame(search, state, draws, count=count, own=asked)
            else:
                found = endgame.solve_endgame(search, state, count=count, own=asked)
        shown = [candidate_of(search, state, judged, asked) for judged in found.judged]
        return Analysis(
            method,
            shown,
            line=[step.play for step in shown[0].steps],
            interrupted=search.interrupted,
            unsettled=found.unsettled,
            unseen=tiles_text(compiled, unseen_tiles(state)),
            likely_rack=tuple((tiles_text(compiled, [tile]), chance) for tile, chance in rack),
        )


def choose(
    search: Search, state: layout.GameState, clue: Clue | None, *, candidates: int, plies: int
) -> layout.Move:
    """Choose the search player's move. It is given the real state, and forgets what is hidden."""
    state = as_seen(search.compiled, state)
    method = _method_for(search.compiled, state)
    if method == ENDGAME:
        return endgame.best_move(search, state).move
    if method == PRE_ENDGAME:
        draws = possible_draws(search, state, clue)
        judged, _ = solve_pre_endgame(search, state, draws, count=candidates // 2, own=[])
    else:
        options = candidates_of(search, state, candidates)
        leaves = likely_leaves(search, state, clue)
        judged = simulate(search, state, options, leaves, plies=plies)
    return judged[0].move


def candidates_of(search: Search, state: layout.GameState, count: int) -> list[layout.Move]:
    """Pick the moves to simulate, by static equity. The pass is one only if there is no other."""
    ranked = list(moves.ranked(search.compiled, search.weights, state, count))
    return [move for move in ranked if move.line != PASS] or ranked


def _records_of(
    search: Search, state: layout.GameState, position: Position, own: Sequence[PlayOrExchange]
) -> list[layout.Move]:
    """The distinct ones of some moves, as records with their equity."""
    records: list[layout.Move] = []
    for move in own:
        if isinstance(move, tuple) and len(move) > state.bag_size:
            raise NotationError("the bag is too small for this exchange")
        record = record_of_move(search.compiled, move, position.board, state.racks[state.turn])
        if not is_among(search.compiled, state, record, records):
            records.append(with_equity(search, state, record))
    return records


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
