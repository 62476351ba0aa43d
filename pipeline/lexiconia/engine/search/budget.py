"""How much a search may spend."""

from dataclasses import dataclass

UNLIMITED = 2**62  # In place of a number of positions.
_NODES_AN_ITERATION = 100


@dataclass(frozen=True)
class Budget:
    """The limits of a search, which ends at the first that it reaches, and its seed.

    With `iterations` and no `seconds`, its result depends on neither the clock nor the threads.
    With no `threads` it works in the caller's own, where neither the clock nor Ctrl-C can stop it.
    """

    iterations: int | None = None
    seconds: float | None = None
    threads: int | None = None
    seed: int = 0

    @property
    def node_limit(self) -> int:
        """How many positions an exact search may visit."""
        return self.iterations * _NODES_AN_ITERATION if self.iterations else UNLIMITED
