"""Move generation, self-play and search. It needs the `engine` extra (Numba)."""

from lexiconia.engine.engine import Engine
from lexiconia.engine.moves import Move
from lexiconia.engine.search.analysis import Analysis, Candidate
from lexiconia.engine.selfplay.matches import Estimate, Match
from lexiconia.errors import EngineError

__all__ = ["Analysis", "Candidate", "Engine", "EngineError", "Estimate", "Match", "Move"]
