"""The input format of the ACSL 2013-14 Intermediate contest problem. Its rules are data."""

import re
from collections.abc import Iterable, Iterator

from lexiconia.errors import IllegalPlayError, NotationError, NoTileError, quote
from lexiconia.scoring.board.play_score import itemise
from lexiconia.scoring.game import Game
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import Square, Tile

_POSITION = re.compile(r"([0-9]{1,6})\s*[,;\s]\s*([HV])", re.IGNORECASE)
_LINE_NUMBER = re.compile(r"^[0-9]+\.\s+")  # As the contest's sheets print their samples.


def scores(lines: Iterable[str], game: Game, language: Language) -> Iterator[int]:
    """The score of the first line's word at each later line's position, on an empty board."""
    word: tuple[str, ...] = ()
    for number, line in enumerate(lines, 1):
        if not (line := _LINE_NUMBER.sub("", line.strip())):
            continue
        try:
            if word:
                yield _score(word, line, game, language)
            else:
                word = language.tiles(re.sub(r"[\s,;]", "", line))
        except (NoTileError, NotationError, IllegalPlayError) as error:
            raise NotationError(f"line {number}: {error}") from error
    if not word:
        raise NotationError("no word was given; write 'J, A, V, A', then positions such as '1, V'")


def _score(word: tuple[str, ...], position: str, game: Game, language: Language) -> int:
    if not (found := _POSITION.fullmatch(position)):
        raise NotationError(
            f"{quote(position)} is not a position; write a square and H or V: 12, H"
        )
    if not 1 <= (number := int(found[1])) <= game.height * game.width:
        raise NotationError(
            f"there is no square {number}; they are 1 to {game.height * game.width}"
        )
    start, across = Square(*divmod(number - 1, game.width)), found[2] in "Hh"
    tiles = {start.step(across, distance): Tile(letter) for distance, letter in enumerate(word)}
    if max(tiles).row >= game.height or max(tiles).column >= game.width:
        raise IllegalPlayError("off-board", f"from square {number} the word runs off the board")
    return itemise(tiles, {}, across, game, language).total
