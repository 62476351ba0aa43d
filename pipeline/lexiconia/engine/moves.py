"""The moves of a position, listed and ranked."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from lexiconia.engine.compiled_game import Table, square_of, tiles_in
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.layout import EXCHANGE, PASS, POINT
from lexiconia.engine.kernels.movegen.best import Finder, find_best
from lexiconia.engine.kernels.movegen.equity import Leaves, assess
from lexiconia.engine.kernels.movegen.plays import Lister, list_plays
from lexiconia.engine.kernels.records import many, new
from lexiconia.engine.strategy import Strategy
from lexiconia.errors import EngineError
from lexiconia.scoring.board.position import Position
from lexiconia.scoring.notation import write_rack

_USUAL_ROOM = 1 << 15
_MOST_PLAYS = 20_000_000


@dataclass(frozen=True)
class Move:
    """`play` is written as in GCG: `8D WOr.S`, which `Board.play` takes; `-ABC` for an exchange;
    `-` for a pass. Equity is the score plus what the leave is worth."""

    play: str
    score: int
    leave: str
    equity: float


def placements(table: Table, game: layout.GameState, spare: int = 0) -> Any:
    """Every play, as records, with `spare` empty ones after them."""
    lister, rack, room = new(Lister), game.racks[game.turn], _USUAL_ROOM
    while True:
        found = many(layout.Move, room + spare)
        count = list_plays(lister, table.rules, game.board, rack, table.lexicon.graph, found[:room])
        if count <= room:
            return found[: count + spare]
        if count > _MOST_PLAYS:
            raise EngineError(
                f"the position has {count:,} plays; at most {_MOST_PLAYS:,} are listed"
            )
        room = count


def in_order(
    table: Table, strategy: layout.Strategy, game: layout.GameState, limit: int | None
) -> Any:
    """The best moves as records, in the order that the kernels' `is_better` defines."""
    others = [*_exchanges(table, game), 0]
    found = placements(table, game, len(others))
    found.used[-len(others) :], found.line[-len(others) :], found.line[-1] = others, EXCHANGE, PASS
    assess(new(Leaves), table.rules, strategy, game, found)
    equity = np.where(found.line == PASS, np.iinfo(np.int32).min, found.equity)
    if limit is not None and 0 < limit < len(found):
        contenders = equity >= np.partition(equity, -limit)[-limit]
        found, equity = found[contenders], equity[contenders]
    squares = np.arange(layout.SQUARES)
    lines: Any = game.board.lines
    covered = lines["tiles"][np.minimum(found.line, EXCHANGE - 1)] != layout.EMPTY
    is_new = (found.start[:, None] <= squares) & (squares < found.end[:, None]) & ~covered
    exchanged = np.where(found.line == EXCHANGE, np.bitwise_count(found.used).astype(int), 0)
    keys = [-equity, -found.score, found.line, found.start, found.end]
    keys += [*(found.laid["at"] * is_new).T, -exchanged, found.used]
    return found[np.lexsort(keys[::-1])[:limit]]


def ranked(table: Table, strategy: Strategy, position: Position, limit: int | None) -> list[Move]:
    game = table.state(position)
    found = in_order(table, strategy.record(), game, limit)
    return [described(table, game, move) for move in found]


def best(table: Table, strategy: Strategy, position: Position) -> Move:
    game, finder, values = table.state(position), new(Finder), strategy.record()
    find_best(finder, table.rules, values, game, table.lexicon.graph, table.lexicon.words)
    if finder.best.line == PASS:
        finder.best.equity = finder.leaves.value[0]
    return described(table, game, finder.best)


def described(table: Table, game: layout.GameState, move: layout.Move) -> Move:
    rack = game.racks[game.turn]
    leave = write_rack(table.rack_tiles(rack, ~move.used), table.language)
    tiles = game.board.lines[min(move.line, EXCHANGE - 1)].tiles
    covered = {
        square_of(move, at) for at in range(move.start, move.end) if tiles[at] != layout.EMPTY
    }
    play = table.written(move, rack, covered)
    return Move(play, int(move.score), leave, int(move.equity) / POINT)


def _exchanges(table: Table, game: layout.GameState) -> list[int]:
    if game.bag_size < table.game.exchange_minimum:
        return []
    tiles, parts = tiles_in(game.racks[game.turn]), dict[tuple[int, ...], int]()
    for size in range(1, min(len(tiles), game.bag_size) + 1):
        for places in combinations(range(len(tiles)), size):
            parts.setdefault(tuple(tiles[at] for at in places), sum(1 << at for at in places))
    return list(parts.values())
