"""A board's tiles as rows of text: in CGP, and drawn for a person to read.

CGP is the field's one-line notation for a position. Its board is the rows from the top, parted by
`/`, with a number for each run of empty squares: `15/7CAT5/15`.
"""

import re
import unicodedata
from itertools import groupby

from lexiconia.errors import NotationError
from lexiconia.scoring.board.play_score import Tiles
from lexiconia.scoring.game import Game
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import Square, Tile, read_tiles, write_tile

_EMPTY_OR_LETTERS = re.compile(r"([0-9]{1,4})|([^0-9]+)")
# The field's signs for premiums, which cannot be mistaken for tiles as 2L could.
_SIGNS = {"2L": "'", "3L": '"', "4L": "^", "2W": "-", "3W": "=", "4W": "~"}


def read_rows(cgp: str, game: Game, language: Language) -> dict[Square, Tile]:
    """The tiles in the first field of a CGP position. Raises NotationError."""
    rows = cgp.split("/")
    if len(rows) != game.height:
        raise NotationError(
            f"the board has {len(rows)} row(s), but that of {game.id} has {game.height}; "
            "is it of another game?"
        )
    tiles = {}
    for row, text in enumerate(rows):
        column = 0
        for empty, letters in _EMPTY_OR_LETTERS.findall(text):
            column += int(empty or 0)
            for tile in read_tiles(letters, language, join_digraphs=False):
                if not isinstance(tile, Tile):
                    raise NotationError(
                        f"row {row + 1} has a '{tile}'; write a blank as its letter in lower "
                        "case, and empty squares as a number"
                    )
                tiles[Square(row, column)] = tile
                column += 1
        if column != game.width:
            raise NotationError(f"row {row + 1} has {column} squares instead of {game.width}")
    return tiles


def write_rows(tiles: Tiles, game: Game, language: Language) -> str:
    """The tiles as the first field of a CGP position."""
    return "/".join(map(_cgp_row, _cells(tiles, game, language)))


def draw(tiles: Tiles, game: Game, language: Language) -> str:
    """The board as lines of text, with its columns lettered and its rows numbered."""
    rows = [[chr(ord("A") + column) for column in range(game.width)]]
    for cells, premiums in zip(_cells(tiles, game, language), game.premiums, strict=True):
        signs = (_SIGNS.get(name, name) for name in map(str, premiums))
        rows.append([cell.strip("[]") or sign for cell, sign in zip(cells, signs, strict=True)])
    column_width = max(_width(cell) for row in rows for cell in row) + 1
    lines = []
    for number, row in enumerate(rows):
        padded = "".join(cell + " " * (column_width - _width(cell)) for cell in row)
        lines.append(f"{number or '':>2} {padded.rstrip()}")
    return "\n".join(lines)


def _cells(tiles: Tiles, game: Game, language: Language) -> list[list[str]]:
    """The text of each square, row by row. That of an empty square is empty."""
    rows = [[""] * game.width for _ in range(game.height)]
    for square, tile in tiles.items():
        rows[square.row][square.column] = write_tile(tile, language)
    return rows


def _cgp_row(cells: list[str]) -> str:
    runs = groupby(cells, key=bool)
    return "".join("".join(run) if is_filled else str(len(list(run))) for is_filled, run in runs)


def _width(text: str) -> int:
    """The columns that a text takes in a terminal: none for a mark, and two for kana or Hangul."""
    spacing = (character for character in text if unicodedata.category(character) != "Mn")
    return sum(2 if unicodedata.east_asian_width(c) in ("W", "F") else 1 for c in spacing)
