"""Tiles, squares and plays as players write them: `[NY]`, `H8`, `8D WOr.S`."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from lexiconia.errors import NotationError, describe, quote
from lexiconia.scoring.language import Language
from lexiconia.spelling import casing

BLANK = "?"
THROUGH = "."

_TOKEN = re.compile(r"\[(\??)([^\[\]]+)\]|[?.\[\]]|[^\s,?.\[\]()]+")
_COORDINATE = re.compile(r"([0-9]{1,2})([A-Za-z])|([A-Za-z])([0-9]{1,2})")


class Tile(NamedTuple):
    """A tile on the board. A blank stands for `letter`, and is worth nothing."""

    letter: str
    blank: bool = False


class Square(NamedTuple):
    """Counted from 0, from the top left."""

    row: int
    column: int

    @classmethod
    def parse(cls, name: str) -> "Square":
        if not (found := _COORDINATE.fullmatch(name)):
            raise NotationError(f"{quote(name)} is not a square; write 8D for across, D8 for down")
        return cls(int(found[1] or found[4]) - 1, ord((found[2] or found[3]).upper()) - ord("A"))

    def step(self, across: bool, distance: int = 1) -> "Square":
        return Square(self.row + distance * (not across), self.column + distance * across)

    def __str__(self) -> str:
        if not 0 <= self.column < 26 or self.row < 0:
            return f"({self.row}, {self.column})"
        return f"{chr(ord('A') + self.column)}{self.row + 1}"


@dataclass(frozen=True)
class Play:
    """A word laid from `start`. None stands for a tile that is on the board already."""

    start: Square
    across: bool
    tiles: tuple[Tile | None, ...]

    @classmethod
    def parse(cls, text: str, language: Language, *, join_digraphs: bool = True) -> "Play":
        coordinate, word = [*text.split(maxsplit=1), "", ""][:2]
        tiles = read_tiles(word, language, join_digraphs=join_digraphs and "[" not in word)
        if not tiles or BLANK in tiles:
            raise NotationError(
                f"{quote(text)} is not a play; write the square and the word, as in '8D WOrD', "
                "with a blank in lower case"
            )
        laid = tuple(tile if isinstance(tile, Tile) else None for tile in tiles)
        return cls(Square.parse(coordinate), coordinate[0].isdigit(), laid)

    def written(self, language: Language) -> str:
        square = str(self.start)
        word = "".join(write_tile(tile, language) if tile else THROUGH for tile in self.tiles)
        return f"{square[1:] + square[0] if self.across else square} {word}"


def read_tiles(text: str, language: Language, *, join_digraphs: bool) -> list[Tile | str]:
    """Tiles, with BLANK and THROUGH as they stand. Without `join_digraphs`, `CH` is C and H."""
    spelling = language.spelling
    tiles: list[Tile | str] = []
    for token in _TOKEN.finditer(casing.compose(text)):
        if token[0] in (BLANK, THROUGH):
            tiles.append(token[0])
        elif token[2]:
            tile = _read_tile(token[2], language)
            tiles.append(tile._replace(blank=True) if token[1] else tile)
        else:
            offset, run = 0, token[0]
            lower = "".join(casing.lower(character, spelling.rules.case)[0] for character in run)
            for piece in spelling.pieces(lower):
                written = run[offset : (offset := offset + len(piece))]
                splits = not join_digraphs and spelling.tiles.issuperset(piece)
                tiles += (_read_tile(part, language) for part in (written if splits else [written]))
    return tiles


def write_tile(tile: Tile, language: Language) -> str:
    """A blank is in lower case or, where the tile has no capital, marked as in `[?ש]`."""
    face = language.face(tile.letter)
    if tile.blank and face == tile.letter:
        return f"[?{face}]"
    text = tile.letter if tile.blank else face
    return text if len(text) == 1 else f"[{text}]"


def write_rack(tiles: tuple[str, ...], language: Language) -> str:
    return "".join(t if t == BLANK else write_tile(Tile(t), language) for t in tiles)


def _read_tile(written: str, language: Language) -> Tile:
    spelling = language.spelling
    letter = spelling.fold(written)
    if letter not in spelling.tiles:
        what = describe(written) if len(written) == 1 else quote(written)
        raise NotationError(f"{what} is not a tile in {language.tag}")
    return Tile(letter, written.islower() and spelling.face(letter) != letter)
