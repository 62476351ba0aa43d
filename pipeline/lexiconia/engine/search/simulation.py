"""Simulation: candidates are played out on the same draws, and the weak ones drop out."""

import math
from functools import partial
from typing import Any

import numpy as np

from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.games.rollouts import Roller, Rollout, roll_out
from lexiconia.engine.kernels.layout import POINT
from lexiconia.engine.kernels.movegen.equity import Leaves, appraise
from lexiconia.engine.kernels.records import many
from lexiconia.engine.search.context import Judged, Search
from lexiconia.engine.search.inference import Clue, likely_leaves
from lexiconia.engine.selfplay.matches import Estimate, as_seed

_FIRST_ROUND, _LARGEST_ROUND = 24, 200
_USUAL_RACK = 8  # Larger racks roll out slowly, so their rounds stay small to keep to the time.
# Static equity is good evidence too: it counts as this many rollouts, to steady a short search.
_ROLLOUTS_OF_EQUITY = 100
_SPREAD_WEIGHT = 1e-5  # So that spread decides only between equal chances.
_SURE_OF_A_DROP = 200  # Rollouts that all get, unless the budget is small.
_DROP_AT = 1.3  # Times the 95 % margin behind the leader.


def rollouts(
    search: Search,
    game: layout.GameState,
    move: layout.Move,
    leaves: Any,
    plies: int,
    numbers: range,
) -> Any:
    table, results, kept = search.table, many(Rollout, len(numbers)), search.scratch(Leaves)
    appraise(kept, table.rules, search.values, game)
    lexicon, leave = table.lexicon, int(kept.value[move.used])
    roll_out(
        search.scratch(Roller), table.rules, search.values, lexicon.graph, lexicon.words,
        game, move, leave, leaves, plies, as_seed(search.seed), numbers.start, results,
    )  # fmt: skip
    return np.column_stack([results["win"], results["spread"]])


def simulate(
    search: Search,
    game: layout.GameState,
    moves: list[layout.Move],
    clue: Clue | None,
    plies: int,
    keep_last: bool,
) -> list[Judged]:
    """With `keep_last`, the last move never drops out."""
    leaves = likely_leaves(search, game, clue)
    rollouts(search, game, moves[0], leaves, plies, range(0))
    search.start_clock()
    samples = [np.zeros((0, 2)) for _ in moves]
    equities = np.array([move.equity for move in moves]) / POINT
    slope = _chance_of_a_point(search, game, equities[0])
    live, done, leader = list(range(len(moves))), 0, 0

    def behind(index: int) -> tuple[Any, float]:
        """Chance and spread less the leader's, on the draws that both had; and the margin."""
        gaps = samples[index] - samples[leader][: len(samples[index])]
        prior = (equities[index] - equities[leader]) * np.array([slope, 1])
        evidence = len(gaps) + _ROLLOUTS_OF_EQUITY
        margin = Estimate.of(gaps @ [1, _SPREAD_WEIGHT]).margin * (len(gaps) / evidence) ** 0.5
        return (gaps.sum(axis=0) + _ROLLOUTS_OF_EQUITY * prior) / evidence, margin

    def merit(index: int) -> float:
        return float(behind(index)[0] @ [1, _SPREAD_WEIGHT])

    largest = _LARGEST_ROUND if search.table.game.rack_size <= _USUAL_RACK else _FIRST_ROUND
    while not done or (len(live) > 1 and done != search.iterations and not search.is_over):
        end = done + min(max(done // 2, _FIRST_ROUND), largest)
        numbers, done = range(done, end := min(end, search.iterations or end)), end
        work = partial(rollouts, search, game, leaves=leaves, plies=plies, numbers=numbers)
        found = search.each(work, (moves[index] for index in live))
        for index, results in zip(live, found, strict=True):
            samples[index] = np.vstack([samples[index], results])
        leader = max(live, key=merit)
        if done < min(_SURE_OF_A_DROP, (search.iterations or math.inf) / 7):
            continue
        kept = {leader, len(moves) - 1} if keep_last else {leader}
        live = [i for i in live if i in kept or not merit(i) + _DROP_AT * behind(i)[1] <= 0]

    judged = []
    for index in sorted(range(len(moves)), key=lambda index: (index != leader, -merit(index))):
        win, spread = samples[leader].mean(axis=0) + behind(index)[0]
        chance = Estimate(float(np.clip(win, 0, 1)), Estimate.of(samples[index][:, 0]).margin)
        judged.append(Judged(moves[index], chance, float(spread), len(samples[index])))
    return judged


def _chance_of_a_point(search: Search, game: layout.GameState, equity: float) -> float:
    """How much a point more adds to the chance of winning, after a move of this equity."""
    lead = game.scores[game.turn] - game.scores[1 - game.turn] + equity
    unseen = np.array(game.bag_size + search.table.game.rack_size)
    worse, better = 1 - search.strategy.chance(-lead - np.array([-20, 20]), unseen)
    return float(better - worse) / 40
