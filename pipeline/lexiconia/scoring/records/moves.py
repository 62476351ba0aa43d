"""The moves of a recorded game, each with the position that its player saw."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from lexiconia.errors import IllegalPlayError, NotationError
from lexiconia.scoring.board.board import rack_tile
from lexiconia.scoring.board.position import Position
from lexiconia.scoring.game import Game
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import Play
from lexiconia.scoring.rack import read_rack
from lexiconia.scoring.records.gcg import Kind, Record
from lexiconia.scoring.records.replay import Turn, replay

_MOVES = (Kind.PLACEMENT, Kind.EXCHANGE, Kind.PASS)
_NUMBER_OF_TILES = re.compile("[0-9]{1,3}")


@dataclass(frozen=True)
class RecordedMove:
    """A play, an exchange or a pass. They are numbered from 1, through both players' turns."""

    number: int
    turn: Turn
    is_withdrawn: bool
    scoreless_turns: int
    last_move: str | None

    def move(self) -> Play | tuple[str, ...] | None:
        """The play, or the tiles exchanged: none for a pass, and None if they are not recorded."""
        if self.turn.play:
            return self.turn.play
        if self.turn.event.kind == Kind.PASS:
            return ()
        exchanged = self.turn.event.move.removeprefix("-")
        if exchanged.isdecimal():
            return None
        return read_rack(exchanged, self.turn.board.language, join_digraphs=False)

    def position(self) -> Position:
        """The position before the move. Raises NotationError if nothing is known of the rack."""
        turn, move = self.turn, self.move()
        if isinstance(move, Play):
            shown = Counter(map(rack_tile, turn.board.placement(move).tiles.values()))
        else:
            shown = Counter(move)
        rack = tuple((Counter(turn.rack) | shown).elements())
        if not rack:
            raise NotationError("the rack is not known")
        mine = turn.totals.get(turn.event.player, 0)
        theirs = sum(turn.totals.values()) - mine
        return Position(
            turn.board, (rack, ()), (mine, theirs), self.scoreless_turns, self.last_move
        )


def recorded_moves(record: Record, game: Game, language: Language) -> list[RecordedMove]:
    """List the moves of a game. Raises NotationError, which names the line."""
    turns = list(replay(record, game, language))
    moves: list[RecordedMove] = []
    scoreless, last_move = 0, None
    for index, turn in enumerate(turns):
        if turn.event.kind not in _MOVES:
            continue
        following = turns[index + 1 : index + 2]
        is_withdrawn = any(later.event.kind == Kind.WITHDRAWAL for later in following)
        moves.append(RecordedMove(len(moves) + 1, turn, is_withdrawn, scoreless, last_move))
        scoreless = scoreless + 1 if is_withdrawn or not turn.event.score else 0
        last_move = None if is_withdrawn else _as_the_opponent_saw(turn)
    return moves


def exchange_size(tiles: str, language: Language) -> int:
    """How many tiles an exchange gives back, whether it names them or only their number."""
    if _NUMBER_OF_TILES.fullmatch(tiles):
        return int(tiles)
    return len(read_rack(tiles, language, join_digraphs=False))


def _as_the_opponent_saw(turn: Turn) -> str | None:
    """A play with dots for the older tiles, or the size of an exchange."""
    language, play = turn.board.language, turn.play
    try:
        if play:
            laid = turn.board.placement(play).tiles
            squares = (play.start.step(play.across, step) for step in range(len(play.tiles)))
            return replace(play, tiles=tuple(map(laid.get, squares))).to_text(language)
        if turn.event.kind == Kind.PASS:
            return None
        count = exchange_size(turn.event.move.removeprefix("-"), language)
    except (IllegalPlayError, NotationError):
        return None  # The move's own turn reports that.
    return f"-{count}" if 0 < count <= turn.board.game.rack_size else None
