"""A language's bag of tiles, and dealing from it."""

import random
from collections import Counter

from lexiconia.errors import ArgumentError, NoBagError
from lexiconia.scoring.game import Game, expect_game
from lexiconia.scoring.language import Language, expect_language
from lexiconia.scoring.notation import BLANK
from lexiconia.scoring.rack import Rack


def deal(game: Game, language: Language, seed: int | str) -> Rack:
    """Draw a rack from a full bag. A seed gives the same rack on every machine and release."""
    expect_game(game)
    expect_language(language)
    try:
        generator = random.Random(seed)
    except TypeError:
        raise ArgumentError(f"the seed is {seed!r}; give a plain int or a str") from None
    tiles = sorted(full_bag(language).elements())
    # Of Python's generator, only random() is promised not to change.
    shuffled = sorted(tiles, key=lambda _: generator.random())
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
