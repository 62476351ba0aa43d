"""`lexiconia selfplay`: a match between two bots."""

from pathlib import Path
from typing import Annotated

import typer

from lexiconia.cli.commands.engine.options import (
    Iterations,
    Scheduler,
    Seed,
    Threads,
    open_engine,
)
from lexiconia.cli.commands.options import Artifacts, GameName, Json, Tag, Words, open_language
from lexiconia.cli.output.terminal import counted, print_json


def selfplay(
    language: Tag,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    players: Annotated[
        str,
        typer.Option(
            metavar="A,B", help="greedy, static or search. Different players get the same deals."
        ),
    ] = "static,static",
    gcg: Annotated[Path | None, typer.Option(metavar="DIR", help="Record the games there.")] = None,
    iterations: Iterations = None,
    seed: Seed = 0,
    threads: Threads = None,
    scheduler: Scheduler = None,
    game: GameName = "classic",
    word_file: Words = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Let two bots play. Margins are 95 % confidence intervals.

    Example: lexiconia selfplay -l en --games 2000 --players static,greedy
    """
    from lexiconia.engine.selfplay.matches import PLAYERS

    names = [name.strip().lower() for name in players.split(",")]
    if len(names) > 2 or not set(names) <= set(PLAYERS):
        raise typer.BadParameter(f"name two of {', '.join(PLAYERS)}", param_hint="--players")
    table = open_language(language, artifacts)
    with open_engine(table, game, word_file, artifacts, notes=set(names) != {"greedy"}) as engine:
        pair = (names[0], names[-1])
        match = engine.selfplay(
            games,
            pair,
            iterations=iterations,
            seed=seed,
            threads=threads,
            scheduler=scheduler,
            gcg=gcg,
        )
    if as_json:
        fields = {"games": match.games, "games_per_second": round(match.games_per_second, 2)}
        estimates = (
            getattr(match, name).fields(name) for name in ("mean_score", "win_rate", "spread")
        )
        print_json(fields | {key: value for group in estimates for key, value in group.items()})
        return
    speed, wins = match.games_per_second, match.win_rate.written(percent=True)
    print(f"{counted(match.games, 'game')}, {' against '.join(pair)}, at {speed:,.1f} a second")
    first = f"The first {pair[0]}" if pair[0] == pair[1] else pair[0]
    print(f"{first} wins {wins}, by {match.spread.written()} points a game")
    print(f"A player scores {match.mean_score.written()} points")
