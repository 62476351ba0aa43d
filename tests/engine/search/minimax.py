"""An endgame solver that is too plain to be wrong, to check the real one by."""

from collections import Counter
from functools import cache

from lexiconia import Board, Position
from lexiconia.scoring.board.board import rack_tile
from lexiconia.scoring.notation import Play
from tests.engine.small import LANGUAGE, LETTERS


def points(rack):
    return sum(LETTERS.get(tile, 0) for tile in rack)


class Minimax:
    """No pruning, no ordering, and the scoring module's board."""

    def __init__(self, engine):
        self.engine, self.value = engine, cache(self.value)

    def value(self, cgp, mine, theirs, bag, passed=False):
        position = Position(Board.from_cgp(cgp, self.engine.compiled.game, LANGUAGE), (mine, ()))
        plays = [move.play for move in self.engine.moves(position) if move.play[0] != "-"]
        return max(self.after(play, cgp, mine, theirs, bag, passed) for play in [*plays, "-"])

    def after(self, play, cgp, mine, theirs, bag, passed=False):
        if play == "-" and passed:
            return points(theirs) - points(mine)
        if play == "-":
            return -self.value(cgp, theirs, mine, bag, passed=True)
        board = Board.from_cgp(cgp, self.engine.compiled.game, LANGUAGE)
        play = Play.parse(play, LANGUAGE, join_digraphs=False)
        used = Counter(rack_tile(tile) for tile in play.tiles if tile)
        score, drawn = board.play(play).total, used.total()
        kept = tuple(sorted([*(Counter(mine) - used).elements(), *bag[:drawn]]))
        if not kept:
            return score + 2 * points(theirs)
        return score - self.value(board.to_cgp(), theirs, kept, bag[drawn:])
