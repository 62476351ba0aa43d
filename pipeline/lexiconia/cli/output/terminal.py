"""The standard streams: results to standard output, messages to standard error."""

import io
import json
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import typer

from lexiconia.errors import visible
from lexiconia.files.text import open_text
from lexiconia.scoring.board.position import Position
from lexiconia.scoring.notation import write_rack

_FIGURE = re.compile(r"[-+\d.,%± ]*")
_encode = json.JSONEncoder(ensure_ascii=False).encode


def input_lines() -> Iterable[str]:
    """Standard input in any form of Unicode, whatever the locale."""
    return open_text(io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False)))


def print_json(value: object) -> None:
    """Print a value as one line of JSON, with letters as they are and not escaped."""
    print(_encode(value))


def say(message: str) -> None:
    """Tell the user something that is not a result, on standard error."""
    typer.echo(message, err=True)


def write_file(path: Path, text: str | Iterable[str]) -> None:
    """Write a text, or its pieces, to a file that is replaced whole, and say so."""
    from lexiconia.files.writing import replacing

    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        file.writelines([text] if isinstance(text, str) else text)
    say(f"Wrote {visible(str(path))}.")


def counted(number: int, noun: str) -> str:
    """A number with its noun: `1 table`, `2,175 letters`."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def print_position(position: Position) -> None:
    """Print the board, the rack on turn and the scores."""
    on_turn, _ = position.racks
    rack = write_rack(on_turn, position.board.language)
    mine, theirs = position.scores
    print(f"{position.board}\n\nRack {rack}, score {mine} to {theirs}\n")


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print rows in aligned columns. Those that hold numbers are set to the right."""
    from rich.cells import cell_len

    body = [[visible(str(cell)) for cell in row] for row in rows]
    columns = list(zip(header, *body, strict=True))
    widths = [max(map(cell_len, column)) for column in columns]
    are_numeric = [all(map(_FIGURE.fullmatch, cells)) for _, *cells in columns]
    for row in (header, *body):
        padded = []
        for cell, width, is_numeric in zip(row, widths, are_numeric, strict=True):
            padding = " " * (width - cell_len(cell))
            padded.append(padding + cell if is_numeric else cell + padding)
        typer.secho("  ".join(padded).rstrip(), bold=row is header)
