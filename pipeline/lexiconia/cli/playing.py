"""The commands in which the engine plays: moves and selfplay."""

from pathlib import Path
from typing import Annotated

import typer

from lexiconia.cli.engines import (
    Cgp,
    Iterations,
    Scheduler,
    Seed,
    Threads,
    open_engine,
    positions,
)
from lexiconia.cli.options import Artifacts, GameName, Json, Tag, Words, open_language
from lexiconia.cli.output.terminal import counted, print_json, print_position, print_table


def moves(
    language: Tag,
    cgp: Cgp = None,
    top: Annotated[
        int | None,
        typer.Option(min=0, help="How many to show; 0 for all. Default: 15, or all with --json."),
    ] = None,
    summary: Annotated[
        bool,
        typer.Option("--summary", help="Only the number of plays, and their total and best score."),
    ] = False,
    game: GameName = "classic",
    word_file: Words = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Show a position and its moves, the best by equity first.

    Example: lexiconia moves "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEINRS?/ 0/10 0" -l en
    """
    table = open_language(language, artifacts)
    limit = (None if as_json else 15) if top is None else top or None
    with open_engine(table, game, word_file, artifacts, notes=not summary) as engine:
        from lexiconia.engine.moves import placements

        for position in positions(cgp, engine):
            if summary:
                scores = placements(engine._table, engine._table.state(position)).score
                _print_summary(len(scores), int(scores.sum()), int(scores.max(initial=0)), as_json)
            elif as_json:
                for move in engine.moves(position, limit):
                    print_json(vars(move))
            else:
                ranked = engine.moves(position, limit)
                print_position(position)
                rows = (
                    (move.play, move.score, move.leave, f"{move.equity:.1f}") for move in ranked
                )
                print_table(["Move", "Score", "Leave", "Equity"], rows)


def _print_summary(plays: int, score_sum: int, best_score: int, as_json: bool) -> None:
    if as_json:
        print_json({"plays": plays, "score_sum": score_sum, "best_score": best_score})
    else:
        print(f"{counted(plays, 'play')}, {score_sum:,} points in all, the best {best_score}")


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
