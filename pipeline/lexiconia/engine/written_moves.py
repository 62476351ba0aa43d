"""Moves in the forms that players and other engines write them."""

import re
from collections import Counter

from lexiconia.engine.move_notation import PlayOrExchange
from lexiconia.errors import IllegalPlayError, NotationError, quote
from lexiconia.scoring.board.board import Board
from lexiconia.scoring.board.position import Position, unseen
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import THROUGH, Play, read_tiles
from lexiconia.scoring.rack import read_rack
from lexiconia.scoring.words.word_list import WordList

_PASS = re.compile(r"-|-0|\(?pass\)?", re.IGNORECASE)
EXCHANGE_FORMS = re.compile(r"(?:-|ex\.|(?:ex|exch|exchange) )(?P<tiles>.+)", re.IGNORECASE)
_PLAY = re.compile(
    r"(?P<square>[0-9]{1,2}[A-Za-z]|[A-Za-z][0-9]{1,2})[. ] *(?P<word>\S+)(?: \+?[0-9]+)?"
)
_OLDER_TILES = re.compile(r"\(([^()]*)\)")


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
    if _PASS.fullmatch(text):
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
