"""A moment in a two-player board game, read from and written as CGP."""

import re
from collections import Counter
from dataclasses import dataclass

from lexiconia.errors import NotationError, quote
from lexiconia.scoring.bag import full_bag
from lexiconia.scoring.board.board import Board, neighbours, rack_tile
from lexiconia.scoring.game import Game
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import write_rack
from lexiconia.scoring.rack import read_rack

_FIELDS = "board racks scores zeros, as in '15/…/15 AEINRST/ 0/0 0'"


@dataclass(frozen=True)
class Position:
    """The player on turn comes first. A rack that is not known is empty."""

    board: Board
    racks: tuple[tuple[str, ...], tuple[str, ...]]
    scores: tuple[int, int] = (0, 0)
    scoreless_turns: int = 0
    last_move: str | None = None  # CGP's operation lm.

    @classmethod
    def from_cgp(cls, cgp: str, game: Game, language: Language) -> "Position":
        """Scores and scoreless turns may be left out. Of the operations, only `lm` is read."""
        fields = cgp.split()
        if len(fields) < 2:
            raise NotationError(f"{quote(cgp)} is not a position in CGP; expected {_FIELDS}")
        board = Board.from_cgp(cgp, game, language)
        racks, scores, zeros = [*fields[1:4], *["0/0", "0"][len(fields) - 2 :]]
        mine, _, theirs = racks.partition("/")
        if "/" in theirs:
            raise NotationError(f"{quote(racks)} holds more than two racks")
        if not (points := re.fullmatch(r"(-?[0-9]{1,6})/(-?[0-9]{1,6})", scores)):
            raise NotationError(f"{quote(scores)} is not two scores, as in 120/95")
        if not re.fullmatch(r"[0-9]{1,4}", zeros):
            raise NotationError(f"{quote(zeros)} is not a number of scoreless turns")
        first, second = (read_rack(rack, language, join_digraphs=False) for rack in (mine, theirs))
        last = re.search(r"(?:^|;) ?lm ([^;]+)", " ".join(fields[4:]))
        lead = int(points[1]), int(points[2])
        return cls(board, (first, second), lead, int(zeros), last[1].strip() if last else None)

    def to_cgp(self) -> str:
        racks = "/".join(write_rack(rack, self.board.language) for rack in self.racks)
        mine, theirs = self.scores
        operations = f" lm {self.last_move};" if self.last_move else ""
        return f"{self.board.to_cgp()} {racks} {mine}/{theirs} {self.scoreless_turns}{operations}"


def unseen(position: Position) -> Counter[str]:
    """The tiles that the player on turn cannot see: the bag and the opponent's rack."""
    tiles = full_bag(position.board.language)
    tiles.subtract([*map(rack_tile, position.board.tiles.values()), *position.racks[0]])
    return tiles


def is_partly_known(position: Position) -> bool:
    """Whether the rack on turn is short although there were tiles to draw."""
    size = position.board.game.rack_size
    has_bag = position.board.language.has_bag
    return has_bag and len(position.racks[0]) < size < unseen(position).total()


def check_possible(position: Position) -> None:
    """Raise NotationError unless a game could reach this position. Words are not judged."""
    board, game, language = position.board, position.board.game, position.board.language
    for rack in position.racks:
        if len(rack) > game.rack_size:
            raise NotationError(
                f"a rack has {len(rack)} tiles, but one in {game.id} holds {game.rack_size}"
            )
        if strangers := set(rack) - {*language.alphabet, "?"}:
            raise NotationError(
                f"{quote(min(map(str, strangers)))} is not a tile in {language.tag}"
            )
    if language.has_bag:
        bag, left = full_bag(language), unseen(position)
        left.subtract(position.racks[1])
        for tile, count in left.items():
            if count < 0:
                name, found = write_rack((tile,), language), bag[tile] - count
                raise NotationError(
                    f"the position has {found} of the tile {name}, "
                    f"but the bag of {language.tag} has {bag[tile]}"
                )
    if board.tiles:
        if game.start and game.start not in board.tiles:
            raise NotationError(f"the board has tiles, but none on the start square, {game.start}")
        frontier, loose = [game.start or min(board.tiles)], set(board.tiles)
        while frontier:
            loose.discard(square := frontier.pop())
            frontier += loose.intersection(neighbours(square))
        if loose:
            raise NotationError(f"the tile at {min(loose)} is not connected to the rest")
