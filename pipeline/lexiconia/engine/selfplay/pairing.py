"""Who plays whom on which deals, and the records of the games that they have played."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.strategy import GREEDY, Strategy
from lexiconia.errors import EngineError, quote

SEARCH = "search"
PLAYERS = ("greedy", "static", SEARCH)
_SEARCH_ITERATIONS = 150


@dataclass(frozen=True)
class Pairing:
    """Two players and the seed of their deals. The first of them starts the even-numbered games."""

    compiled: CompiledGame
    names: tuple[str, str]
    strategies: tuple[Strategy, Strategy]
    seed: int
    keeps_turns: bool = False
    iterations: int = _SEARCH_ITERATIONS

    @classmethod
    def of(
        cls, compiled: CompiledGame, strategy: Strategy, players: Sequence[str], seed: int
    ) -> "Pairing":
        """Pair two of PLAYERS by name. All but the greedy one play by `strategy`."""
        if len(players) != 2 or not set(players) <= set(PLAYERS):
            raise EngineError(f"{quote(','.join(players))} is not two of {', '.join(PLAYERS)}")
        first_name, second_name = players
        first, second = (GREEDY if name == "greedy" else strategy for name in players)
        return cls(compiled, (first_name, second_name), (first, second), seed)

    @classmethod
    def for_study(cls, compiled: CompiledGame, strategy: Strategy, seed: int) -> "Pairing":
        """Pair a static player with itself, and keep every turn."""
        return cls(compiled, ("static", "static"), (strategy, strategy), seed, keeps_turns=True)

    @property
    def paired(self) -> bool:
        """Whether each deal is played twice, from both seats, as it is by different players."""
        first, second = self.names
        return first != second


@dataclass(frozen=True)
class Batch:
    """Some finished games, as arrays of the kernels' `Outcome` and `Turn` records.

    The turns of each game follow those of the one before. There are none unless they were kept.
    """

    numbers: range
    outcomes: Any
    turns: Any

    def games_and_seats(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Give, for each turn, its game's index in the batch and the seat that moved."""
        lengths = self.outcomes["turns"]
        games = np.repeat(np.arange(len(lengths)), lengths)
        first_turns = np.cumsum(lengths) - lengths
        turns_into_game = np.arange(len(games)) - first_turns[games]
        return games, turns_into_game % 2


def leads_of(scores: NDArray[Any]) -> NDArray[Any]:
    """Give, for each row of two scores, by how much the first is ahead."""
    first, second = scores.T
    return np.asarray(first - second)


def wins_of(leads: NDArray[Any]) -> NDArray[Any]:
    """Turn final leads into 1 for a win, a half for a tie and 0 for a loss."""
    return np.asarray((np.sign(leads) + 1) / 2)
