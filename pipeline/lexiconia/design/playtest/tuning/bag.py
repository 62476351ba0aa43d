"""The search for counts: tiles move from letters that spoil racks to letters that help them."""

import math
from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np

from lexiconia.design.playtest.frequency import ample_count
from lexiconia.design.playtest.judging import hardly_playable
from lexiconia.design.playtest.measuring import alphabet_numbers
from lexiconia.design.playtest.playtest import Playtest
from lexiconia.design.playtest.tile_worth import effects_of_tiles
from lexiconia.design.playtest.tuning.limits import Wishes
from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.estimate import Estimate
from lexiconia.engine.selfplay.deals import Deals
from lexiconia.scoring.language import Language

_TRIALS = 6
_MOVES_A_TRIAL = 3  # Of each hundred tiles. A letter's effect changes with its count.
_LEAST_GAIN = 0.2  # In unused tiles, on a rack that gets the one tile in place of the other.
_LEAST_SHARE_OF_USE = 0.5  # No letter becomes rarer in the bag than this share of its use.


def tuned_bag(
    before: Playtest, compiled: CompiledGame, wishes: Wishes, deal: Callable[[Language], Deals]
) -> Language:
    """The language with a bag of the same size, whose racks leave fewer tiles unused."""
    language, measures = before.language, before.measures
    start, size = language.counts or {}, measures.letters_in_bag
    unplayable = hardly_playable(before)
    movable = [result.tile for result in measures.letters if result.tile not in wishes.pins]
    fewest, ample, most = {}, {}, {}
    for tile in movable:
        needed = max(_LEAST_SHARE_OF_USE * measures.use[tile] * size, 1)
        fewest[tile] = max(0 if tile in unplayable else needed, start[tile] - wishes.max_change)
        ample[tile] = 0 if tile in unplayable else ample_count(measures, tile)
        most[tile] = min(ample[tile], start[tile] + wishes.max_change)

    counts = dict(start)
    for _ in range(_TRIALS):
        harm = _harm(deal(language.with_counts(counts)), counts, compiled)
        worst_first = sorted(movable, key=lambda tile: (tile not in unplayable, -harm[tile].value))
        best_first = sorted(movable, key=lambda tile: harm[tile].value)
        # A count moves one way only, so that the search cannot go back and forth.
        givers = [
            tile
            for tile in worst_first
            if counts[tile] <= start[tile]
            for _ in range(_spare(counts[tile], fewest[tile], ample[tile]))
        ]
        takers = [
            tile
            for tile in best_first
            if counts[tile] >= start[tile] and counts[tile] + 1 <= most[tile]
        ]
        most_moves = math.ceil(_MOVES_A_TRIAL * size / 100)
        if not (moves := list(islice(_good_moves(givers, takers, harm), most_moves))):
            break
        for giver, taker in moves:
            counts[giver] -= 1
            counts[taker] += 1
    return language.with_counts(counts)


def _harm(deals: Deals, counts: dict[str, int], compiled: CompiledGame) -> dict[str, Estimate]:
    """How many more tiles stay unused on a rack that has each letter in place of an average one.

    A rack that makes no word counts double.
    """
    unused = (deals.held - deals.used).sum(axis=1)
    waste = np.where(deals.used.any(axis=1), unused, 2 * unused)
    alphabet = compiled.language.alphabet
    shares = np.array([counts[tile] for tile in alphabet]) / sum(counts.values())
    effects = effects_of_tiles(deals.held[:, alphabet_numbers(compiled)], waste, shares)
    return dict(zip(alphabet, effects, strict=True))


def _spare(count: int, fewest: float, ample: float) -> int:
    """How many tiles a letter may give in one trial: one, or all that it plainly has too many."""
    return int(min(count - fewest, max(count - ample, 1)))


def _good_moves(
    givers: list[str], takers: list[str], harm: dict[str, Estimate]
) -> Iterator[tuple[str, str]]:
    for giver, taker in zip(givers, takers, strict=False):
        gain = harm[giver].value - harm[taker].value
        if gain > max(_LEAST_GAIN, math.hypot(harm[giver].margin, harm[taker].margin)):
            yield giver, taker
