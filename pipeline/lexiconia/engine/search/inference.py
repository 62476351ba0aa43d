"""The tiles that the player on turn cannot see, and which of them the opponent probably holds.

The opponent's last move is evidence: they probably kept tiles with which it was a good move.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import Any

import numpy as np

from lexiconia.engine.compiled_game import CompiledGame, tiles_in
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.games.rollouts import Roller, regrets
from lexiconia.engine.kernels.layout import POINT
from lexiconia.engine.kernels.randomness import as_seed
from lexiconia.engine.kernels.records import clone, many, new
from lexiconia.engine.search.context import Search
from lexiconia.engine.search.last_move import LastMove
from lexiconia.engine.strategy import Floats

# A leave is e times less likely if, holding it, the opponent overlooked a move this much better.
_POINTS_FOR_E = 2.0
_BLUNDER = 0.005  # The weight that every leave keeps, since people overlook things.
_MOST_SAMPLES = 4000
_SAMPLES_AN_ITERATION = 3

_RACKS_SAMPLED = 4000  # Enough to give a chance to within two percentage points.


def unseen_tiles(state: layout.GameState) -> list[int]:
    """List the numbers of the unseen tiles, in order."""
    bag: Any = state.bag
    return sorted([*bag[: state.bag_size].tolist(), *tiles_in(state.racks[1 - state.turn])])


def with_bag(
    compiled: CompiledGame, state: layout.GameState, bag: Sequence[int]
) -> layout.GameState:
    """Copy a state, with these unseen tiles in the bag and the others on the opponent's rack."""
    theirs = unseen_tiles(state)
    for tile in bag:
        theirs.remove(tile)
    dealt = clone(state)
    compiled.fill_rack(dealt.racks[1 - state.turn], theirs)
    dealt.random = 0
    dealt.bag[:] = 0
    dealt.bag[: len(bag)] = bag
    return dealt


def as_seen(compiled: CompiledGame, state: layout.GameState) -> layout.GameState:
    """Copy a state, with no trace of which unseen tiles are where. Searches start from this."""
    return with_bag(compiled, state, unseen_tiles(state)[: state.bag_size])


def likely_leaves(search: Search, state: layout.GameState, last_move: LastMove | None) -> Any:
    """List leaves to draw from evenly, each as often as it is likely.

    Where nothing can be inferred, the list is one empty leave.
    """
    if last_move is None or _kept_tiles(search, last_move) == 0:
        return many(layout.Rack, 1)
    count = _MOST_SAMPLES
    if search.budget.iterations:
        count = min(count, _SAMPLES_AN_ITERATION * search.budget.iterations)
    leaves, weights = weigh(search, state, last_move, draw_samples(search, state, last_move, count))
    # Systematic resampling: take the leaves at evenly spaced marks along their summed weights.
    marks = (np.arange(count) + 0.5) / count * weights.sum()
    return leaves[np.searchsorted(np.cumsum(weights), marks)]


def draw_samples(search: Search, state: layout.GameState, last_move: LastMove, count: int) -> Any:
    """Draw rows of unseen tiles, each of as many as the opponent did not play."""
    pools = np.tile(unseen_tiles(state), (count, 1))
    shuffled = np.random.default_rng(as_seed(search.budget.seed)).permuted(pools, axis=1)
    return shuffled[:, : _kept_tiles(search, last_move)]


def weigh(
    search: Search, state: layout.GameState, last_move: LastMove, samples: Any
) -> tuple[Any, Floats]:
    """Give the leaves that these samples stand for, and the likelihood of the move with each."""
    compiled = search.compiled
    before = clone(state)
    before.board = last_move.board
    before.turn = 1 - state.turn
    played = new(layout.Rack)
    compiled.fill_rack(played, last_move.played)

    count, size = samples.shape
    leaves, losses = many(layout.Rack, count), np.zeros(count, np.int64)
    leaves["count"] = size
    leaves["tiles"][:, :size] = samples
    regrets(
        search.scratch(Roller).finder, compiled.setup, search.weights, compiled.lexicon.graph,
        compiled.lexicon.word_map, before, last_move.move, played, last_move.exchanged,
        leaves, losses,
    )  # fmt: skip
    return leaves, np.exp(-losses / POINT / _POINTS_FOR_E) + _BLUNDER


def weigh_bags(
    search: Search,
    state: layout.GameState,
    last_move: LastMove | None,
    bags: Sequence[Sequence[int]],
) -> Floats:
    """Weigh each bag by how well the rack that it leaves the opponent fits their last move."""
    if last_move is None or last_move.exchanged or _kept_tiles(search, last_move) == 0:
        return np.ones(len(bags))
    unseen, kept = Counter(unseen_tiles(state)), _kept_tiles(search, last_move)
    racks = [sorted((unseen - Counter(bag)).elements()) for bag in bags]
    leaves_by_bag = [list(combinations(rack, kept)) for rack in racks]
    distinct = sorted({leave for leaves in leaves_by_bag for leave in leaves})
    _, likelihoods = weigh(search, state, last_move, np.array(distinct))
    likelihood = dict(zip(distinct, likelihoods, strict=True))
    return np.array([np.mean([likelihood[leave] for leave in leaves]) for leaves in leaves_by_bag])


def _kept_tiles(search: Search, last_move: LastMove) -> int:
    """How many tiles of the opponent's rack stayed hidden. In an exchange all of them do."""
    return search.compiled.game.rack_size - len(last_move.played)


def rack_from_leaves(state: layout.GameState, leaves: Any) -> list[tuple[int, float]]:
    """List the likeliest tiles with their chances, given equally likely leaves to fill up."""
    random, unseen = Random(0), unseen_tiles(state)
    size = int(state.racks[1 - state.turn].count)
    kept = leaves["tiles"][:, : leaves[0].count].tolist()
    racks = []
    for number in range(_RACKS_SAMPLED):
        leave, pool = kept[number * len(kept) // _RACKS_SAMPLED], unseen.copy()
        for tile in leave:
            pool.remove(tile)
        racks.append(leave + random.sample(pool, size - len(leave)))
    return likeliest_tiles(racks, [1.0] * _RACKS_SAMPLED)


def likeliest_tiles(racks: list[list[int]], weights: list[float]) -> list[tuple[int, float]]:
    """List a rack's worth of the tiles that are most often on these racks, with their chances.

    A second E counts apart from the first: its chance is that of holding at least two.
    """
    held: dict[tuple[int, int], float] = defaultdict(float)  # By tile, and which copy of it.
    for rack, weight in zip(racks, weights, strict=True):
        for tile, copies in Counter(rack).items():
            for copy in range(copies):
                held[tile, copy] += weight
    order = sorted(held, key=lambda key: (-round(held[key], 6), key))[: len(racks[0])]
    return [(tile, held[tile, copy] / sum(weights)) for tile, copy in order]
