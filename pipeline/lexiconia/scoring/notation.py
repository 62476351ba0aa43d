"""Tiles, squares and plays as players write them: `[NY]`, `H8`, `8D WOr.S`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from lexiconia.errors import NotationError, describe, quote
from lexiconia.scoring.language import Language
from lexiconia.spelling import casing

BLANK = "?"
THROUGH = "."

_TOKEN = re.compile(
    r"""
    \[ (?P<as_blank>\??) (?P<bracketed>[^\[\]]+) \]  # One tile, as in [NY] or [?ש].
    | [?.\[\]]                                       # A sign, or a bracket without its partner.
    | [^\s,?.\[\]()]+                                # A run of letters.
    """,
    re.VERBOSE,
)
_ROW_FIRST = re.compile(r"(?P<row>[0-9]{1,2})(?P<column>[A-Za-z])")
_COLUMN_FIRST = re.compile(r"(?P<column>[A-Za-z])(?P<row>[0-9]{1,2})")


class Tile(NamedTuple):
    """A tile on the board. A blank stands for `letter`, and is worth nothing."""

    letter: str
    blank: bool = False


class Square(NamedTuple):
    """A square of a board. Rows and columns count from 0 at the top left, so H8 is (7, 7)."""

    row: int
    column: int

    @classmethod
    def parse(cls, name: str) -> "Square":
        """The square named as in `8D` or `D8`."""
        found = _ROW_FIRST.fullmatch(name) or _COLUMN_FIRST.fullmatch(name)
        if not found:
            raise NotationError(f"{quote(name)} is not a square; write 8D for across, D8 for down")
        return cls(int(found["row"]) - 1, ascii_uppercase.index(found["column"].upper()))

    def step(self, across: bool, distance: int = 1) -> "Square":
        """The square that far to the right, or that far down if not `across`."""
        if across:
            return Square(self.row, self.column + distance)
        return Square(self.row + distance, self.column)

    def neighbours(self) -> list["Square"]:
        """The four squares that share a side with this one, on the board or not."""
        row, column = self
        return [
            Square(row, column + 1),
            Square(row, column - 1),
            Square(row + 1, column),
            Square(row - 1, column),
        ]

    def __str__(self) -> str:
        if not 0 <= self.column < len(ascii_uppercase) or self.row < 0:
            return f"({self.row}, {self.column})"
        return f"{ascii_uppercase[self.column]}{self.row + 1}"


@dataclass(frozen=True)
class Play:
    """A word laid from `start`. None stands for a tile that is on the board already."""

    start: Square
    across: bool
    tiles: tuple[Tile | None, ...]

    @classmethod
    def parse(cls, text: str, language: Language, *, join_digraphs: bool = True) -> "Play":
        """Read a play such as `8D WOr.S`. It runs across if the row comes first, else down."""
        coordinate, word = split_first_word(text)
        tiles = read_tiles(word, language, join_digraphs=join_digraphs and "[" not in word)
        if not tiles or BLANK in tiles:
            raise NotationError(
                f"{quote(text)} is not a play; write the square and the word, as in '8D WOrD', "
                "with a blank in lower case"
            )
        laid = tuple(tile if isinstance(tile, Tile) else None for tile in tiles)
        return cls(Square.parse(coordinate), across=coordinate[0].isdigit(), tiles=laid)

    def to_text(self, language: Language) -> str:
        """The play as `parse` reads it."""
        coordinate = str(self.start)
        if self.across:
            column, row = coordinate[0], coordinate[1:]
            coordinate = row + column
        word = "".join(write_tile(tile, language) if tile else THROUGH for tile in self.tiles)
        return f"{coordinate} {word}"


def read_tiles(text: str, language: Language, *, join_digraphs: bool) -> list[Tile | str]:
    """The tiles in a text. `?` and `.` are returned as the strings BLANK and THROUGH.

    Without `join_digraphs`, Spanish `CH` is C and H, and only `[CH]` is one tile.
    """
    tiles: list[Tile | str] = []
    for token in _TOKEN.finditer(casing.compose(text)):
        if token[0] in (BLANK, THROUGH):
            tiles.append(token[0])
        elif token["bracketed"]:
            tile = read_tile(token["bracketed"], language)
            tiles.append(tile._replace(blank=True) if token["as_blank"] else tile)
        else:
            tiles += _read_run(token[0], language, join_digraphs=join_digraphs)
    return tiles


def read_tile(written: str, language: Language) -> Tile:
    """The one tile that a text stands for, which is a blank if it is in lower case."""
    letter = language.spelling.fold(written)
    if letter not in language.spelling.tiles:
        what = describe(written) if len(written) == 1 else quote(written)
        raise NotationError(f"{what} is not a tile in {language.tag}")
    has_capital = language.face(letter) != letter
    # islower() is False for a letter that is newer than this Python's Unicode tables.
    is_lower = written == letter or written.islower()
    return Tile(letter, blank=is_lower and has_capital)


def require_real_tiles(tiles: Iterable[str], language: Language) -> None:
    """Raise NotationError if one of these is a letter that only a blank can play."""
    for tile in tiles:
        if tile in language.spelling.rules.blank_only:
            on_a_board = write_tile(Tile(tile, blank=True), language)
            raise NotationError(
                f"{language.tag} has no {language.face(tile)} tile, and only a blank can play that "
                f"letter; write {BLANK} on a rack, and {on_a_board} on a board"
            )


def write_tile(tile: Tile, language: Language) -> str:
    """A tile as `A` or `[CH]`. A blank is in lower case, or like `[?ש]` in a caseless script."""
    face = language.face(tile.letter)
    if tile.blank and face == tile.letter:
        return f"[?{face}]"
    text = tile.letter if tile.blank else face
    return text if len(text) == 1 else f"[{text}]"


def write_rack(tiles: tuple[str, ...], language: Language) -> str:
    """A rack as in `[CH]ORO?`."""
    return "".join(tile if tile == BLANK else write_tile(Tile(tile), language) for tile in tiles)


def _read_run(run: str, language: Language, *, join_digraphs: bool) -> list[Tile]:
    """The tiles of letters that are written together."""
    spelling = language.spelling
    # Keep one character for each original, so that offsets into `run` stay valid: İ can become two
    # characters when lower-cased.
    lower = "".join(spelling.lower(character)[0] for character in run)
    tiles, offset = list[Tile](), 0
    for piece in spelling.pieces(lower):
        written = run[offset : offset + len(piece)]
        offset += len(piece)
        if not join_digraphs and spelling.tiles.issuperset(piece):
            tiles += (read_tile(character, language) for character in written)
        else:
            tiles.append(read_tile(written, language))
    return tiles


def split_first_word(line: str) -> tuple[str, str]:
    """The first word of a line and the rest of it, either of which may be empty."""
    match line.split(maxsplit=1):
        case [first, rest]:
            return first, rest
        case _:
            return line.strip(), ""
