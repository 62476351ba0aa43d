"""Progress on standard error: a bar on a terminal, and an occasional line in a log."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from lexiconia.cli.output.terminal import say
from lexiconia.progress import Progress

_SECONDS_BETWEEN_LINES = 5


@contextmanager
def showing_progress() -> Iterator[Progress]:
    """Yield a `Progress` that shows the user how far the work in the block has come."""
    if not sys.stderr.isatty():
        yield _log_lines()
        return
    import rich.console
    import rich.progress

    console = rich.console.Console(stderr=True)
    with rich.progress.Progress(console=console, transient=True, redirect_stdout=False) as bars:
        bar = bars.add_task("", visible=False)

        def update(task: str, done: float, total: float) -> None:
            bars.update(bar, description=task, completed=done, total=total, visible=done < total)

        yield update


def _log_lines() -> Progress:
    last = time.monotonic()

    def log(task: str, done: float, total: float) -> None:
        nonlocal last
        if time.monotonic() - last > _SECONDS_BETWEEN_LINES:
            last = time.monotonic()
            say(f"{task}: {done / max(total, 1):.0%}")

    return log
