"""One table's playtest, and the bench on which that table and its variants are played."""

from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from lexiconia.design.playtest.measures import Measures, measure
from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.limits import MAX_BAG, MAX_RACK
from lexiconia.engine.selfplay.deals import deal_racks
from lexiconia.engine.strategy import Strategy
from lexiconia.engine.workers import Workers
from lexiconia.scoring.language import Language
from lexiconia.scoring.words.starter_list import STARTER_ORIGIN

RACK = MAX_RACK  # Rare letters are tried on racks of this size, whatever the game.

_RARE = 0.005  # A letter with a greater share of the words' letters is never hard to play.
_OFTEN_UNUSED = 0.7  # A letter that stays unused on fewer racks needs no trial.
_DEAR = 5  # The tried letter's score while all others score 1: about Z's ratio in English.
_DEAR_ALREADY = 3.5  # A letter with this many times the average score needs no trial either.
_DEALS = 1500
# The tried letter's share of the bag. It is chosen so that many racks hold exactly one of it.
_SHARE_OF_THE_BAG = 0.07


class WordsUsed(NamedTuple):
    """The word list of a playtest: where it is from, and how many words the game could use."""

    origin: str
    size: int

    @property
    def is_starter(self) -> bool:
        """Whether it is the starter list, which is too unlike a dictionary to judge a table by."""
        return self.origin == STARTER_ORIGIN

    def __str__(self) -> str:
        return f"{self.size:,} words from {self.origin}"


@dataclass(frozen=True)
class Playtest:
    """What is known of one table. `playable` has the share of racks that can play a rare letter."""

    label: str
    words: WordsUsed
    measures: Measures
    playable: dict[str, float]

    @property
    def language(self) -> Language:
        """The language that the table makes."""
        return self.measures.language

    @property
    def heading(self) -> str:
        """The language's name, with the table's tag or file."""
        name = self.language.name
        return self.label if name == self.label else f"{name} ({self.label})"


@dataclass(frozen=True)
class Bench:
    """A compiled table, with all that it takes to play it or a variant of its values."""

    label: str
    compiled: CompiledGame
    origin: str  # Of the word list.
    strategy: Strategy  # Also used for variants, although it was not trained on their values.
    workers: Workers
    games: int
    seed: int

    def playtest(self, variant: Language | None = None) -> Playtest:
        """Play the table, or a variant of it on the same seeds."""
        compiled = self.compiled.with_values_of(variant) if variant else self.compiled
        task = f"Playing {self.label}" if variant is None else f"Confirming for {self.label}"
        measures = measure(
            compiled, self.strategy, self.workers, task=task, games=self.games, seed=self.seed
        )
        words = WordsUsed(self.origin, compiled.lexicon.word_count)
        playable = _playable_shares(compiled, measures, self.workers, self.seed)
        return Playtest(self.label, words, measures, playable)


def _playable_shares(
    compiled: CompiledGame, measures: Measures, workers: Workers, seed: int
) -> dict[str, float]:
    """For each rare letter, the share of the racks holding it whose best word would use it.

    A cheap letter may go unused just because it is cheap. So it gets a trial of its own, in which
    it is the only dear tile.
    """
    has_trial_racks = not measures.has_board and compiled.game.rack_size == RACK
    mean_value = fmean([t.score for t in measures.letters], [t.count for t in measures.letters])
    shares = {}
    for tile in measures.letters:
        use = measures.use[tile.tile]
        if use == 0:
            shares[tile.tile] = 0.0
        elif use >= _RARE or (has_trial_racks and tile.unused.high < _OFTEN_UNUSED):
            continue
        elif has_trial_racks and tile.score >= _DEAR_ALREADY * mean_value:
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
