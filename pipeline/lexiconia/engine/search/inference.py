"""What the opponent's last move says about the tiles that they kept."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from lexiconia.engine.compiled_game import tiles_in
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.games.rollouts import Roller, regrets
from lexiconia.engine.kernels.layout import EXCHANGE, POINT
from lexiconia.engine.kernels.records import clone, many, new
from lexiconia.engine.search.context import Search, unseen_tiles
from lexiconia.engine.strategy import Floats

_POINTS_FOR_E = 2.0  # A leave with which the move gave up this much is e times less likely.
_BLUNDER = 0.005  # The weight that every leave keeps, since people overlook things.
_MOST_SAMPLES = 4000
_SAMPLES_AN_ITERATION = 3


@dataclass(frozen=True)
class Clue:
    """The opponent's last move, without what they kept or threw."""

    board: layout.Board  # As it was before.
    move: layout.Move
    played: list[int]
    exchanged: int = 0

    @classmethod
    def of(cls, game: layout.GameState, move: layout.Move) -> "Clue | None":
        """What the other player sees of a move that is about to be made."""
        tiles, seen = tiles_in(game.racks[game.turn], move.used), clone(move)
        seen.used = seen.equity = 0
        if move.line == EXCHANGE:
            return cls(clone(game.board), new(layout.Move), [], len(tiles))
        return cls(clone(game.board), seen, tiles) if tiles else None


def likely_leaves(search: Search, game: layout.GameState, clue: Clue | None) -> Any:
    """Leaves to draw from evenly, each as often as it is likely; with no clue, an empty one."""
    if clue is None or len(clue.played) == search.table.game.rack_size:
        return many(layout.Rack, 1)
    count = min(_SAMPLES_AN_ITERATION * (search.iterations or _MOST_SAMPLES), _MOST_SAMPLES)
    leaves, weights = weigh(search, game, clue, draw_samples(search, game, clue, count))
    return leaves[
        np.searchsorted(np.cumsum(weights), (np.arange(count) + 0.5) / count * weights.sum())
    ]


def draw_samples(search: Search, game: layout.GameState, clue: Clue, count: int) -> Any:
    pools = np.tile(unseen_tiles(game), (count, 1))
    size = search.table.game.rack_size - len(clue.played)
    return np.random.default_rng(search.seed).permuted(pools, axis=1)[:, :size]


def weigh(search: Search, game: layout.GameState, clue: Clue, samples: Any) -> tuple[Any, Floats]:
    """The leaves that these samples stand for, and the likelihood of the move with each."""
    table, before, played = search.table, clone(game), new(layout.Rack)
    before.board, before.turn = clue.board, 1 - game.turn
    before.bag_size += len(clue.played)  # Its extra tiles are unknown; only turnover would care.
    table.fill(played, clue.played)
    leaves, losses = many(layout.Rack, len(samples)), np.zeros(len(samples), np.int64)
    leaves["count"], leaves["tiles"][:, : samples.shape[1]] = samples.shape[1], samples
    regrets(
        search.scratch(Roller).finder, table.rules, search.values, table.lexicon.graph,
        table.lexicon.words, before, clue.move, played, clue.exchanged, leaves, losses,
    )  # fmt: skip
    return leaves, np.exp(-losses / POINT / _POINTS_FOR_E) + _BLUNDER


def weigh_bags(
    search: Search, game: layout.GameState, clue: Clue | None, bags: Sequence[Sequence[int]]
) -> Floats:
    """For each bag, the mean likelihood over the leaves that the rack beside it could stem from."""
    size = search.table.game.rack_size - len(clue.played) if clue else 0
    if clue is None or clue.exchanged or size == 0:
        return np.ones(len(bags))
    racks = (sorted((Counter(unseen_tiles(game)) - Counter(bag)).elements()) for bag in bags)
    leaves = [list(combinations(rack, size)) for rack in racks]
    distinct = sorted({leave for options in leaves for leave in options})
    weights = dict(zip(distinct, weigh(search, game, clue, np.array(distinct))[1], strict=True))
    return np.array([np.mean([weights[leave] for leave in options]) for options in leaves])
