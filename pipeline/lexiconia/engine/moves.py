"""The moves of a position, listed and ranked."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from lexiconia.engine.compiled_game import CompiledGame, tiles_in
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.layout import EMPTY, EXCHANGE, LINES, PASS, POINT
from lexiconia.engine.kernels.movegen.all_plays import Lister, list_plays
from lexiconia.engine.kernels.movegen.best_move import Finder, assess, equity_of
from lexiconia.engine.kernels.records import many, new
from lexiconia.engine.move_notation import move_text, square_of
from lexiconia.errors import EngineError

_USUAL_ROOM = 1 << 15
_MOST_PLAYS = 20_000_000
_NO_TILES = 0  # The part of the rack that a pass uses.
_LOWEST_EQUITY = np.iinfo(np.int32).min


@dataclass(frozen=True)
class Move:
    """A play, an exchange or a pass, with the tiles that it keeps: its leave.

    `play` is written as in GCG: `8D WOr.S`, which `Board.play` takes; `-ABC` for an exchange; `-`
    for a pass. Equity is the score plus what the leave is worth, less what the play opens for the
    opponent.
    """

    play: str
    score: int
    leave: str
    equity: float


def all_plays(compiled: CompiledGame, state: layout.GameState, *, spare: int = 0) -> Any:
    """List every play as an array of records, with `spare` empty ones after them."""
    lister, rack, graph = new(Lister), state.racks[state.turn], compiled.lexicon.graph
    room = _USUAL_ROOM
    while True:
        found = many(layout.Move, room + spare)
        count = list_plays(lister, compiled.setup, state.board, rack, graph, found[:room])
        if count <= room:
            return found[: count + spare]
        if count > _MOST_PLAYS:
            raise EngineError(
                f"the position has {count:,} plays; at most {_MOST_PLAYS:,} are listed"
            )
        room = count


def ranked(
    compiled: CompiledGame, weights: layout.Strategy, state: layout.GameState, limit: int | None
) -> Any:
    """List the best moves as an array of records. A pass comes last, whatever its equity."""
    other_parts = [*_exchanges(compiled, state), _NO_TILES]
    found = all_plays(compiled, state, spare=len(other_parts))
    found.used[-len(other_parts) :] = other_parts
    found.line[-len(other_parts) :] = EXCHANGE
    found.line[-1] = PASS
    lexicon = compiled.lexicon
    assess(new(Finder), compiled.setup, weights, state, lexicon.graph, lexicon.word_map, found)
    equity = np.where(found.line == PASS, _LOWEST_EQUITY, found.equity)
    if limit is not None and 0 < limit < len(found):  # Only these need to be sorted.
        contenders = equity >= np.partition(equity, -limit)[-limit]
        found, equity = found[contenders], equity[contenders]
    return found[_order(found, equity, state.board)[:limit]]


def ranked_without(
    compiled: CompiledGame,
    weights: layout.Strategy,
    state: layout.GameState,
    unwanted: Sequence[layout.Move],
) -> list[layout.Move]:
    """List all moves as `ranked` does, except for some."""
    everything = ranked(compiled, weights, state, limit=None)
    return [move for move in everything if not is_among(compiled, state, move, unwanted)]


def best(compiled: CompiledGame, weights: layout.Strategy, state: layout.GameState) -> layout.Move:
    """Find the first of the ranked moves, without listing the others."""
    finder = new(Finder)
    move = compiled.find_best(finder, weights, state)
    if move.line == PASS:
        move.equity = equity_of(finder, compiled.setup, weights, state, move)
    return move


def describe(compiled: CompiledGame, state: layout.GameState, move: layout.Move) -> Move:
    """Turn the record of a move that is about to be made into a `Move`."""
    rack, covered = state.racks[state.turn], set()
    if move.line < EXCHANGE:
        tiles = state.board.lines[move.line].tiles
        places = range(move.start, move.end)
        covered = {square_of(move, place) for place in places if tiles[place] != EMPTY}
    return Move(
        play=move_text(compiled, move, rack, covered),
        score=int(move.score),
        leave=compiled.rack_text(rack, ~move.used),
        equity=int(move.equity) / POINT,
    )


def is_among(
    compiled: CompiledGame,
    state: layout.GameState,
    move: layout.Move,
    others: Sequence[layout.Move],
) -> bool:
    """Say whether a move is the same as one of the others."""
    # Records hold stray tiles outside the play, so compare their text, after a cheap first test.
    alike = [other for other in others if other.used == move.used and other.line == move.line]
    return any(
        describe(compiled, state, other).play == describe(compiled, state, move).play
        for other in alike
    )


def _exchanges(compiled: CompiledGame, state: layout.GameState) -> list[int]:
    """The distinct parts of the rack that may be exchanged. Of equal tiles, each uses the first."""
    if state.bag_size < compiled.game.exchange_minimum:
        return []
    tiles = tiles_in(state.racks[state.turn])
    parts: dict[tuple[int, ...], int] = {}
    for size in range(1, min(len(tiles), state.bag_size) + 1):
        for places in combinations(range(len(tiles)), size):
            chosen = tuple(tiles[place] for place in places)
            parts.setdefault(chosen, sum(1 << place for place in places))
    return list(parts.values())


def _order(moves: Any, equity: Any, board: layout.Board) -> Any:
    """The indexes that sort moves as the kernels' `_is_better` does."""
    lines: Any = board.lines
    places = np.arange(layout.SQUARES)
    # An exchange or a pass spans no squares, so any line will do for it.
    is_empty = lines["tiles"][np.minimum(moves.line, LINES - 1)] == EMPTY
    is_spanned = (moves.start[:, None] <= places) & (places < moves.end[:, None])
    new_tiles = np.where(is_spanned & is_empty, moves.laid["at"], 0)
    exchanged = np.where(moves.line == EXCHANGE, np.bitwise_count(moves.used).astype(int), 0)
    keys = [-equity, -moves.score, moves.line, moves.start, moves.end]
    keys += [*new_tiles.T, -exchanged, moves.used]
    return np.lexsort(keys[::-1])  # It takes the most important key last.
