"""The standard streams: results to standard output, messages to standard error."""

import io
import json
import sys
from collections.abc import Iterable

import typer

from lexiconia.scoring.text import open_text

_encode = json.JSONEncoder(ensure_ascii=False).encode


def input_lines() -> Iterable[str]:
    """Standard input in any form of Unicode, whatever the locale."""
    return open_text(io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False)))


def print_json(value: object) -> None:
    print(_encode(value))


def say(message: str) -> None:
    typer.echo(message, err=True)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
