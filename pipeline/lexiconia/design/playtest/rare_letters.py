"""How often a rare letter can be played to any profit, whatever its value and whatever the game.

A cheap letter goes unused for being cheap. So each is tried as if it were dear, on its own.
"""

from dataclasses import replace
from statistics import fmean

from lexiconia.design.playtest.measuring import Measures
from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.kernels.layout import MAX_BAG, MAX_RACK
from lexiconia.engine.selfplay.deals import deal_racks
from lexiconia.engine.workers import Workers

RACK = MAX_RACK  # The yardstick is the same in every game.

_RARE = 0.005  # A letter with a greater share of the words' letters is never hard to play.
_OFTEN_UNUSED = 0.7
_DEAR = 5  # In other tiles. An English Z is worth about five of an average word's.
_DEAR_ALREADY = 3.5  # In average tiles. The playtest itself then answers the question.
_DEALS = 1500
_SHARE_OF_THE_BAG = 0.07  # It makes a rack with just one such tile as likely as it can be.


def playable_shares(
    compiled: CompiledGame, measures: Measures, workers: Workers, seed: int
) -> dict[str, float]:
    """For each letter in doubt, the share of the racks holding it whose best word would use it."""
    is_the_yardstick = not measures.has_board and compiled.game.rack_size == RACK
    mean_value = fmean([t.score for t in measures.letters], [t.count for t in measures.letters])
    shares = {}
    for tile in measures.letters:
        use = measures.use[tile.tile]
        if use == 0:
            shares[tile.tile] = 0.0
        elif use >= _RARE or (is_the_yardstick and tile.unused.high < _OFTEN_UNUSED):
            continue
        elif is_the_yardstick and tile.score >= _DEAR_ALREADY * mean_value:
            shares[tile.tile] = 1 - tile.unused.low
        else:
            shares[tile.tile] = _share_of_racks(compiled, tile.tile, workers, seed)
    return shares


def _share_of_racks(compiled: CompiledGame, tile: str, workers: Workers, seed: int) -> float:
    language, counts = compiled.language, compiled.language.counts or {}
    others = sum(counts.values()) + language.blanks - counts[tile]
    copies = min(round(_SHARE_OF_THE_BAG * others), MAX_BAG - others)
    values = dict.fromkeys(language.alphabet, 1) | {tile: _DEAR}
    probe = language.with_values(values).with_counts(counts | {tile: max(copies, counts[tile])})
    rack_size = min(RACK, others // 2)
    game = replace(
        compiled.game, rack_size=rack_size, bonus=0, length_bonuses=(), premiums=(), start=None
    )
    task = f"Trying {language.face(tile)}"
    deals = deal_racks(compiled.with_values_of(probe, game), _DEALS, seed, workers, task)
    held, used = (tiles[:, compiled.numbers[tile]] for tiles in (deals.held, deals.used))
    # A second copy on the rack would be hard to play for another reason.
    has_fewest = held == held[held > 0].min(initial=rack_size)
    return float((used[has_fewest] > 0).sum() / max(has_fewest.sum(), 1))
