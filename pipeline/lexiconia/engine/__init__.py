"""Move generation, self-play and search, which need the `engine` extra (Numba).

The public names are imported on first use. So a module that needs no Numba, such as `strategy`,
can be imported without it.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from lexiconia.errors import EngineError

if TYPE_CHECKING:
    from lexiconia.engine.engine import Engine
    from lexiconia.engine.estimate import Estimate
    from lexiconia.engine.moves import Move
    from lexiconia.engine.search.results import Analysis, Candidate, Step
    from lexiconia.engine.search.review import ReviewedTurn
    from lexiconia.engine.selfplay.matches import Match

__all__ = [
    "Analysis",
    "Candidate",
    "Engine",
    "EngineError",
    "Estimate",
    "Match",
    "Move",
    "ReviewedTurn",
    "Step",
]

_MODULES = {
    "Analysis": "search.results",
    "Candidate": "search.results",
    "Engine": "engine",
    "Estimate": "estimate",
    "Match": "selfplay.matches",
    "Move": "moves",
    "ReviewedTurn": "search.review",
    "Step": "search.results",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
