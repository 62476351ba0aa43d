"""A moment in a two-player board game, read from and written as CGP."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache

from lexiconia.errors import NotationError, quote
from lexiconia.files import folders
from lexiconia.scoring.bag import full_bag
from lexiconia.scoring.board.board import Board, rack_tile
from lexiconia.scoring.game import Game
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import BLANK, split_first_word, write_rack
from lexiconia.scoring.peer_names import find_distribution, is_name_of, stated_distribution
from lexiconia.scoring.rack import read_rack
from lexiconia.spelling import tags

_FIELDS = "board racks scores zeros, as in '15/…/15 AEINRST/ 0/0 0'"
_SCORES = re.compile(r"(?P<mine>-?[0-9]{1,6})/(?P<theirs>-?[0-9]{1,6})")
_SMALL_NUMBER = re.compile(r"[0-9]{1,4}")


@dataclass(frozen=True)
class Position:
    """A board, two racks and two scores.

    The player on turn comes first. A rack that is not known is empty.
    """

    board: Board
    racks: tuple[tuple[str, ...], tuple[str, ...]]
    scores: tuple[int, int] = (0, 0)
    scoreless_turns: int = 0
    last_move: str | None = None  # CGP's operation lm.
    bonus: int | None = None  # CGP's operation bb, which the board's game has too.

    @classmethod
    def from_cgp(cls, cgp: str, game: Game, language: Language) -> "Position":
        """Read a line of CGP, whose scores and scoreless turns may be left out.

        These of CGP's operations are read, and the others are ignored:

            lm     the last move
            bb     the bonus, which replaces the game's
            ld     the tile set, which must be that of `language`
            lex    the word list, which implies the tile set if there is no `ld`
        """
        fields = cgp.split()
        if len(fields) < 2:
            raise NotationError(f"{quote(cgp)} is not a position in CGP; expected {_FIELDS}")
        # Check the language first. If it is wrong, errors about the board's tiles would only
        # mislead.
        operations = read_operations(cgp)
        _check_distribution(operations.get("ld", ""), operations.get("lex", ""), language)
        bonus = _read_bonus(operations["bb"]) if "bb" in operations else None
        if bonus is not None:
            game = with_bonus(game, bonus)
        remaining = iter(fields)
        board = Board.from_cgp(next(remaining), game, language)
        racks = _read_racks(next(remaining), language)
        scores = _read_scores(next(remaining, "0/0"))
        scoreless_turns = _read_scoreless_turns(next(remaining, "0"))
        return cls(board, racks, scores, scoreless_turns, operations.get("lm") or None, bonus)

    def to_cgp(self) -> str:
        """The position as one line of CGP."""
        racks = "/".join(write_rack(rack, self.board.language) for rack in self.racks)
        mine, theirs = self.scores
        operations = f" lm {self.last_move};" if self.last_move else ""
        if self.bonus is not None:
            operations += f" bb {self.bonus};"
        return f"{self.board.to_cgp()} {racks} {mine}/{theirs} {self.scoreless_turns}{operations}"


def with_bonus(game: Game, bonus: int) -> Game:
    """The game with this many points as its bonus. If it had none, a whole rack earns it."""
    if bonus == game.bonus:
        return game
    return replace(game, bonus=bonus, bonus_tiles=game.bonus_tiles or game.rack_size)


def unseen(position: Position) -> Counter[str]:
    """The tiles that the player on turn cannot see: the bag and the opponent's rack."""
    mine, _ = position.racks
    tiles = full_bag(position.board.language)
    tiles.subtract(map(rack_tile, position.board.tiles.values()))
    tiles.subtract(mine)
    return tiles


def is_partly_known(position: Position) -> bool:
    """Whether the rack on turn is short although there were tiles to draw."""
    mine, _ = position.racks
    size = position.board.game.rack_size
    return position.board.language.has_bag and len(mine) < size < unseen(position).total()


def check_possible(position: Position) -> None:
    """Raise NotationError unless a game could reach this position. Words are not judged."""
    board = position.board
    for rack in position.racks:
        _check_rack(rack, board.game, board.language)
    if board.language.has_bag:
        _check_counts(position)
    if board.tiles:
        _check_connected(board)


def _check_rack(rack: tuple[str, ...], game: Game, language: Language) -> None:
    if len(rack) > game.rack_size:
        raise NotationError(
            f"a rack has {len(rack)} tiles, but one in {game.id} holds {game.rack_size}"
        )
    if strangers := set(rack) - {*language.alphabet, BLANK}:
        raise NotationError(f"{quote(min(map(str, strangers)))} is not a tile in {language.tag}")


def _check_counts(position: Position) -> None:
    language = position.board.language
    _, theirs = position.racks
    left = unseen(position)
    left.subtract(theirs)
    for tile, count in left.items():
        if count < 0:
            in_bag = full_bag(language)[tile]
            raise NotationError(
                f"the position has {in_bag - count} of the tile {write_rack((tile,), language)}, "
                f"but the bag of {language.tag} has {in_bag}"
            )


def _check_connected(board: Board) -> None:
    start = board.game.start
    if start and start not in board.tiles:
        raise NotationError(f"the board has tiles, but none on the start square, {start}")
    loose = set(board.tiles)
    frontier = [start or min(loose)]
    while frontier:
        square = frontier.pop()
        loose.discard(square)
        frontier += loose.intersection(square.neighbours())
    if loose:
        raise NotationError(f"the tile at {min(loose)} is not connected to the rest")


def read_operations(cgp: str) -> dict[str, str]:
    """Each operation's argument, by name.

    If an operation is repeated, the first is kept, since the first `lm` is the most recent move.
    """
    operations: dict[str, str] = {}
    for operation in " ".join(cgp.split()[4:]).split(";"):
        name, argument = split_first_word(operation.strip())
        operations.setdefault(name, argument)
    return operations


def _read_bonus(text: str) -> int:
    if not _SMALL_NUMBER.fullmatch(text):
        raise NotationError(f"the position's bonus is {quote(text)}; write a number, as in bb 50;")
    return int(text)


def _check_distribution(distribution: str, lexicon: str, language: Language) -> None:
    name = stated_distribution(distribution, lexicon)
    if not name or is_name_of(name, language):
        return
    source = "ld" if distribution else f"by its word list {quote(lexicon)}"
    otherwise = f"if they are those of {language.tag}, write 'ld {language.tag};'"
    stated = _shipped_language(name)
    if stated is None:
        raise NotationError(
            f"the position's tiles ({source}) are {quote(name)}, which is no known language; "
            f"{otherwise}"
        )
    # A name such as `english` stands for any edition, but `english_super` for just that one.
    used = language.tag if "-" in stated.tag else tags.primary(language.tag)
    if used != stated.tag and used not in stated.document["aliases"]:
        raise NotationError(
            f"the position's tiles ({source}) are those of {stated.tag}, not {language.tag}; "
            f"read it in {stated.tag}, as with -l {stated.tag}, or {otherwise}"
        )


@lru_cache(maxsize=64)
def _shipped_language(distribution: str) -> Language | None:
    return find_distribution(distribution, [folders.ARTIFACTS])


def _read_racks(field: str, language: Language) -> tuple[tuple[str, ...], tuple[str, ...]]:
    mine, _, theirs = field.partition("/")
    if "/" in theirs:
        raise NotationError(f"{quote(field)} holds more than two racks")
    return (
        read_rack(mine, language, join_digraphs=False),
        read_rack(theirs, language, join_digraphs=False),
    )


def _read_scores(field: str) -> tuple[int, int]:
    if not (found := _SCORES.fullmatch(field)):
        raise NotationError(f"{quote(field)} is not two scores, as in 120/95")
    return int(found["mine"]), int(found["theirs"])


def _read_scoreless_turns(field: str) -> int:
    if not _SMALL_NUMBER.fullmatch(field):
        raise NotationError(f"{quote(field)} is not a number of scoreless turns")
    return int(field)
