"""Moves as people write them, turned into the kernels' records. The scoring module vets each."""

import re
from collections import Counter

from lexiconia.engine.compiled_game import Table
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.layout import AS_BLANK, EXCHANGE, MAX_SIDE, PASS
from lexiconia.engine.kernels.records import new
from lexiconia.engine.search.inference import Clue
from lexiconia.errors import IllegalPlayError, NotationError, quote
from lexiconia.scoring.board.board import Board, rack_tile
from lexiconia.scoring.board.play_score import line_through
from lexiconia.scoring.board.position import Position
from lexiconia.scoring.notation import Play
from lexiconia.scoring.rack import read_rack


def move_of(
    table: Table, move: Play | tuple[str, ...], board: Board, rack: layout.Rack
) -> layout.Move:
    """A play, or the tiles of an exchange; none is a pass. Words are not judged."""
    if isinstance(move, Play):
        record, tiles = _placement(table, move, board)
    else:
        record, tiles = new(layout.Move), [table.numbers[tile] for tile in move]
        record.line = EXCHANGE if move else PASS
    wanted = Counter(tiles)
    for place in range(rack.count):
        if wanted[int(rack.tiles[place])] > 0:
            wanted[int(rack.tiles[place])] -= 1
            record.used |= 1 << place
    if +wanted:
        raise IllegalPlayError("not-on-rack", "the move uses tiles that are not on the rack")
    return record


def clue_of(table: Table, position: Position, last: str | None) -> Clue | None:
    """From the opponent's last move: `8D WO.D`, with dots for older tiles; or `-3` or `-ABC`."""
    if last is None or last.strip() in ("", "-", "-0"):
        return None
    if (last := last.strip()).startswith("-"):
        digits = re.fullmatch(r"-([0-9]{1,3})", last)
        count = (
            int(digits[1])
            if digits
            else len(read_rack(last[1:], table.language, join_digraphs=False))
        )
        if not 0 < count <= table.game.rack_size:
            raise NotationError(f"the last move {quote(last)} is not an exchange of a rack's tiles")
        return Clue(table.state(position).board, new(layout.Move), [], count)
    older = dict(position.board.tiles)
    play = Play.parse(last, table.language, join_digraphs=False)
    try:
        for distance, tile in enumerate(play.tiles):
            if tile and older.pop(play.start.step(play.across, distance), None) != tile:
                raise NotationError("it is not on the board")
        before = Board(table.game, table.language, tiles=older)
        board = table.state(Position(before, position.racks)).board
        record, played = _placement(table, play, before)
    except (NotationError, IllegalPlayError) as error:
        raise NotationError(
            f"{quote(last)} cannot have been the last move ({error}); write it as in '8D [CH]A.s', "
            "with a digraph in brackets, older tiles as dots and only a blank in lower case"
        ) from error
    return Clue(board, record, played)


def _placement(table: Table, play: Play, board: Board) -> tuple[layout.Move, list[int]]:
    record, (laid, across) = new(layout.Move), board.placement(play)
    record.score = board.score(play).total
    tiles = {**board.tiles, **laid}
    if len(laid) == 1:  # As the generators list it.
        across = len(line_through(min(laid), True, tiles)) > 1
    word = line_through(min(laid), across, tiles)
    record.line = word[0].row if across else MAX_SIDE + word[0].column
    record.start, record.end = word[0][across] + 1, word[-1][across] + 2
    for square, tile in laid.items():
        record.laid.at[square[across] + 1] = table.numbers[tile.letter] + AS_BLANK * tile.blank
    return record, [table.numbers[rack_tile(tile)] for tile in laid.values()]
