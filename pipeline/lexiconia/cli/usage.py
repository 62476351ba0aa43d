"""Rules of usage that hold for every command."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from lexiconia.errors import visible

_PLACES = ("FILE", "DIR", "PATH")


class Command(TyperCommand):
    """A command that refuses `--out a --out b`. Typer would silently ignore the first."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Check for repeated options, then parse as usual."""
        _, _, given = self.make_parser(ctx).parse_args(args=list(args))
        for option, times in Counter(given).items():
            if times > 1 and option.metavar in _PLACES and not option.multiple:
                message = f"it is given {times} times, and takes only one; leave out the others"
                raise typer.BadParameter(message, ctx=ctx, param_hint=option.opts[0])
        return super().parse_args(ctx, args)


class Application(TyperGroup):
    """The commands together. A usage error spells out control characters in the user's text."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Parse what comes before the command's name."""
        if not args:  # The error's text is then the help, whose line ends must stay.
            return super().parse_args(ctx, args)
        with _visible_complaints():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        """Parse the command's own arguments, and run it."""
        with _visible_complaints():
            return super().invoke(ctx)


@contextmanager
def _visible_complaints() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # Where the class of usage errors lives depends on the version of Typer.
        if hasattr(error, "format_message") and hasattr(error, "message"):
            error.message = visible(error.message)
        raise
