"""Move generation, self-play and search. It needs the `engine` extra (Numba)."""

from lexiconia.engine.analysis import Analysis, Candidate
from lexiconia.engine.engine import Engine
from lexiconia.engine.matches import Estimate, Match
from lexiconia.engine.moves import Move
from lexiconia.errors import EngineError

__all__ = ["Analysis", "Candidate", "Engine", "EngineError", "Estimate", "Match", "Move"]
