"""Matches between two players, in seeded batches, with their results and error bars."""

import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiconia.engine.compiled_game import Table
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.games.selfplay import Outcome, Turn, play_games
from lexiconia.engine.kernels.movegen.best import Finder
from lexiconia.engine.kernels.records import many, new
from lexiconia.engine.selfplay.transcripts import write_games
from lexiconia.engine.strategy import GREEDY, Strategy
from lexiconia.engine.workers import Workers
from lexiconia.errors import EngineError, quote

SEARCH = "search"
PLAYERS = ("greedy", "static", SEARCH)
SEARCH_ITERATIONS = 150
_BATCH = 50  # Even, so that a pair of games stays together; small, so that Ctrl-C is prompt.
Z_95 = 1.96
_FEWEST = 10


class Estimate(NamedTuple):
    """A mean, and half the width of its 95 % confidence interval."""

    value: float
    margin: float

    @classmethod
    def of(cls, samples: NDArray[Any]) -> "Estimate":
        """With only a few samples the margin is not known, and is NaN."""
        error = (
            samples.std(ddof=1) / math.sqrt(len(samples)) if len(samples) >= _FEWEST else math.nan
        )
        return cls(float(samples.mean()), Z_95 * float(error))

    def written(self, digits: int = 1, percent: bool = False) -> str:
        value, margin = (100 * number if percent else number for number in self)
        error = "" if math.isnan(margin) else f" ± {margin:.{digits}f}"
        return "unknown" if math.isnan(value) else f"{value:.{digits}f}{error}{' %' * percent}"

    def fields(self, name: str) -> dict[str, float | None]:
        """For JSON."""
        value, margin = (None if math.isnan(number) else round(number, 5) for number in self)
        return {name: value, f"{name}_margin": margin}


@dataclass(frozen=True)
class Match:
    """From the side of the first of `players`. A tie counts as half a win."""

    players: tuple[str, str]
    games: int
    games_per_second: float
    win_rate: Estimate
    spread: Estimate
    mean_score: Estimate  # Of both players.


@dataclass(frozen=True)
class Pairing:
    """Who plays, and on which deals. Different players play each deal from both seats."""

    table: Table
    names: tuple[str, str]
    strategies: tuple[Strategy, Strategy]
    seed: int
    keeps_turns: bool = False
    iterations: int = SEARCH_ITERATIONS

    @classmethod
    def of(cls, table: Table, strategy: Strategy, players: Sequence[str], seed: int) -> "Pairing":
        if len(players) != 2 or not set(players) <= set(PLAYERS):
            raise EngineError(f"{quote(','.join(players))} is not two of {', '.join(PLAYERS)}")
        first, second = (GREEDY if name == "greedy" else strategy for name in players)
        return cls(table, (players[0], players[1]), (first, second), seed)

    @property
    def paired(self) -> bool:
        return self.names[0] != self.names[1]


class Played(NamedTuple):
    """A batch of games as records. The turns of one follow those of the last."""

    numbers: range
    outcomes: Any
    turns: Any

    def games_and_seats(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """For each turn, its game's index in the batch and whose turn it was."""
        lengths = self.outcomes["turns"]
        games = np.repeat(np.arange(len(lengths)), lengths)
        return games, (np.arange(len(games)) - (np.cumsum(lengths) - lengths)[games]) % 2


def wins_of(spread: NDArray[Any]) -> NDArray[Any]:
    """1 for a win, a half for a tie, and 0 for a loss."""
    return np.asarray((np.sign(spread) + 1) / 2)


def as_seed(seed: int) -> int:
    return seed % 2**63


def play_batch(pairing: Pairing, numbers: range) -> Played:
    table, players = pairing.table, many(layout.Strategy, 2)
    players[0], players[1] = (strategy.record() for strategy in pairing.strategies)
    outcomes, turns = many(Outcome, len(numbers)), many(Turn, len(numbers) * table.most_turns)
    count = play_games(
        new(Finder), new(layout.GameState), table.rules, table.empty, table.lexicon.graph,
        table.lexicon.words, players, as_seed(pairing.seed), numbers.start, pairing.paired,
        outcomes, turns,
    )  # fmt: skip
    return Played(numbers, outcomes, turns[: count * pairing.keeps_turns].copy())


def play(pairing: Pairing, games: int, workers: Workers, task: str = "Playing") -> Iterator[Played]:
    pairing.table.require_bag()
    if games < 1:
        raise EngineError(f"{games} is not a number of games")
    if SEARCH in pairing.names:
        from lexiconia.engine.selfplay import search_player

        return workers.run(task, search_player.play_batch, pairing, games, 2)
    return workers.run(task, play_batch, pairing, games, _BATCH)


def play_match(
    pairing: Pairing, games: int, workers: Workers, gcg: Path | None = None, task: str = "Playing"
) -> Match:
    batches = []
    played_games = play(replace(pairing, keeps_turns=gcg is not None), games, workers, task)
    play_batch(pairing, range(0))  # Loads the kernels, which is no part of the speed.
    start = time.perf_counter()
    for played in played_games:
        batches.append(played.outcomes["scores"].copy())
        if gcg:
            write_games(gcg, pairing.table, pairing.names, *played)
    seconds, scores = time.perf_counter() - start, np.concatenate(batches)
    scores[1::2] = scores[1::2, ::-1].copy()  # From by seat to by player.
    spread = scores[:, 0] - scores[:, 1]

    def estimate(by_game: NDArray[Any]) -> Estimate:
        """The two games of a pair are not independent, so the margin comes from whole pairs."""
        pairs = by_game[: games // 2 * 2].reshape(-1, 2).mean(axis=1)
        margin = Estimate.of(pairs if pairing.paired and games > 1 else by_game).margin
        return Estimate(float(by_game.mean()), margin)

    wins = estimate(wins_of(spread))
    return Match(
        pairing.names, games, games / seconds, wins, estimate(spread), estimate(scores.mean(axis=1))
    )
