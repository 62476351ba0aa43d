"""What all ways of looking ahead share: the budget, the threads and their scratch space."""

import signal
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import Any, Self, TypeVar

import numpy as np

from lexiconia.engine.compiled_game import Table, tiles_in
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.records import R, clone, new
from lexiconia.engine.selfplay.matches import Estimate
from lexiconia.engine.strategy import Strategy

Item = TypeVar("Item")
Result = TypeVar("Result")
_NODES_AN_ITERATION = 100
_POLL_SECONDS = 0.02


@dataclass(frozen=True)
class Judged:
    """A move as a search sees it. `spread` is what it gains from here on."""

    move: layout.Move
    win: Estimate
    spread: float
    rollouts: int = 0
    outcomes: tuple[float, float, float] | None = None  # Wins, ties and losses, over the draws.
    exact: bool = False


class Search:
    """With `iterations` and no `seconds`, its results depend on neither the clock nor threads.

    With no `threads` it works in the caller's own, where neither the clock nor Ctrl-C can stop it.
    """

    def __init__(
        self,
        table: Table,
        strategy: Strategy,
        iterations: int | None,
        seconds: float | None,
        threads: int | None,
        seed: int,
    ) -> None:
        self.table, self.strategy, self.values = table, strategy, strategy.record()
        self.iterations, self.seconds, self.threads, self.seed = (
            iterations,
            seconds,
            threads or 1,
            seed,
        )
        self.node_limit = iterations * _NODES_AN_ITERATION if iterations else 2**62
        self.stop = np.zeros(1, np.int64)  # Kernels look at it as they go.
        self.interrupted, self._deadline = False, float("inf")
        self._pools = [ThreadPoolExecutor(threads), ThreadPoolExecutor(1)] if threads else []
        self._local = threading.local()
        # 4 MB for a short search, so that clearing it is no burden, and up to 64 MB.
        self.transpositions = np.zeros(
            1 << min(max(self.node_limit.bit_length() + 3, 19), 23), np.int64
        )

    def __enter__(self) -> Self:
        # A program that has a handler of its own keeps it.
        usual = signal.getsignal(signal.SIGINT) is signal.default_int_handler
        if self._pools and usual and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGINT, self._interrupt)
        return self

    def __exit__(self, *_: object) -> None:
        self.stop[0] = 1
        if signal.getsignal(signal.SIGINT) == self._interrupt:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        for pool in self._pools:
            pool.shutdown(wait=False, cancel_futures=True)

    def _interrupt(self, *_: object) -> None:
        """Ctrl-C ends the search with what it has. A second one does not wait."""
        if self.interrupted:
            raise KeyboardInterrupt
        self.interrupted = True

    def start_clock(self) -> None:
        """Called once the kernels are loaded, so that compiling takes none of the time."""
        if self.seconds:
            self._deadline = time.monotonic() + self.seconds

    @property
    def is_over(self) -> bool:
        return self.interrupted or time.monotonic() >= self._deadline

    def scratch(self, record: type[R]) -> R:
        """This thread's own."""
        own: dict[type[R], R] = vars(self._local).setdefault("records", {})
        if record not in own:
            own[record] = new(record)
        return own[record]

    def each(
        self, work: Callable[[Item], Result], items: Iterable[Item], in_turn: bool = False
    ) -> list[Result]:
        """When time is up or Ctrl-C comes, `stop` is set, and the work is expected to end soon.

        Work that shares what it learns must run `in_turn`, if the search is to be reproducible.
        """
        self.stop[0] = self.is_over
        if not self._pools:
            return [work(item) for item in items]
        pool = self._pools[in_turn and self.iterations is not None]
        futures = [pool.submit(work, item) for item in items]
        while wait(futures, _POLL_SECONDS).not_done:
            if self.is_over:
                self.stop[0] = 1
        return [future.result() for future in futures]


def unseen_tiles(game: layout.GameState) -> list[int]:
    bag: Any = game.bag
    return sorted([*bag[: game.bag_size].tolist(), *tiles_in(game.racks[1 - game.turn])])


def with_bag(table: Table, game: layout.GameState, bag: list[int]) -> layout.GameState:
    """The game with these of the unseen tiles in the bag, and the others on the opponent's rack."""
    rest, dealt = unseen_tiles(game), clone(game)
    for tile in bag:
        rest.remove(tile)
    table.fill(dealt.racks[1 - game.turn], rest)
    dealt.bag[:], dealt.random = 0, 0
    dealt.bag[: len(bag)] = bag
    return dealt


def as_seen(table: Table, game: layout.GameState) -> layout.GameState:
    """The game with no trace of which unseen tiles are where. Every search starts from this."""
    return with_bag(table, game, unseen_tiles(game)[: game.bag_size])
