"""What a search may spend, and what it runs with: the clock, the threads and scratch space."""

import math
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self, TypeVar

import numpy as np

from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.kernels.records import R, new
from lexiconia.engine.strategy import Strategy

UNLIMITED = 2**62  # In place of a number of positions.
_NODES_AN_ITERATION = 100

Item = TypeVar("Item")
Result = TypeVar("Result")

_POLL_SECONDS = 0.02
# The size of the transposition table, as powers of two. It has at least eight 64-bit numbers for
# each position in the budget, but stays between 4 MB and 64 MB. A small one is quicker to clear.
_BITS_FOR_A_NODE, _FEWEST_BITS, _MOST_BITS = 3, 19, 23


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


class Search:
    """One search in progress. As a context manager it lets Ctrl-C end the search early."""

    def __init__(self, compiled: CompiledGame, strategy: Strategy, budget: Budget) -> None:
        self.compiled = compiled
        self.strategy = strategy
        self.weights = strategy.record()
        self.budget = budget
        self.interrupted = False
        self.stop_flag = np.zeros(1, np.int64)  # An array, so that kernels see it change.
        bits = budget.node_limit.bit_length() + _BITS_FOR_A_NODE
        self.transpositions = np.zeros(1 << min(max(bits, _FEWEST_BITS), _MOST_BITS), np.int64)
        self.nodes_left = budget.node_limit  # The positions that exact searches may still visit.
        self._deadline = math.inf
        self._in_overtime = False
        # A pool starts no thread until it is given work.
        self._all_threads = ThreadPoolExecutor(budget.threads or 1)
        self._one_thread = ThreadPoolExecutor(1)
        self._local = threading.local()

    def __enter__(self) -> Self:
        # A program that has a handler of its own keeps it.
        has_usual_handler = signal.getsignal(signal.SIGINT) is signal.default_int_handler
        is_main_thread = threading.current_thread() is threading.main_thread()
        if self.budget.threads and has_usual_handler and is_main_thread:
            signal.signal(signal.SIGINT, self._interrupt)
        return self

    def __exit__(self, *_: object) -> None:
        self.stop_kernels()
        if signal.getsignal(signal.SIGINT) == self._interrupt:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        for pool in (self._all_threads, self._one_thread):
            pool.shutdown(wait=False, cancel_futures=True)

    def _interrupt(self, *_: object) -> None:
        """Ctrl-C ends the search with what it has. A second one does not wait."""
        if self.interrupted:
            raise KeyboardInterrupt
        self.interrupted = True

    def start_clock(self) -> None:
        """Start the budget's seconds. Load the kernels first, so that compiling takes none."""
        if self.budget.seconds:
            self._deadline = time.monotonic() + self.budget.seconds

    @property
    def is_over(self) -> bool:
        """Whether the budget is spent, or Ctrl-C has come."""
        is_late = self.interrupted or time.monotonic() >= self._deadline
        return self.nodes_left <= 0 or (is_late and not self._in_overtime)

    @property
    def solving_threads(self) -> int:
        """How many threads may share an exact search. A reproducible one has a single thread."""
        return 1 if self.budget.iterations else self.budget.threads or 1

    @contextmanager
    def first_part(self, share: float) -> Iterator[None]:
        """Let the search be over after a share of the time that is left, until the block ends."""
        deadline, now = self._deadline, time.monotonic()
        self._deadline = now + share * (deadline - now)
        try:
            yield
        finally:
            self._deadline = deadline

    @contextmanager
    def overtime(self, nodes: int) -> Iterator[None]:
        """Allow so many positions whatever the budget, for work that must not be left undone."""
        nodes_left, self.nodes_left, self._in_overtime = self.nodes_left, nodes, True
        try:
            yield
        finally:
            self.nodes_left, self._in_overtime = nodes_left, False

    def stop_kernels(self) -> None:
        """Tell the kernels that are running to return soon. This holds until the next `each`."""
        self.stop_flag.fill(1)

    def scratch(self, record: type[R]) -> R:
        """Give the calling thread's own record of this kind, which is the same on every call."""
        own: dict[type[R], R] = vars(self._local).setdefault("records", {})
        if record not in own:
            own[record] = new(record)
        return own[record]

    def each(
        self, work: Callable[[Item], Result], items: Iterable[Item], *, shares_state: bool = False
    ) -> list[Result]:
        """Do some work for each item, and stop the kernels when the search is over.

        Work that `shares_state` depends on its order, so a reproducible search does it in turn.
        """
        self.stop_flag.fill(self.is_over)
        if not self.budget.threads:
            return [work(item) for item in items]
        in_turn = shares_state and self.budget.iterations is not None
        pool = self._one_thread if in_turn else self._all_threads
        futures = [pool.submit(work, item) for item in items]
        while wait(futures, _POLL_SECONDS).not_done:
            if self.is_over:
                self.stop_kernels()
        return [future.result() for future in futures]
