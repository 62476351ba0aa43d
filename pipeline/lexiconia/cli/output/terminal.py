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
    print(_encode(value))


def say(message: str) -> None:
    typer.echo(message, err=True)


def write_file(path: Path, text: str | Iterable[str]) -> None:
    from lexiconia.files.writing import replacing

    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        file.writelines([text] if isinstance(text, str) else text)
    say(f"Wrote {visible(str(path))}.")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def print_position(position: Position) -> None:
    rack, (mine, theirs) = write_rack(position.racks[0], position.board.language), position.scores
    print(f"{position.board}\n\nRack {rack}, score {mine} to {theirs}\n")


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Aligned columns; those that hold numbers are set to the right."""
    from rich.cells import cell_len

    body = [[visible(str(cell)) for cell in row] for row in rows]
    columns = list(zip(header, *body, strict=True))
    widths = [max(map(cell_len, column)) for column in columns]
    numeric = [all(_FIGURE.fullmatch(cell) for cell in column[1:]) for column in columns]
    for row in (header, *body):
        cells = (
            " " * (width - cell_len(cell)) + cell
            if right
            else cell + " " * (width - cell_len(cell))
            for cell, width, right in zip(row, widths, numeric, strict=True)
        )
        typer.secho("  ".join(cells).rstrip(), bold=row is header)
