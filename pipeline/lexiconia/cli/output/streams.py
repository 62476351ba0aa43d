"""Standard streams that write UTF-8, and that say which of them failed if one is full or closed."""

import io
import os
import sys
from contextlib import suppress
from typing import Any, TextIO

_INPUT, _OUTPUT, _ERROR = 0, 1, 2


class OutputError(Exception):
    """A standard stream takes no more. It is no OSError, lest it be blamed on some file."""

    def __init__(self, stream: str, cause: OSError) -> None:
        self.is_closed_pipe = isinstance(cause, BrokenPipeError)
        super().__init__(f"cannot write to {stream}: {cause.strerror}")


class _Output(io.FileIO):
    """A stream that fails once, and then discards the rest so that the program can end."""

    def __init__(self, descriptor: int, label: str) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self._label = label
        self._has_failed = False

    def write(self, data: Any, /) -> int:
        if self._has_failed:
            return len(data)
        try:
            return super().write(data)
        except OSError as error:
            self._has_failed = True
            raise OutputError(self._label, error) from error


def prepare() -> None:
    """Put the standard streams in order, before anything is read or written."""
    streams = {_INPUT: sys.stdin, _OUTPUT: sys.stdout, _ERROR: sys.stderr}
    for descriptor, stream in streams.items():
        if stream is None:
            # The next file opened would take a closed stream's place. This takes it instead,
            # the wrong way round, so that using the stream still fails.
            os.open(os.devnull, os.O_WRONLY if descriptor == _INPUT else os.O_RDONLY)
    sys.stdout = _guarded(sys.stdout, _OUTPUT, "standard output")
    sys.stderr = _guarded(sys.stderr, _ERROR, "standard error")


def _guarded(stream: TextIO | None, descriptor: int, label: str) -> TextIO:
    if stream is not None and not _is_redirected(stream, descriptor):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        return stream
    is_prompt = descriptor == _ERROR or getattr(stream, "write_through", False)
    buffer = io.BufferedWriter(_Output(descriptor, label))
    return io.TextIOWrapper(buffer, "utf-8", "backslashreplace", line_buffering=is_prompt)


def _is_redirected(stream: TextIO, descriptor: int) -> bool:
    """Whether it goes to a file or a pipe, and not to a terminal or a caller's own object."""
    with suppress(OSError):
        return stream.fileno() == descriptor and not stream.isatty()
    return False
