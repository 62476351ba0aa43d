"""`lexiconia moves`: the legal moves of a position."""

from typing import Annotated

import typer

from lexiconia.cli.commands.engine.options import (
    Cgp,
    open_engine,
    positions,
)
from lexiconia.cli.commands.options import Artifacts, GameName, Json, Tag, Words, open_language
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
