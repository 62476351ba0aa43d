"""How well the players play, on seeds that training does not use."""

from argparse import Namespace

import numpy as np

import lexiconia
from benchmarks.measure import show, word_list
from lexiconia.engine import Engine, Estimate
from lexiconia.engine.compiled_game import tiles_in
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.games.turns import deal, make_move
from lexiconia.engine.kernels.movegen.best import Finder, find_best
from lexiconia.engine.kernels.records import new
from lexiconia.engine.search.context import Search, as_seen
from lexiconia.engine.search.inference import Clue, draw_samples, weigh

_SEED = 2026


def run(options: Namespace) -> None:
    words = word_list(options.words, lexiconia.load("en"))
    engine = Engine(lexiconia.load_game("classic"), words)
    wins = engine.selfplay(10_000, ("static", "greedy"), seed=_SEED).win_rate
    show("static against greedy, 10,000 paired games", wins.written(percent=True), "at least 64 %")
    gains = np.log2(_inference_gains(engine, games=50))
    bits = Estimate.of(gains)
    figure = f"{2**bits.value:.2f} × ({bits.written(2)} bits), more in {(gains > 0).mean():.0%}"
    show("true leave, inferred against uniform", figure, "above 1 ×")
    match = engine.selfplay(options.search_games, ("search", "static"), seed=_SEED)
    figure = f"{match.win_rate.written(percent=True)}, {match.games_per_second:.1f} games/s"
    show(f"search against static, {match.games:,} paired games", figure, "at least 54 %")


def _inference_gains(engine: Engine, games: int) -> list[float]:
    """For each play that keeps tiles, the true leave's probability over that of a uniform draw."""
    table, game, finder, gains = engine._table, new(layout.GameState), new(Finder), []
    with Search(table, engine._strategy, 1, None, 1, 1) as search:
        for number in range(games):
            deal(game, table.rules, table.empty, _SEED, number)
            while not game.over:
                find_best(
                    finder,
                    table.rules,
                    search.values,
                    game,
                    table.lexicon.graph,
                    table.lexicon.words,
                )
                rack, clue = game.racks[game.turn], Clue.of(game, finder.best)
                kept = tiles_in(rack, ~finder.best.used)
                make_move(game, table.rules, table.lexicon.graph, finder.best)
                if clue and clue.played and kept and game.bag_size:
                    seen = as_seen(table, game)
                    samples = np.vstack([kept, draw_samples(search, seen, clue, 500)])
                    weights = weigh(search, seen, clue, samples)[1]
                    gains.append(weights[0] / weights[1:].mean())
    return gains
