"""The opponent's last move, as far as the other player has seen it."""

import re
from dataclasses import dataclass

from lexiconia.engine.compiled_game import CompiledGame, tiles_in
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.layout import EXCHANGE
from lexiconia.engine.kernels.records import clone, new
from lexiconia.engine.move_notation import EXCHANGE_FORMS, PASS_FORMS, read_play, record_of_play
from lexiconia.errors import IllegalPlayError, NotationError, quote
from lexiconia.scoring.board.board import Board
from lexiconia.scoring.board.position import Position
from lexiconia.scoring.board.replay import exchange_size
from lexiconia.scoring.notation import Play

# After a pass or a play that was challenged off, the board tells nothing of the rack.
_TELLS_NOTHING = re.compile(rf"|{PASS_FORMS.pattern}|(?:phony|challenge)\b.*", re.IGNORECASE)


@dataclass(frozen=True)
class LastMove:
    """A play or an exchange of the opponent's, without the tiles that they kept or threw."""

    board: layout.Board  # As it was before.
    move: layout.Move
    played: list[int]
    exchanged: int = 0

    @classmethod
    def of(cls, state: layout.GameState, move: layout.Move) -> "LastMove | None":
        """Give what the other player sees of a move about to be made. A pass shows nothing."""
        tiles = tiles_in(state.racks[state.turn], move.used)
        if not tiles:
            return None
        if move.line == EXCHANGE:
            return cls(clone(state.board), new(layout.Move), played=[], exchanged=len(tiles))
        seen = clone(move)
        seen.used = seen.equity = 0  # Both would tell of the rack.
        return cls(clone(state.board), seen, played=tiles)


def read_last_move(
    compiled: CompiledGame, position: Position, state: layout.GameState
) -> LastMove | None:
    """Read a position's last move, such as `8G S...TER`, `8G.S(CAT)TER 10` or `ex.3`."""
    text = (position.last_move or "").strip()
    if _TELLS_NOTHING.fullmatch(text):
        return None
    if exchange := EXCHANGE_FORMS.fullmatch(text):
        return _read_exchange(compiled, state, text, exchange["tiles"])
    return _read_play(compiled, position, text)


def _read_exchange(
    compiled: CompiledGame, state: layout.GameState, text: str, tiles: str
) -> LastMove:
    count = exchange_size(tiles, compiled.language)
    if not 0 < count <= compiled.game.rack_size:
        raise NotationError(f"the last move {quote(text)} is not an exchange of a rack's tiles")
    return LastMove(state.board, new(layout.Move), played=[], exchanged=count)


def _read_play(compiled: CompiledGame, position: Position, text: str) -> LastMove:
    play = read_play(text, compiled.language)
    try:
        before = _board_before(compiled, position.board, play)
        state = compiled.state_of(Position(before, position.racks))
        record, played = record_of_play(compiled, play, before)
    except (NotationError, IllegalPlayError) as error:
        raise NotationError(
            f"{quote(text)} cannot have been the last move ({error}); write it as in '8D [CH]A.s', "
            "with older tiles as dots, a digraph in brackets and only a blank in lower case"
        ) from error
    return LastMove(state.board, record, played)


def _board_before(compiled: CompiledGame, board: Board, play: Play) -> Board:
    older = dict(board.tiles)
    for distance, tile in enumerate(play.tiles):
        square = play.start.step(play.across, distance)
        if tile and older.pop(square, None) != tile:
            raise NotationError("it is not on the board")
    return Board(compiled.game, compiled.language, tiles=older)
