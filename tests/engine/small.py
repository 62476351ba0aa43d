"""A small language, board and word list, on which brute force is quick."""

import random
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import product, starmap

import numpy as np
from hypothesis import strategies as st

from lexiconia import Board, Game, IllegalPlayError, Language, Position, WordList
from lexiconia.engine.compiled_game import CompiledGame
from lexiconia.engine.kernels.layout import LANE_COLUMNS, LANE_ROWS, LATE_ROWS, LATE_TERMS
from lexiconia.engine.learning.training import train
from lexiconia.engine.workers import Workers
from lexiconia.files.documents import LanguageDocument
from lexiconia.scoring.board.position import unseen
from lexiconia.scoring.game import Premium
from lexiconia.scoring.notation import Play, Square, Tile
from lexiconia.spelling.spelling import SpellingRules

LETTERS = {"a": 1, "c": 3, "ch": 5, "e": 1, "h": 0, "z": 10}
COUNTS = {"a": 6, "c": 2, "ch": 2, "e": 6, "h": 2, "z": 2}
LANGUAGE = Language(
    LanguageDocument(
        format=1,
        tag="xx",
        name="Small",
        aliases=[],
        script="Latn",
        letters=LETTERS,
        counts=COUNTS,
        blanks=2,
        alphabet=[*LETTERS],
        vowels=["a", "e"],
        spelling=asdict(SpellingRules()),
        examples=[],
        sources=[],
        independent_sources=None,
        caveat=None,
        derived=None,
    )
)
_random = random.Random(1)
_premiums = [Premium()] * 6 + [Premium(2), Premium(3), Premium(word=2), Premium(word=3)]
GAME = Game(
    id="small",
    name="Small",
    rack_size=3,
    bonus=20,
    bonus_tiles=3,
    premiums=tuple(tuple(_random.choices(_premiums, k=7)) for _ in range(5)),
    start=Square(2, 3),
    word_premiums="multiply",
    exchange_minimum=3,
    going_out="double",
    scoreless_turns=6,
)
WORDS = WordList(
    (
        "".join(word)
        for size, share in ((2, 0.5), (3, 0.3), (4, 0.1), (5, 0.03), (6, 0.005))
        for word in product(LETTERS, repeat=size)
        if _random.random() < share
    ),
    LANGUAGE,
)
TILES_OF_WORDS = {  # By their length.
    length: [tiles for tiles in map(LANGUAGE.tiles, WORDS) if len(tiles) == length]
    for length in range(2, 7)
}

# For the classic game in English: two boards in CGP, and a short word list.
EMPTY = "/".join(["15"] * 15)
CAT = "/".join(["15"] * 7 + ["6CAT6"] + ["15"] * 7)
FEW_WORDS = ["at", "cat", "cats", "scat", "as", "ta", "za", "zas", "tea", "eat", "sea", "ate"]

randoms = st.randoms(use_true_random=True)


def brute_force(board, rack):
    """Every word on every stretch, judged by the scoring module: {new tiles: (play, score)}."""
    found = {}
    starts = starmap(Square, product(range(board.game.height), range(board.game.width)))
    for start, across, length in product(starts, (True, False), TILES_OF_WORDS):
        squares = [start.step(across, n) for n in range(length)]
        old = [board.tiles.get(square) for square in squares]
        is_on_board = squares[-1].row < board.game.height and squares[-1].column < board.game.width
        if not is_on_board or old.count(None) > len(rack):
            continue
        for word in TILES_OF_WORDS[length]:
            for tiles in _ways_to_lay(word, old, rack):
                play = Play(start, across, tiles)
                with suppress(IllegalPlayError):
                    score = board.score(play, rack).total
                    found[frozenset(board.placement(play).tiles.items())] = play, score
    return found


def _ways_to_lay(word, old, rack):
    """Each choice of tiles and blanks for a word, with None where an old tile is part of it."""
    ways = [((), rack)]
    for letter, tile in zip(word, old, strict=True):
        if tile:
            ways = [((*laid, None), left) for laid, left in ways if tile.letter == letter]
        else:
            ways = [
                ((*laid, Tile(letter, blank=held == "?")), _without(held, left))
                for laid, left in ways
                for held in (letter, "?")
                if held in left
            ]
    return [laid for laid, _ in ways]


def _without(tile, rack):
    place = rack.index(tile)
    return rack[:place] + rack[place + 1 :]


def random_position(engine, random, bag=None):
    """After some random plays; with `bag`, after as many as leave that many tiles in the bag."""
    game = engine.compiled.game
    while True:
        board, turns = Board(game, LANGUAGE, WORDS), random.randrange(8)
        for turn in range(30):
            pool = sorted(unseen(Position(board, ((), ()))).elements())
            random.shuffle(pool)
            size = game.rack_size
            position = Position(board, (tuple(pool[:size]), ()), (random.randrange(30), 15))
            left = len(pool) - 2 * size
            if (turn == turns and bag is None) or left == bag or (bag == 0 and -size < left < 0):
                return position
            moves = engine.moves(position, 12) if left > 0 else []
            plays = [move.play for move in moves if not move.play.startswith("-")]
            if plays:
                board.play(Play.parse(random.choice(plays), LANGUAGE, join_digraphs=False))


def with_random_terms(strategy, random):
    """A strategy with turnover, and with tables of lanes and late turns that have both signs."""
    weights = np.random.default_rng(random.randrange(2**32))
    lanes = weights.normal(0.5, 2, (LANE_ROWS, LANE_COLUMNS))
    late = weights.normal(0, 2, (LATE_ROWS, LATE_TERMS))
    return replace(strategy, turnover=1, lanes=lanes, late=late)


def trained(**where):
    """A short training on the small game, with these options for its workers."""
    with Workers(**where) as workers:
        return train(CompiledGame(GAME, WORDS), workers, games=300, seed=1, on_resume=print)
