"""A language's bag of tiles, and dealing from it."""

import random
from collections import Counter

from lexiconia.errors import NoBagError
from lexiconia.scoring.game import Game
from lexiconia.scoring.language import Language
from lexiconia.scoring.notation import BLANK
from lexiconia.scoring.rack import Rack


def deal(game: Game, language: Language, seed: int | str) -> Rack:
    """Draw a rack from a full bag. A seed gives the same rack on every machine and release."""
    if isinstance(game, str):
        raise TypeError(f"deal takes a Game, as in deal(lexiconia.load_game({game!r}), ...)")
    # Of Python's generator, only random() is promised not to change.
    draw = random.Random(seed).random
    tiles = sorted(full_bag(language).elements())
    shuffled = sorted(tiles, key=lambda _: draw())
    if len(shuffled) < game.rack_size:
        raise NoBagError(f"the bag of {language.tag} cannot fill a rack of {game.rack_size} tiles")
    return Rack(shuffled[: game.rack_size], language, game)


def full_bag(language: Language) -> Counter[str]:
    """How many of each tile a game starts with, blanks included. Raises NoBagError."""
    if (counts := language.counts) is None:
        raise NoBagError(
            f"the table of {language.tag} has scores but no counts, so there is no bag to draw "
            "from; add 'counts' to it"
        )
    return Counter(counts | {BLANK: language.blanks})
