"""The engine on one thread, beside MAGPIE if --magpie names its folder."""

import json
import os
import tempfile
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from unittest.mock import patch

import lexiconia
from benchmarks.magpie import Magpie
from benchmarks.measure import (
    LEXICONIA,
    REFERENCE,
    Cost,
    cost,
    show,
    side_by_side,
    timed,
    word_list,
)
from lexiconia.engine import Engine, moves
from lexiconia.engine.kernels import layout
from lexiconia.engine.kernels.games.turns import deal, make_move
from lexiconia.engine.kernels.movegen.best import Finder, find_best
from lexiconia.engine.kernels.records import many, new
from lexiconia.engine.search import analysis, simulation
from lexiconia.engine.search.context import Search

CLASSIC, ENGLISH = lexiconia.load_game("classic"), lexiconia.load("en")
POLISH = Path("/usr/share/dict/polish")
_GAMES, _CANDIDATES, _ROLLOUTS = 1500, 10, 300


def run(options: Namespace) -> None:
    words = word_list(options.words, ENGLISH)
    engine, peer = Engine(CLASSIC, words), options.magpie and Magpie(options.magpie)

    def compare(
        what: str,
        units: int,
        ours: Callable[[], object],
        theirs: Callable[[], float],
        target: str,
        rounds: int = 3,
    ) -> None:
        ours()
        runs = {"ours": timed(ours)} | ({"peer": lambda: Cost(theirs(), 0)} if peer else {})
        took = side_by_side(runs, rounds)
        figure = f"{units / took['ours'].seconds:,.0f}"
        if peer:
            ratio = took["peer"].seconds / took["ours"].seconds
            figure += f" against {units / took['peer'].seconds:,.1f}: {ratio:.2f} ×"
        show(what, figure, target)

    play = partial(engine.selfplay, _GAMES, threads=1)
    compare(
        "static self-play, games/s",
        _GAMES,
        play,
        lambda: peer.seconds_for_games(_GAMES),
        "at least 1.25 ×",
    )
    took = side_by_side({"one": timed(play), "two": timed(partial(play, threads=2))}, 3)
    show("two threads", f"{took['one'].seconds / took['two'].seconds:.2f} × one", "at least 1.7")
    _thirteen_tiles(Engine(replace(CLASSIC, rack_size=13), words))

    if not (REFERENCE.is_dir() and options.words.exists()):
        print(f"  the rest needs the positions in {REFERENCE}")
        return
    listed, endgames = (
        [json.loads(line)["cgp"] for line in (REFERENCE / name).read_bytes().splitlines()]
        for name in ("plays-en.jsonl", "endgames-en.jsonl")
    )
    states = [engine._table.state(engine._position(cgp)) for cgp in listed] * 5
    compare(
        "all plays, positions/s",
        len(states),
        lambda: [len(moves.placements(engine._table, s)) for s in states],
        lambda: peer.seconds_to_list(listed * 5),
        "at least 0.8 ×",
    )
    middles = (REFERENCE / "sim-positions.cgp").read_text().splitlines()
    compare(
        "simulation, rollouts/s",
        len(middles) * _CANDIDATES * _ROLLOUTS,
        partial(_simulate, engine, middles),
        lambda: peer.seconds_to_simulate(middles, _CANDIDATES, _ROLLOUTS),
        "at least 1 ×",
    )
    compare(
        "endgames proved, a second",
        len(endgames),
        lambda: [engine.analyze(cgp, threads=1) for cgp in endgames],
        lambda: peer.seconds_to_solve(endgames),
        "at least 1 ×",
        1,
    )

    start = partial(cost, [LEXICONIA, "moves", middles[0], "-l", "en", "--words", options.words])
    found = side_by_side({"start": start}, 5)["start"]
    show(
        "warm start to first result",
        f"{found.seconds:.2f} s, {found.megabytes:.0f} MB",
        "2 s, 400 MB",
    )
    _compile(options.words, "en", "2 s, 10 MB")
    if POLISH.exists():
        _compile(POLISH, "pl", "90 s")


def _thirteen_tiles(engine: Engine) -> None:
    show(
        "13 tiles, games/s",
        f"{engine.selfplay(300, threads=1).games_per_second:.0f}",
        "at least 60",
    )
    table, game, finder, worst = engine._table, new(layout.GameState), new(Finder), 0.0
    search = partial(
        find_best,
        finder,
        table.rules,
        engine._strategy.record(),
        game,
        table.lexicon.graph,
        table.lexicon.words,
    )
    for number in range(300):
        deal(game, table.rules, table.empty, 1, number)
        while not game.over:
            worst = max(worst, min(timed(search)().seconds for _ in range(2)))
            make_move(game, table.rules, table.lexicon.graph, finder.best)
    show("13 tiles, worst best-move search", f"{1000 * worst:.1f} ms", "at most 20 ms")


def _simulate(engine: Engine, positions: list[str]) -> None:
    for cgp in positions:
        game = engine._table.state(engine._position(cgp))
        with Search(engine._table, engine._strategy, _ROLLOUTS, None, 1, 1) as search:
            for move in analysis.candidates_of(search, game, _CANDIDATES):
                simulation.rollouts(search, game, move, many(layout.Rack, 1), 2, range(_ROLLOUTS))


def _compile(path: Path, tag: str, target: str) -> None:
    words = lexiconia.WordList.read(path, lexiconia.load(tag))
    with tempfile.TemporaryDirectory() as scratch, patch.dict(os.environ, LEXICONIA_CACHE=scratch):
        Engine(CLASSIC, lexiconia.WordList(["at"], ENGLISH))  # Loads the kernels.
        seconds = timed(partial(Engine, CLASSIC, words))().seconds
        graph = max(file.stat().st_size for file in Path(scratch).rglob("*.gaddag"))
    show(f"compile {len(words):,} words", f"{seconds:.1f} s, graph of {graph / 1e6:.1f} MB", target)
