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
    """A command that refuses a second file for an option that takes one, lest the first be lost."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Check for repeated options, then parse as usual."""
        _, _, given = self.make_parser(ctx).parse_args(args=list(args))
        for option, times in Counter(given).items():
            names_a_place = option.metavar in _PLACES or option.name == "path"
            if times > 1 and names_a_place and not option.multiple:
                message = f"it is given {times} times, and takes only one; leave out the others"
                raise typer.BadParameter(message, ctx=ctx, param_hint=option.opts[0])
        return super().parse_args(ctx, args)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        """Print the help, without Python's types."""
        _hide_types(self.get_params(ctx), ctx)
        super().format_help(ctx, formatter)


class Application(TyperGroup):
    """The commands together. Their complaints about usage show control characters harmlessly."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        """Print the help, without Python's types."""
        _hide_types(self.get_params(ctx), ctx)
        super().format_help(ctx, formatter)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Parse what comes before the command's name."""
        if not args:  # The complaint is then the help, with lines of its own.
            return super().parse_args(ctx, args)
        with _visible_complaints():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        """Parse the command's own arguments, and run it."""
        with _visible_complaints():
            return super().invoke(ctx)


def _hide_types(parameters: list[Any], ctx: Any) -> None:
    """Newer versions of Typer show a type, such as <list[Path]>, wherever there is no metavar.

    Ranges such as [1<=x<=1024] go too. A number that is out of range is answered with its range.
    """
    for parameter in parameters:
        parameter._get_number_range_help_str = lambda: None  # noqa: SLF001 (Typer has no setting.)
        if hasattr(parameter, "display_type_rich"):
            shown = _placeholder(parameter, ctx)
            parameter.display_type_rich = lambda ctx, shown=shown: shown


def _placeholder(parameter: Any, ctx: Any) -> str | None:
    """What stands for an option's value: its metavar, its choices, or else N for a number."""
    if parameter.param_type_name == "argument" or parameter.is_flag:
        return None
    kind: str = parameter.display_type_rich(ctx=ctx).strip("<>")
    return kind if parameter.metavar or "|" in kind else "N"


@contextmanager
def _visible_complaints() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # Where the class of usage errors lives depends on the version of Typer.
        if hasattr(error, "format_message") and hasattr(error, "message"):
            error.message = visible(error.message)
        raise
