"""Tuning one table: its bag if that is wished, then its values, and last the confirmation."""

from dataclasses import replace

from lexiconia.design.playtest.measuring import Measures, measure
from lexiconia.design.playtest.playtest import Bench, Playtest
from lexiconia.design.playtest.tuning.bag import tuned_bag
from lexiconia.design.playtest.tuning.limits import ValueLimits, Wishes
from lexiconia.design.playtest.tuning.suggestion import Suggestion
from lexiconia.design.playtest.tuning.values import tuned_values
from lexiconia.engine.selfplay.deals import Deals, deal_racks
from lexiconia.scoring.language import Language

_OTHER_SEEDS = 2**50  # Added to a seed, it gives one that nobody has asked for.
# How many trials of other values there are, and the size of each as a share of the playtest.
# With the playtests before and after, they come to less than five playtests in all.
_TRIALS_OF_DEALS, _SHARE_OF_DEALS = 8, 0.1
_TRIALS_OF_GAMES, _SHARE_OF_GAMES = 3, 0.4
_FEWEST_DEALS = 4000  # Fewer would save less time than starting up takes.
_FEWEST_DEALS_FOR_A_BAG = 8000
_FEWEST_GAMES = 2  # One has no variance.


def suggest(bench: Bench, before: Playtest, wishes: Wishes) -> Suggestion:
    """Search on other seeds than the playtest's, so that its own are fresh for the confirmation."""
    tuned = _searched(bench, before, wishes)
    unchanged = Suggestion(wishes, before, after=before)
    if tuned.fingerprint == before.language.fingerprint:
        return unchanged
    suggestion = Suggestion(wishes, before, after=bench.playtest(tuned))
    return suggestion if suggestion.is_confirmed or suggestion.is_demanded else unchanged


def _searched(bench: Bench, before: Playtest, wishes: Wishes) -> Language:
    task, seed = f"Tuning {bench.label}", bench.seed + _OTHER_SEEDS
    deals = max(round(_SHARE_OF_DEALS * bench.games), _FEWEST_DEALS)
    trials, size = _TRIALS_OF_DEALS, deals
    if before.measures.has_board:
        trials, size = _TRIALS_OF_GAMES, max(round(_SHARE_OF_GAMES * bench.games), _FEWEST_GAMES)

    def try_out(variant: Language) -> Measures:
        compiled = bench.compiled.with_values_of(variant)
        return measure(compiled, bench.strategy, bench.workers, task=task, games=size, seed=seed)

    def deal(variant: Language) -> Deals:
        # A board game uses every tile in the end, so its bag too is judged by single racks.
        game = replace(bench.compiled.game, premiums=(), start=None)
        compiled = bench.compiled.with_values_of(variant, game)
        return deal_racks(compiled, max(deals, _FEWEST_DEALS_FOR_A_BAG), seed, bench.workers, task)

    start = tuned_bag(before, bench.compiled, wishes, deal) if wishes.tunes_bag else before.language
    start = start.with_values(wishes.pins)
    first = try_out(start)
    mean = wishes.target_mean
    if mean is None:
        # The mean to keep is taken on the search's own deals, so that their luck cancels out.
        is_unchanged = start.fingerprint == before.language.fingerprint
        mean = (first if is_unchanged else try_out(before.language)).mean.value
    return tuned_values(first, ValueLimits(start, wishes), mean, try_out, trials)
