"""What a search finds."""

from dataclasses import dataclass

from lexiconia.engine.estimate import Estimate
from lexiconia.engine.kernels import layout
from lexiconia.engine.moves import Move

SIMULATION, PRE_ENDGAME, ENDGAME = "simulation", "pre-endgame", "endgame"


@dataclass(frozen=True)
class Judged:
    """A `Candidate` as the methods of search return it, with its move still a kernel's record."""

    move: layout.Move
    win: Estimate
    spread: float
    rollouts: int = 0
    outcomes: tuple[float, float, float] | None = None
    exact: bool = False


@dataclass(frozen=True)
class Candidate:
    """A move with the chance of winning after it, and the `spread` that it gains from here on.

    In a pre-endgame, `outcomes` are the wins, ties and losses over the possible draws.
    """

    move: Move
    win: Estimate
    spread: float
    rollouts: int
    outcomes: tuple[float, float, float] | None
    exact: bool


@dataclass(frozen=True)
class Analysis:
    """The candidates of a position, the best first, and the method by which they were judged.

    `line` is an endgame's best play for both sides.
    """

    method: str
    candidates: list[Candidate]
    line: list[str]
    interrupted: bool

    @property
    def best(self) -> Candidate:
        """The candidate that the engine would play."""
        return self.candidates[0]
