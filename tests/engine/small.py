"""A small language, board and word list, on which brute force is quick."""

import random
from dataclasses import replace
from itertools import product

import lexiconia
from lexiconia import Board, IllegalPlayError, Position, WordList
from lexiconia.scoring.board.position import unseen
from lexiconia.scoring.game import Premium
from lexiconia.scoring.notation import Play, Square, Tile

LETTERS = {"a": 1, "c": 3, "ch": 5, "e": 1, "h": 0, "z": 10}
COUNTS = {"a": 6, "c": 2, "ch": 2, "e": 6, "h": 2, "z": 2}
LANGUAGE = lexiconia.Language(
    lexiconia.load("es").document
    | {
        "tag": "xx",
        "letters": LETTERS,
        "counts": COUNTS,
        "alphabet": [*LETTERS],
        "vowels": ["a", "e"],
    }
)
_random = random.Random(1)
_premiums = [Premium()] * 6 + [Premium(2), Premium(3), Premium(word=2), Premium(word=3)]
GAME = replace(
    lexiconia.load_game("classic"),
    rack_size=3,
    bonus=20,
    bonus_tiles=3,
    exchange_minimum=3,
    start=Square(2, 3),
    premiums=tuple(tuple(_random.choices(_premiums, k=7)) for _ in range(5)),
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


def brute_force(board, rack):
    """Every word on every stretch, judged by the scoring module: {new tiles: (play, score)}."""
    found, words = {}, [LANGUAGE.tiles(word) for word in WORDS]
    for row, column, across in product(
        range(board.game.height), range(board.game.width), (True, False)
    ):
        start = Square(row, column)
        for word in words:
            squares = [start.step(across, n) for n in range(len(word))]
            old = [board.tiles.get(square) for square in squares]
            new = [letter for letter, tile in zip(word, old, strict=True) if not tile]
            if sum(letter not in rack for letter in new) > rack.count("?") or len(new) > len(rack):
                continue
            if any(tile and tile.letter != letter for letter, tile in zip(word, old, strict=True)):
                continue
            forms = (
                [None]
                if tile
                else [Tile(letter)] * (letter in rack) + [Tile(letter, True)] * ("?" in rack)
                for letter, tile in zip(word, old, strict=True)
            )
            for tiles in product(*forms):
                play = Play(start, across, tiles)
                try:
                    score = board.score(play, rack).total
                except IllegalPlayError:
                    continue
                found[frozenset(board.placement(play).tiles.items())] = play, score
    return found


def random_position(engine, random, bag=None):
    """After some random plays; with `bag`, after as many as leave that many tiles in the bag."""
    game = engine._table.game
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
            plays = (
                [move.play for move in engine.moves(position, 12) if move.play[0] != "-"]
                if left > 0
                else []
            )
            if plays:
                board.play(Play.parse(random.choice(plays), LANGUAGE, join_digraphs=False))
