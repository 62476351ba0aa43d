"""Moves as players and other engines write them, to and from the kernels' records.

The scoring package checks each move on its way in.
"""

import re
from collections import Counter
from collections.abc import Container
from itertools import groupby

from lexiconia.engine.compiled_game import CompiledGame, tiles_in
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.layout import EMPTY, EXCHANGE, MAX_SIDE, PASS
from lexiconia.engine.kernels.records import new
from lexiconia.errors import IllegalPlayError, NotationError, quote
from lexiconia.scoring.board.board import Board, rack_tile
from lexiconia.scoring.board.play_score import line_through
from lexiconia.scoring.board.position import Position, unseen
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import THROUGH, Play, Square, read_tiles, write_tile
from lexiconia.scoring.rack import read_rack
from lexiconia.scoring.words.word_list import WordList

# A play, or the tiles of an exchange. An exchange of no tiles is a pass.
PlayOrExchange = Play | tuple[str, ...]

PASS_FORMS = re.compile(r"-|-0|\(?pass\)?", re.IGNORECASE)
EXCHANGE_FORMS = re.compile(r"(?:-|ex\.|(?:ex|exch|exchange) )(?P<tiles>.+)", re.IGNORECASE)
_PLAY = re.compile(
    r"(?P<square>[0-9]{1,2}[A-Za-z]|[A-Za-z][0-9]{1,2})[. ] *(?P<word>\S+)(?: \+?[0-9]+)?"
)
_OLDER_TILES = re.compile(r"\(([^()]*)\)")


def record_of_move(
    compiled: CompiledGame, move: PlayOrExchange, board: Board, rack: layout.Rack
) -> layout.Move:
    """Turn a move from this rack into a record. Its words are not judged."""
    if isinstance(move, Play):
        record, tiles = record_of_play(compiled, move, board)
    else:
        record, tiles = new(layout.Move), [compiled.numbers[tile] for tile in move]
        record.line = EXCHANGE if move else PASS
    missing = Counter(tiles)
    for place, tile in enumerate(tiles_in(rack)):
        if missing[tile] > 0:
            missing[tile] -= 1
            record.used |= 1 << place
    if missing.total():
        raise IllegalPlayError("not-on-rack", "the move uses tiles that are not on the rack")
    return record


def record_of_play(
    compiled: CompiledGame, play: Play, board: Board
) -> tuple[layout.Move, list[int]]:
    """Turn a play into a record that is tied to no rack, and list the tiles that it takes."""
    laid, across = board.placement(play)
    record = new(layout.Move)
    record.score = board.score(play).total
    tiles = {**board.tiles, **laid}
    if len(laid) == 1:  # The generators list a single tile as across, if it makes a word that way.
        across = len(line_through(min(laid), across=True, tiles=tiles)) > 1
    word = line_through(min(laid), across, tiles)
    first, last = word[0], word[-1]

    def place_in_line(square: Square) -> int:
        return 1 + (square.column if across else square.row)

    record.line = first.row if across else MAX_SIDE + first.column
    record.start = place_in_line(first)
    record.end = place_in_line(last) + 1
    for square, tile in laid.items():
        record.laid.at[place_in_line(square)] = compiled.number_on_board(tile)
    return record, [compiled.numbers[rack_tile(tile)] for tile in laid.values()]


def square_of(move: layout.Move, place: int) -> Square:
    """Find the square of the board that is at this place in a play's line."""
    line, index = int(move.line), int(place) - 1
    if line < MAX_SIDE:
        return Square(row=line, column=index)
    return Square(row=index, column=line - MAX_SIDE)


def move_text(
    compiled: CompiledGame, move: layout.Move, rack: layout.Rack, covered: Container[Square]
) -> str:
    """Write a move as in GCG: `8D WOr.S`, `-ABC` for an exchange, and `-` for a pass.

    `covered` holds the squares that had a tile before the move.
    """
    if move.line in (EXCHANGE, PASS):
        return "-" + compiled.rack_text(rack, move.used)
    start, across = square_of(move, move.start), bool(move.line < MAX_SIDE)
    tiles = tuple(
        None
        if start.step(across, distance) in covered
        else compiled.tile_on_board(int(move.laid.at[place]))
        for distance, place in enumerate(range(move.start, move.end))
    )
    return Play(start, across, tiles).to_text(compiled.language)


def whole_word(compiled: CompiledGame, move: layout.Move, board: layout.Board) -> str:
    """Write a play's word with the older tiles in parentheses: `WOr(D)S`. Other moves have none."""
    if move.line in (EXCHANGE, PASS):
        return ""
    older, word = board.lines[move.line].tiles, ""
    for is_new, places in groupby(range(move.start, move.end), lambda at: older[at] == EMPTY):
        numbers = move.laid.at if is_new else older
        tiles = (compiled.tile_on_board(int(numbers[place])) for place in places)
        text = "".join(write_tile(tile, compiled.language) for tile in tiles)
        word += text if is_new else f"({text})"
    return word


def read_legal_move(text: str, position: Position, words: WordList) -> PlayOrExchange:
    """Read a move, and raise NotationError or IllegalPlayError unless it may be made here."""
    try:
        move = _read_move(text.strip(), words.language)
        _check(move, position, words)
    except IllegalPlayError as error:
        raise IllegalPlayError(error.reason, f"{quote(text)} is illegal: {error}") from error
    except NotationError as error:
        raise NotationError(f"{quote(text)} is not a move here: {error}") from error
    return move


def read_play(text: str, language: Language) -> Play:
    """Read a play as GCG or CGP writes it: `8G.S(CAT)TER 10` is `8G S...TER`."""

    def dots(older: re.Match[str]) -> str:
        return THROUGH * len(read_tiles(older[1], language, join_digraphs=False))

    if play := _PLAY.fullmatch(text):
        text = f"{play['square']} {_OLDER_TILES.sub(dots, play['word'])}"
    return Play.parse(text, language, join_digraphs=False)


def _read_move(text: str, language: Language) -> PlayOrExchange:
    if PASS_FORMS.fullmatch(text):
        return ()
    if not (exchange := EXCHANGE_FORMS.fullmatch(text)):
        return read_play(text, language)
    if exchange["tiles"].isdecimal():
        raise NotationError("an exchange must name its tiles, as in 'exchange QV'")
    return read_rack(exchange["tiles"], language, join_digraphs=False)


def _check(move: PlayOrExchange, position: Position, words: WordList) -> None:
    game, (rack, _) = position.board.game, position.racks
    if isinstance(move, Play):
        Board(game, words.language, words, tiles=position.board.tiles).score(move, rack)
    elif Counter(move) - Counter(rack):
        raise IllegalPlayError("not-on-rack", "it has tiles that are not on the rack")
    elif move and unseen(position).total() - game.rack_size < game.exchange_minimum:
        raise NotationError(f"an exchange needs {game.exchange_minimum} tiles in the bag")
