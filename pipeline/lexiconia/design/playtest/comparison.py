"""Playtests of several languages or tables, run on the same seeds so that they can be compared."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from lexiconia.design.playtest import suggesting
from lexiconia.design.playtest.measuring import Playtest, playtest
from lexiconia.design.playtest.suggesting import Suggestion
from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.estimate import Estimate
from lexiconia.engine.strategy import Strategy, find_strategy
from lexiconia.engine.workers import Workers
from lexiconia.progress import Progress
from lexiconia.scoring.game import Game
from lexiconia.scoring.language import Language
from lexiconia.scoring.words.word_list import WordList

_USUAL_DEALS, _USUAL_GAMES = 100_000, 10_000
_FRESH_SEEDS = 2**50  # Added to a seed, it gives one that nobody has asked for.
_TRIAL_LABEL = "trial values"


@dataclass(frozen=True)
class Subject:
    """A published language, as its word list and the folder of artifacts that has its strategy."""

    words: WordList
    artifacts: Path


@dataclass(frozen=True)
class Rival:
    """The language that another table would make, labelled with the name of its file."""

    label: str
    language: Language


@dataclass(frozen=True)
class Comparison:
    """One or more playtests. A suggestion is about the last of them."""

    title: str
    results: list[Playtest]
    differences: dict[str, Estimate] | None  # A rival's figures less the published language's.
    suggestion: Suggestion | None


@dataclass(frozen=True)
class Playtester:
    """A runner of playtests that share a game, a number of games and a seed.

    `announce` is given each subject's word list, and the notes on its strategy, before it plays.
    """

    game: Game
    games: int | None  # None for the usual number.
    seed: int
    workers: Workers
    progress: Progress
    announce: Callable[[WordList, list[str]], None]

    def compare(
        self, subjects: Sequence[Subject], *, rival: Rival | None = None, suggest: bool = False
    ) -> Comparison:
        """Playtest each subject. A rival and suggested values take the words of the first."""
        results = [self._play_published(subject) for subject in subjects]
        play_changed = partial(self._play_changed, subjects[0])
        differences = suggestion = None
        if rival:
            rivals_result = play_changed(rival.language, label=rival.label, seed=self.seed)
            differences = rivals_result.less(results[0])
            results.append(rivals_result)
        if suggest:
            suggestion = suggesting.suggest(
                results[-1],
                try_out=partial(play_changed, label=_TRIAL_LABEL, seed=self.seed),
                confirm=partial(play_changed, label=_TRIAL_LABEL, seed=self.seed + _FRESH_SEEDS),
            )
        unit = "games" if self.game.premiums else "deals"
        title = f"Playtest of {self._count:,} {unit} of {self.game.name}"
        return Comparison(title, results, differences, suggestion)

    @property
    def _count(self) -> int:
        return self.games or (_USUAL_GAMES if self.game.premiums else _USUAL_DEALS)

    def _play_published(self, subject: Subject) -> Playtest:
        language = subject.words.language
        strategy, notes = find_strategy(language, subject.artifacts)
        compiled = CompiledGame(self.game, subject.words, self.progress)
        self.announce(subject.words, notes if self.game.premiums else [])  # Deals need no strategy.
        return self._play(compiled, strategy, language.tag, self.seed)

    def _play_changed(
        self, subject: Subject, language: Language, *, label: str, seed: int
    ) -> Playtest:
        """Other values are played by the strategy of the published ones, though it is stale."""
        strategy, _ = find_strategy(language, subject.artifacts)
        compiled = CompiledGame(self.game, subject.words.spelt_in(language), self.progress)
        return self._play(compiled, strategy, label, seed)

    def _play(self, compiled: CompiledGame, strategy: Strategy, label: str, seed: int) -> Playtest:
        return playtest(compiled, strategy, self.workers, label=label, games=self._count, seed=seed)
