"""A board that takes plays, checks that they are legal, and scores them.

It is read from and written as CGP, the usual one-line notation for a position. That has the rows
from the top, separated by `/`, with a number for each run of empty squares: `15/7CAT5/15`.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby
from numbers import Integral
from types import MappingProxyType

from lexiconia.errors import IllegalPlayError, NotationError, expect, quote
from lexiconia.scoring.board.play_score import Placement, PlayScore, Tiles, itemise, line_through
from lexiconia.scoring.game import Game, expect_game
from lexiconia.scoring.language import Language, expect_language
from lexiconia.scoring.notation import (
    BLANK,
    Play,
    Square,
    Tile,
    read_tiles,
    require_real_tiles,
    split_first_word,
    write_rack,
    write_tile,
)
from lexiconia.scoring.rack import Rack
from lexiconia.scoring.words.word_list import WordList, expect_word_list

# Text such as "8D WOrD", or the new tiles by square: {"H8": "A", "I8": "t"} or {(7, 7): "A", ...}.
PlayLike = str | Play | Mapping[str, str] | Mapping[tuple[int, int], str]
RackLike = str | Iterable[str] | None

_EMPTY_OR_LETTERS = re.compile(r"([0-9]{1,4})|([^0-9]+)")
# The usual signs for premium squares. `2L` could be mistaken for a tile.
_SIGNS = {"2L": "'", "3L": '"', "4L": "^", "2W": "-", "3W": "=", "4W": "~"}


class Board:
    """A game's board and the tiles on it. With `words`, a play must form only words in that list.

    Any `tiles` that it starts with are taken as they are, unchecked.
    """

    def __init__(
        self,
        game: Game,
        language: Language,
        words: WordList | None = None,
        *,
        tiles: Mapping[Square, Tile] | None = None,
    ) -> None:
        expect_game(game)
        expect_language(language)
        if words is not None:
            expect_word_list(words)
        if not game.premiums:
            raise NotationError(f"the game {game.id} has no board; choose another, such as classic")
        self.game = game
        self.language = language
        self.words = words
        self._tiles = dict(tiles or {})

    @classmethod
    def from_cgp(
        cls, cgp: str, game: Game, language: Language, words: WordList | None = None
    ) -> "Board":
        """The board of a CGP position. Its racks and scores, if any, are for `Position` to read."""
        board = cls(game, language, words)
        rows, _ = split_first_word(cgp)
        board._tiles = _read_rows(rows, game, language)
        require_real_tiles(map(rack_tile, board._tiles.values()), language)
        return board

    def to_cgp(self) -> str:
        """The board as the first field of a CGP position."""
        return _write_rows(self._tiles, self.game, self.language)

    @property
    def tiles(self) -> Mapping[Square, Tile]:
        """A read-only view of the tiles on the board, by square."""
        return MappingProxyType(self._tiles)

    def score(self, play: PlayLike, rack: RackLike = None) -> PlayScore:
        """What the play would score. Raises IllegalPlayError."""
        return self._judge(self.placement(play), rack)

    def play(self, play: PlayLike, rack: RackLike = None) -> PlayScore:
        """Score the play and lay it. After IllegalPlayError the board is unchanged."""
        placement = self.placement(play)
        score = self._judge(placement, rack)
        self._tiles |= placement.tiles
        return score

    def placement(self, play: PlayLike) -> Placement:
        """The tiles that the play would add. They fit the board, but may still be illegal."""
        if isinstance(play, Mapping):
            return self._placement_by_square(play)
        if isinstance(play, str):
            play = Play.parse(play, self.language)
        expect(play, Play, "a play, such as '8D WORD' or {'H8': 'A', 'I8': 'T'}")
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

    def copy(self) -> "Board":
        """A board with the same tiles, on which plays can be tried without changing this one."""
        return Board(self.game, self.language, self.words, tiles=self._tiles)

    def __str__(self) -> str:
        return _draw(self._tiles, self.game, self.language)

    def _placement_by_square(
        self, play: Mapping[str, str] | Mapping[tuple[int, int], str]
    ) -> Placement:
        new = {}
        for place, text in play.items():
            square = self._on_board(_square(place))
            if square in self._tiles:
                raise self._occupied(square)
            if square in new:
                raise NotationError(f"{square} is given twice; give each square one tile")
            expect(text, str, "a tile, such as 'A'")
            match read_tiles(text, self.language, join_digraphs=True):
                case [Tile() as tile]:
                    new[square] = tile
                case _:
                    raise NotationError(f"{quote(text)} at {square} is not one tile")
        return Placement(new, across=len({square.row for square in new}) == 1)

    def _judge(self, placement: Placement, rack: RackLike) -> PlayScore:
        self._check_shape(placement)
        self._check_rack(placement.tiles, rack)
        score = itemise(placement, self._tiles, self.game, self.language)
        least = self.game.min_length
        if short := [word.word for word in score.words if len(word.tiles) < least]:
            message = f"a word needs {least} tiles or more: {', '.join(map(quote, short))}"
            raise IllegalPlayError("too-short", message)
        if self.words is not None:
            unknown = [word.word for word in score.words if not self.words.has_tiles(word.tiles)]
            if unknown:
                message = f"not in the word list: {', '.join(map(quote, unknown))}"
                raise IllegalPlayError("not-a-word", message)
        return score

    def _check_shape(self, placement: Placement) -> None:
        new, across = placement
        if not new:
            raise IllegalPlayError("too-short", "the play adds no tile")
        if len({square.row if across else square.column for square in new}) > 1:
            raise IllegalPlayError("not-in-line", "the tiles are not in one row or one column")
        line = line_through(min(new), across, self._tiles | new)
        if max(new) not in line:
            raise IllegalPlayError("gap", f"the play leaves a gap at {line[-1].step(across)}")
        if self._tiles:
            if not any(near in self._tiles for square in new for near in square.neighbours()):
                raise IllegalPlayError("not-connected", "the play is not connected to any tile")
        elif self.game.start and self.game.start not in new:
            message = f"the first play must cover the start square, {self.game.start}"
            raise IllegalPlayError("misses-start", message)
        elif len(new) < 2:
            raise IllegalPlayError("too-short", "the first play needs two tiles or more")

    def _check_rack(self, new: dict[Square, Tile], rack: RackLike) -> None:
        """Check that the rack has the tiles or, if none is given, that some rack could."""
        used = Counter(map(rack_tile, new.values()))
        require_real_tiles(used, self.language)
        if rack is not None:
            held = Counter(Rack(rack, self.language, self.game).tiles)
            if lacking := tuple((used - held).elements()):
                message = f"not on the rack: {write_rack(lacking, self.language)}"
                if BLANK in lacking:
                    message += "; a letter in lower case is a blank"
                raise IllegalPlayError("not-on-rack", message)
        elif len(new) > self.game.rack_size:
            message = f"the play uses {len(new)} tiles, but a rack holds {self.game.rack_size}"
            raise IllegalPlayError("not-on-rack", message)
        elif self.language.has_bag and used[BLANK] > self.language.blanks:
            message = f"the play uses {used[BLANK]} blanks; write real tiles in capitals"
            raise IllegalPlayError("not-on-rack", message)

    def _on_board(self, square: Square) -> Square:
        if not self.game.has_square(square):
            raise IllegalPlayError("off-board", f"the play runs off the board at {square}")
        return square

    def _occupied(self, square: Square) -> IllegalPlayError:
        held = write_tile(self._tiles[square], self.language)
        return IllegalPlayError("occupied", f"{square} already holds {held}")


def rack_tile(tile: Tile) -> str:
    """The rack tile that a board tile came from: its letter, or `?` for a blank."""
    return BLANK if tile.blank else tile.letter


def _square(place: object) -> Square:
    """Read a key of a play that is given as a mapping: `"H8"` or `(7, 7)`."""
    match place:
        case str():
            return Square.parse(place)
        case (Integral() as row, Integral() as column):
            return Square(int(row), int(column))
        case _:
            raise NotationError(f"{place!r} is not a square; write 'H8', or (7, 7) counted from 0")


def _read_rows(cgp: str, game: Game, language: Language) -> dict[Square, Tile]:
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


def _write_rows(tiles: Tiles, game: Game, language: Language) -> str:
    """The tiles as the first field of a CGP position."""
    return "/".join(map(_cgp_row, _cells(tiles, game, language)))


def _draw(tiles: Tiles, game: Game, language: Language) -> str:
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
    """The text of each square, row by row, with "" for an empty square."""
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
