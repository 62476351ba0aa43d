"""Games without a board: a rack is dealt, and its best word is played."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.games.deals import Deal, play_deals
from lexiconia.engine.kernels.movegen.rack_parts import Parts
from lexiconia.engine.kernels.movegen.spans import Span
from lexiconia.engine.kernels.randomness import as_seed
from lexiconia.engine.kernels.records import many, new
from lexiconia.engine.selfplay.tallies import count_tiles
from lexiconia.engine.workers import Workers
from lexiconia.scoring.bag import deal

_BATCH = 500


@dataclass(frozen=True)
class Deals:
    """Many racks with their best words. Each array has a row for each rack."""

    scores: NDArray[Any]  # 0 where the rack makes no word.
    held: NDArray[Any]  # How many of each tile the rack has, by tile number.
    used: NDArray[Any]  # How many of them the word takes.


def deal_racks(compiled: CompiledGame, count: int, seed: int, workers: Workers, task: str) -> Deals:
    """Deal so many racks, each from a full bag, and find the best word of each."""
    compiled.require_bag()
    batches = workers.run(task, _deal_batch, (compiled, seed), total=count, batch=_BATCH)
    deals = np.concatenate(list(batches))
    racks = deals["rack"]
    return Deals(deals["score"], held=count_tiles(racks), used=count_tiles(racks, deals["used"]))


def _deal_batch(shared: tuple[CompiledGame, int], numbers: range) -> Any:
    compiled, seed = shared
    deals = many(Deal, len(numbers))
    if compiled.game.has_a_deal_rule:  # The kernel knows no such rule, so the game's bag deals.
        racks = [deal(compiled.game, compiled.language, f"{seed} {n}").tiles for n in numbers]
        size = compiled.game.rack_size
        deals["rack"]["count"] = size
        deals["rack"]["tiles"][:, :size] = [[compiled.numbers[x] for x in rack] for rack in racks]
    play_deals(
        new(Parts), new(Span), new(layout.GameState), compiled.setup, compiled.empty_board,
        compiled.lexicon.word_map, as_seed(seed), numbers.start, deals,
    )  # fmt: skip
    return deals
