"""What a search finds."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from lexiconia.engine.estimate import Estimate
from lexiconia.engine.kernels import layout
from lexiconia.engine.moves import Move
from lexiconia.engine.strategy import logistic

SIMULATION, PRE_ENDGAME, ENDGAME = "simulation", "pre-endgame", "endgame"
_POINTS_OF_DOUBT = 6  # How far off an unproved value tends to be.

Line = list[tuple[layout.GameState, layout.Move]]  # Each move with the state before it.


@dataclass(frozen=True)
class Judged:
    """A `Candidate` as the methods of search return it, with moves and tiles still as numbers."""

    move: layout.Move
    win: Estimate
    spread: float
    rollouts: int = 0
    outcomes: tuple[float, float, float] | None = None
    exact: bool = False
    open_draws: float = 0.0
    losing_draws: list[tuple[int, ...]] = field(default_factory=list)
    sees_the_bag: bool = False
    line: Line = field(default_factory=list)


class Findings(NamedTuple):
    """The moves to show, the best first, and how many others might still be better."""

    judged: list[Judged]
    unsettled: int = 0


@dataclass(frozen=True)
class Step:
    """One turn of an endgame's line. `word` has the older tiles too, as in `H(E)`.

    `ending` is what the player gains by the tiles left on the racks, if the turn ends the game.
    """

    is_opponents: bool
    play: str
    word: str
    score: int
    ending: int


@dataclass(frozen=True)
class Candidate:
    """A move with the chance of winning after it, and the `spread` that it gains from here on.

    In a pre-endgame, `outcomes` are the draws that are settled as wins, ties and losses, and the
    rest are open. A move that leaves tiles to draw is solved as if each player `sees_the_bag`, and
    is never `exact`. In an endgame, `steps` are the move and the best play after it.
    """

    move: Move
    win: Estimate
    spread: float
    rollouts: int
    outcomes: tuple[float, float, float] | None
    exact: bool
    open_draws: float = 0.0
    losing_draws: tuple[str, ...] = ()
    sees_the_bag: bool = False
    steps: tuple[Step, ...] = ()
    is_own: bool = False  # Whether it was asked for by name.


@dataclass(frozen=True)
class Analysis:
    """The candidates of a position, the best first, and the method by which they were judged.

    `line` is an endgame's best play for both sides. `unsettled` counts the moves that there was no
    time to rule out. `likely_rack` has the opponent's likeliest tiles, each with its chance.
    """

    method: str
    candidates: list[Candidate]
    line: list[str]
    interrupted: bool
    unsettled: int = 0
    unseen: str = ""
    likely_rack: tuple[tuple[str, float], ...] = ()

    @property
    def best(self) -> Candidate:
        """The candidate that the engine would play."""
        return self.candidates[0]


def chance_of(final_lead: float, *, exact: bool) -> float:
    """Give the chance of winning with a final lead, which is in doubt unless it is `exact`."""
    if exact:
        return float(1 + np.sign(final_lead)) / 2
    return float(logistic(final_lead / _POINTS_OF_DOUBT))


def solved_chance(chance: float, *, exact: bool) -> Estimate:
    """Give a solved chance its margin, which is 0 once it is proved and unknown until then."""
    return Estimate(chance, 0.0 if exact else math.nan)
