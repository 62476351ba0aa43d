"""Whole games between static players."""

from typing import Annotated

import numpy as np

from lexiconia.engine.kernels.compiling import copy, kernel
from lexiconia.engine.kernels.games.game import deal, make_move
from lexiconia.engine.kernels.layout import Board, Game, Move, Rack, Rules, Strategy
from lexiconia.engine.kernels.movegen.best import Finder, find_best
from lexiconia.engine.kernels.records import Ints, Many, Medium, Record


class Turn(Record):
    move: Move
    rack: Rack
    lead: Medium  # Before the move, as is the rest.
    unseen: Medium


class Outcome(Record):
    """By seat: the player who moved first, then the other."""

    scores: Annotated[Ints, np.int64, 2]
    racks: Annotated[Many[Rack], Rack, 2]
    turns: int


@kernel
def note_turn(turn: Turn, game: Game, move: Move) -> None:
    copy(turn.move, move)
    copy(turn.rack, game.racks[game.turn])
    turn.lead = game.scores[game.turn] - game.scores[1 - game.turn]
    turn.unseen = game.bag_size + game.racks[1 - game.turn].count


@kernel
def note_outcome(outcome: Outcome, game: Game, turns: int) -> None:
    outcome.turns = turns
    for seat in range(2):
        outcome.scores[seat] = game.scores[seat]
        copy(outcome.racks[seat], game.racks[seat])


@kernel
def play_games(
    finder: Finder, game: Game, rules: Rules, empty: Board, graph: Ints, words: Ints,
    players: Many[Strategy], seed: int, first: int, paired: bool,
    outcomes: Many[Outcome], turns: Many[Turn],
) -> int:  # fmt: skip
    """Play game number `first` and on, and return the number of turns.

    The players take turns to start. When they are paired, two games in a row have the same bag.
    """
    count = 0
    for index in range(len(outcomes)):
        number, before = first + index, count
        deal(game, rules, empty, seed, number // 2 if paired else number)
        while not game.over:
            find_best(finder, rules, players[(game.turn + number) % 2], game, graph, words)
            note_turn(turns[count], game, finder.best)
            make_move(game, rules, graph, finder.best)
            count += 1
        note_outcome(outcomes[index], game, count - before)
    return count
