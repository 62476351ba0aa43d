"""One table's playtest, and the bench on which that table and its variants are played."""

from dataclasses import dataclass
from typing import NamedTuple

from lexiconia.design.playtest.measuring import Measures, measure
from lexiconia.design.playtest.rare_letters import playable_shares
from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.strategy import Strategy
from lexiconia.engine.workers import Workers
from lexiconia.scoring.language import Language
from lexiconia.scoring.words.starter_list import STARTER_ORIGIN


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
    strategy: Strategy  # A variant is played by it too, though it is then stale.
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
        playable = playable_shares(compiled, measures, self.workers, self.seed)
        return Playtest(self.label, words, measures, playable)
