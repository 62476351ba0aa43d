"""A language, a game and a word list as the kernels see them, with translation both ways.

Nothing reaches a kernel but through here, so this is where limits and positions are checked.
"""

import math
from collections import Counter
from collections.abc import Container, Iterable
from typing import Any

import numpy as np

from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.layout import AS_BLANK, EMPTY, EXCHANGE, KINDS, MAX_SIDE, PASS
from lexiconia.engine.kernels.movegen.board import fill_board
from lexiconia.engine.kernels.records import new
from lexiconia.engine.lexicon import KEYS, compile_lexicon
from lexiconia.errors import EngineError, NotationError
from lexiconia.progress import Progress, silent
from lexiconia.scoring import notation
from lexiconia.scoring.bag import full_bag
from lexiconia.scoring.board.position import Position, check_possible, unseen
from lexiconia.scoring.game import Game
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import Play, Square, Tile
from lexiconia.scoring.words.word_list import WordList

_MOST_TIMES = 1000  # The product of a line's word premiums, so that weights fit their fields.


class Table:
    """It can be sent to another process whole."""

    def __init__(self, game: Game, words: WordList, progress: Progress = silent) -> None:
        self.game, self.language = game, words.language
        _check_limits(game, self.language)
        self.tiles = sorted(self.language.alphabet)
        self.numbers = tile_numbers(self.language)
        self.lexicon = compile_lexicon(words, progress)
        self._make_records()

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key not in ("rules", "empty")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._make_records()

    def _make_records(self) -> None:
        game, language, rules = self.game, self.language, new(layout.Setup)
        rules.rack_size, rules.bonus, rules.bonus_tiles = (
            game.rack_size,
            game.bonus,
            game.bonus_tiles,
        )
        rules.exchange_minimum, rules.scoreless_limit = game.exchange_minimum, game.scoreless_turns
        rules.transfers, rules.letters = game.going_out == "transfer", len(self.tiles)
        rules.vowels = sum(1 << self.numbers[tile] for tile in {*language.vowels} & {*self.tiles})
        rules.keys[:] = KEYS
        rules.values[: len(self.tiles)] = [language.values[tile] for tile in self.tiles]
        for tile, count in full_bag(language).items() if language.counts else ():
            rules.counts[self.numbers[tile]] = count
        self.rules, self.empty = rules, _empty_board(game)

    @property
    def most_turns(self) -> int:
        """No game is longer: a turn that scores lays a tile, and only so many in a row do not."""
        return (full_bag(self.language).total() + 1) * self.game.scoreless_turns

    def require_board(self) -> None:
        if not self.game.premiums:
            raise EngineError(
                f"the game {self.game.id} has no board; choose another, such as classic"
            )
        if self.game.word_premiums != "multiply":
            raise EngineError(f"the engine multiplies word premiums, and {self.game.id} does not")

    def require_bag(self) -> None:
        if (size := full_bag(self.language).total()) < 2 * self.game.rack_size:
            raise EngineError(
                f"the bag of {self.language.tag} has {size} tiles, too few for two racks"
            )

    def state(self, position: Position) -> layout.GameState:
        """What the player on turn knows. The other rack, if not given, is dealt from the unseen."""
        board = position.board
        if (board.game, board.language.values) != (self.game, self.language.values):
            raise NotationError(f"the position is not one of {self.game.id} in {self.language.tag}")
        check_possible(position)
        mine, theirs = position.racks
        if not mine:
            raise NotationError("the player on turn has no rack; it comes first, as in AEINRST/")
        if mine.count(notation.BLANK) > layout.MAX_BLANKS:
            raise NotationError(f"a rack may hold at most {layout.MAX_BLANKS} blanks")
        game, grid = new(layout.GameState), np.full((MAX_SIDE, MAX_SIDE), EMPTY)
        game.board = self.empty
        for square, tile in board.tiles.items():
            grid[square] = self.numbers[tile.letter] + AS_BLANK * tile.blank
        fill_board(game.board, self.rules, self.lexicon.graph, grid.ravel())
        # Without counts there is no bag to speak of, as at the end of a game.
        pool = unseen(position) if self.language.counts else Counter(theirs)
        pool.subtract(theirs)
        bag = sorted(self.numbers[tile] for tile in pool.elements())
        other = [self.numbers[tile] for tile in theirs]
        while bag and len(other) < self.game.rack_size:
            other.append(bag.pop())
        self.fill(game.racks[0], (self.numbers[tile] for tile in mine))
        self.fill(game.racks[1], other)
        game.bag_size, game.bag[: len(bag)] = len(bag), bag
        if max(map(abs, (*position.scores, position.scoreless_turns))) > 10**7:
            raise NotationError("the scores are beyond any game")
        game.scores[:], game.scoreless = position.scores, position.scoreless_turns
        return game

    def fill(self, rack: layout.Rack, tiles: Iterable[int]) -> None:
        ordered = sorted(tiles, key=lambda tile: (-self.rules.values[tile], tile))
        rack.count, rack.tiles[: len(ordered)] = len(ordered), ordered

    def rack_tiles(self, rack: layout.Rack, part: int = -1) -> tuple[str, ...]:
        numbers = sorted(tiles_in(rack, part))
        return tuple(notation.BLANK if n == layout.BLANK else self.tiles[n] for n in numbers)

    def play_of(self, move: layout.Move, covered: Container[Square]) -> Play:
        start, across = square_of(move, move.start), bool(move.line < MAX_SIDE)
        laid = (int(move.laid.at[square]) for square in range(move.start, move.end))
        tiles = (
            None
            if start.step(across, n) in covered
            else Tile(self.tiles[tile % KINDS], tile >= AS_BLANK)
            for n, tile in enumerate(laid)
        )
        return Play(start, across, tuple(tiles))

    def written(self, move: layout.Move, rack: layout.Rack, covered: Container[Square]) -> str:
        """As in GCG: `8D WOr.S`, `-ABC` for an exchange, and `-` for a pass."""
        if move.line in (EXCHANGE, PASS):
            return "-" + notation.write_rack(self.rack_tiles(rack, move.used), self.language)
        return self.play_of(move, covered).to_text(self.language)


def tiles_in(rack: layout.Rack, part: int = -1) -> list[int]:
    """The tile numbers of a part of a rack, in the rack's order."""
    return [int(rack.tiles[at]) for at in range(rack.count) if int(part) >> at & 1]


def square_of(move: layout.Move, at: int) -> Square:
    line, place = int(move.line), int(at) - 1
    return Square(line, place) if line < MAX_SIDE else Square(place, line - MAX_SIDE)


def tile_numbers(language: Language) -> dict[str, int]:
    if len(language.alphabet) > layout.MAX_LETTERS:
        raise _beyond(language.tag, "kinds of letter", len(language.alphabet), layout.MAX_LETTERS)
    letters = {tile: number for number, tile in enumerate(sorted(language.alphabet))}
    return letters | {notation.BLANK: layout.BLANK}


def _beyond(owner: str, what: str, found: int, most: int) -> EngineError:
    return EngineError(
        f"{owner} has {found} {what}, and the engine takes at most {most}; "
        "scoring, racks and boards work without it"
    )


def _check_limits(game: Game, language: Language) -> None:
    lines = [*game.premiums, *zip(*game.premiums, strict=True)]
    times = max((math.prod(premium.word for premium in line) for line in lines), default=1)
    tiles = sum((language.counts or {}).values()) + language.blanks
    for owner, what, found, most in (
        (language.tag, "blanks", language.blanks, layout.MAX_BLANKS),
        (language.tag, "tiles", tiles, layout.MAX_BAG),
        (language.tag, "points for a letter", max(language.letters.values()), 100),
        (game.id, "tiles on a rack", game.rack_size, layout.MAX_RACK),
        (game.id, "squares to a side", max(game.height, game.width), MAX_SIDE),
        (game.id, "as the product of a line's word premiums", times, _MOST_TIMES),
    ):
        if found > most:
            raise _beyond(owner, what, found, most)


def _empty_board(game: Game) -> layout.Board:
    board = new(layout.Board)
    rows, columns = enumerate(game.premiums), enumerate(zip(*game.premiums, strict=True), MAX_SIDE)
    for number, premiums in (*rows, *columns):
        line, squares = board.lines[number], slice(1, len(premiums) + 1)
        line.length, line.signature = len(premiums), number + 1
        line.tiles[:], line.cross_points[:] = EMPTY, layout.NO_CROSS_WORD
        line.allowed[squares] = layout.ANY_LETTER
        line.letter_premium[squares], line.word_premium[squares] = zip(*premiums, strict=True)
        line.anchors = 0 if game.start else (2 << len(premiums)) - 2
    if game.start:
        board.lines[game.start.row].anchors = 2 << game.start.column
        board.lines[MAX_SIDE + game.start.column].anchors = 2 << game.start.row
    return board
