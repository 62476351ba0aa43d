"""The tiles that the opponent most likely holds.

A second E counts apart from the first: its chance is that of holding at least two.
"""

from collections import Counter, defaultdict
from random import Random
from typing import Any

from lexiconia.engine.compiled_game import tiles_in
from lexiconia.engine.kernels import layout
from lexiconia.engine.search.draws import Draw
from lexiconia.engine.search.hidden_tiles import unseen_tiles

_SAMPLES = 4000  # These give a chance to within two points in a hundred.


def rack_from_draws(draws: list[Draw]) -> list[tuple[int, float]]:
    """List the likeliest tiles with their chances, given all that may be in the bag."""
    racks = [tiles_in(draw.state.racks[1 - draw.state.turn]) for draw in draws]
    return _likeliest(racks, [draw.weight for draw in draws])


def rack_from_leaves(state: layout.GameState, leaves: Any) -> list[tuple[int, float]]:
    """List the likeliest tiles with their chances, given equally likely leaves to fill up."""
    random, unseen = Random(0), unseen_tiles(state)
    size = int(state.racks[1 - state.turn].count)
    kept = leaves["tiles"][:, : leaves[0].count].tolist()
    racks = []
    for number in range(_SAMPLES):
        leave, pool = kept[number * len(kept) // _SAMPLES], unseen.copy()
        for tile in leave:
            pool.remove(tile)
        racks.append(leave + random.sample(pool, size - len(leave)))
    return _likeliest(racks, [1.0] * _SAMPLES)


def _likeliest(racks: list[list[int]], weights: list[float]) -> list[tuple[int, float]]:
    held: dict[tuple[int, int], float] = defaultdict(float)  # By tile, and which copy of it.
    for rack, weight in zip(racks, weights, strict=True):
        for tile, copies in Counter(rack).items():
            for copy in range(copies):
                held[tile, copy] += weight
    order = sorted(held, key=lambda key: (-round(held[key], 6), key))[: len(racks[0])]
    return [(tile, held[tile, copy] / sum(weights)) for tile, copy in order]
