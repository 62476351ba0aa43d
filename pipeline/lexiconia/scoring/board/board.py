"""A board that takes plays, checks that they are legal, and scores them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby
from types import MappingProxyType
from typing import NamedTuple

from lexiconia.errors import IllegalPlayError, NotationError, quote
from lexiconia.scoring.board.play_score import PlayScore, itemise, line_through
from lexiconia.scoring.game import Game
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import BLANK, Play, Square, Tile, read_tiles, write_rack, write_tile
from lexiconia.scoring.rack import Rack
from lexiconia.scoring.words.word_list import WordList

# Text such as "8D WOrD", or the new tiles by square: {"H8": "A", "I8": "t"} or {(7, 7): "A", ...}.
PlayLike = str | Play | Mapping[str, str] | Mapping[tuple[int, int], str]
RackLike = str | Iterable[str] | None


class Placement(NamedTuple):
    """The tiles that a play adds to a board, and the direction of its main word."""

    tiles: dict[Square, Tile]
    across: bool


class Board:
    """With a word list, a play must form only words that are in it."""

    def __init__(
        self,
        game: Game,
        language: Language,
        words: WordList | None = None,
        *,
        tiles: Mapping[Square, Tile] | None = None,
    ) -> None:
        if not game.premiums:
            raise NotationError(f"the game {game.id} has no board; choose another, such as classic")
        self.game, self.language, self.words = game, language, words
        self._tiles = dict(tiles or {})

    @classmethod
    def from_cgp(
        cls, cgp: str, game: Game, language: Language, words: WordList | None = None
    ) -> "Board":
        """The board of a CGP position. Its racks and scores, if any, are for `Position` to read."""
        board, rows = cls(game, language, words), [*cgp.split(), ""][0].split("/")
        if len(rows) != game.height:
            raise NotationError(
                f"the board has {len(rows)} row(s), but that of {game.id} has {game.height}; "
                "is it of another game?"
            )
        for row, text in enumerate(rows):
            column = 0
            for run, letters in re.findall(r"([0-9]{1,4})|([^0-9]+)", text):
                column += int(run or 0)
                for tile in read_tiles(letters, language, join_digraphs=False):
                    if not isinstance(tile, Tile):
                        raise NotationError(
                            f"row {row + 1} has a '{tile}'; write a blank as its letter in lower "
                            "case, and empty squares as a number"
                        )
                    board._tiles[Square(row, column)] = tile
                    column += 1
            if column != game.width:
                raise NotationError(f"row {row + 1} has {column} squares instead of {game.width}")
        return board

    def to_cgp(self) -> str:
        """The first field of a CGP position."""
        return "/".join(
            "".join(
                "".join(run) if filled else str(len(list(run)))
                for filled, run in groupby(row, bool)
            )
            for row in self._written_rows()
        )

    def score(self, play: PlayLike, rack: RackLike = None) -> PlayScore:
        """What the play would score. Raises IllegalPlayError."""
        return self._judge(*self.placement(play), rack)

    def play(self, play: PlayLike, rack: RackLike = None) -> PlayScore:
        """Score the play and lay it. After IllegalPlayError the board is unchanged."""
        new, across = self.placement(play)
        score = self._judge(new, across, rack)
        self._tiles |= new
        return score

    def copy(self) -> "Board":
        return Board(self.game, self.language, self.words, tiles=self._tiles)

    @property
    def tiles(self) -> Mapping[Square, Tile]:
        """A read-only view of the tiles on the board, by square."""
        return MappingProxyType(self._tiles)

    def __str__(self) -> str:
        rows = [
            [tile.strip("[]") or str(premium) for tile, premium in zip(*pair, strict=True)]
            for pair in zip(self._written_rows(), self.game.premiums, strict=True)
        ]
        rows = [[_SIGNS.get(cell, cell) for cell in row] for row in rows]
        rows.insert(0, [chr(ord("A") + column) for column in range(self.game.width)])
        size = max(_width(cell) for row in rows for cell in row) + 1
        return "\n".join(
            f"{number or '':>2} " + "".join(c + " " * (size - _width(c)) for c in row).rstrip()
            for number, row in enumerate(rows)
        )

    def _written_rows(self) -> list[list[str]]:
        rows = [[""] * self.game.width for _ in range(self.game.height)]
        for (row, column), tile in self._tiles.items():
            rows[row][column] = write_tile(tile, self.language)
        return rows

    def placement(self, play: PlayLike) -> Placement:
        """The tiles that the play adds, and whether it runs across."""
        if isinstance(play, Mapping):
            return self._tiles_by_square(play)
        if isinstance(play, str):
            play = Play.parse(play, self.language)
        new = {}
        for distance, tile in enumerate(play.tiles):
            square = self._on_board(play.start.step(play.across, distance))
            old = self._tiles.get(square)
            if tile is None and old is None:
                raise IllegalPlayError("gap", f"the play leaves a gap at {square}")
            if tile and old and tile.letter != old.letter:
                raise self._occupied(square)
            if tile and not old:
                new[square] = tile
        return Placement(new, play.across)

    def _tiles_by_square(
        self, play: Mapping[str, str] | Mapping[tuple[int, int], str]
    ) -> Placement:
        new = {}
        for place, text in play.items():
            square = self._on_board(
                Square.parse(place) if isinstance(place, str) else Square(*place)
            )
            if square in self._tiles:
                raise self._occupied(square)
            match read_tiles(text, self.language, join_digraphs=True):
                case [Tile() as tile]:
                    new[square] = tile
                case _:
                    raise NotationError(f"{quote(text)} at {square} is not one tile")
        return Placement(new, across=len({square.row for square in new}) == 1)

    def _judge(self, new: dict[Square, Tile], across: bool, rack: RackLike) -> PlayScore:
        self._check_shape(new, across)
        self._check_rack(new, rack)
        score = itemise(new, self._tiles, across, self.game, self.language)
        if self.words is not None:
            unknown = [
                quote(word.word) for word in score.words if not self.words.has_tiles(word.tiles)
            ]
            if unknown:
                raise IllegalPlayError("not-a-word", f"not in the word list: {', '.join(unknown)}")
        return score

    def _check_shape(self, new: dict[Square, Tile], across: bool) -> None:
        if not new:
            raise IllegalPlayError("too-short", "the play adds no tile")
        if len({square.row if across else square.column for square in new}) > 1:
            raise IllegalPlayError("not-in-line", "the tiles are not in one row or one column")
        line = line_through(min(new), across, self._tiles | new)
        if max(new) not in line:
            raise IllegalPlayError("gap", f"the play leaves a gap at {line[-1].step(across)}")
        if self._tiles:
            if not any(near in self._tiles for square in new for near in neighbours(square)):
                raise IllegalPlayError("not-connected", "the play is not connected to any tile")
        elif self.game.start and self.game.start not in new:
            message = f"the first play must cover the start square, {self.game.start}"
            raise IllegalPlayError("misses-start", message)
        elif len(new) < 2:
            raise IllegalPlayError("too-short", "the first play needs two tiles or more")

    def _check_rack(self, new: dict[Square, Tile], rack: RackLike) -> None:
        used = Counter(map(rack_tile, new.values()))
        if rack is not None:
            held = Counter(Rack(rack, self.language, self.game).tiles)
            if lacking := tuple((used - held).elements()):
                message = f"not on the rack: {write_rack(lacking, self.language)}"
                advice = "; a letter in lower case is a blank" * (BLANK in lacking)
                raise IllegalPlayError("not-on-rack", message + advice)
        elif len(new) > self.game.rack_size:
            message = f"the play uses {len(new)} tiles, but a rack holds {self.game.rack_size}"
            raise IllegalPlayError("not-on-rack", message)
        elif self.language.has_bag and used[BLANK] > self.language.blanks:
            message = f"the play uses {used[BLANK]} blanks; write real tiles in capitals"
            raise IllegalPlayError("not-on-rack", message)

    def _on_board(self, square: Square) -> Square:
        if not (0 <= square.row < self.game.height and 0 <= square.column < self.game.width):
            raise IllegalPlayError("off-board", f"the play runs off the board at {square}")
        return square

    def _occupied(self, square: Square) -> IllegalPlayError:
        held = write_tile(self._tiles[square], self.language)
        return IllegalPlayError("occupied", f"{square} already holds {held}")


def rack_tile(tile: Tile) -> str:
    """What a tile on the board was while it was on a rack."""
    return BLANK if tile.blank else tile.letter


def neighbours(square: Square) -> list[Square]:
    return [square.step(across, distance) for across in (True, False) for distance in (1, -1)]


# The field's signs for premiums, which cannot be mistaken for tiles as 2L could.
_SIGNS = {"2L": "'", "3L": '"', "4L": "^", "2W": "-", "3W": "=", "4W": "~"}


def _width(text: str) -> int:
    spacing = (c for c in text if unicodedata.category(c) != "Mn")
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in spacing)
