"""`lexiconia review`: compare a recorded game with the engine's choices."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from lexiconia.cli.commands.engine.options import (
    Iterations,
    Seed,
    Threads,
    open_engine,
)
from lexiconia.cli.commands.options import Artifacts, Json, Words
from lexiconia.cli.commands.scoring.record_options import (
    RecordFile,
    RecordGame,
    RecordTag,
    record_game,
    record_language,
)
from lexiconia.cli.output.terminal import print_json, print_table

if TYPE_CHECKING:
    from lexiconia.engine.search.review import Verdict

_REVIEW_ITERATIONS = 500


def review(
    file: RecordFile,
    language: RecordTag = None,
    seconds: Annotated[
        float | None,
        typer.Option(
            "--time", metavar="SECONDS", min=0.001, help="For each turn. Default: 500 iterations."
        ),
    ] = None,
    iterations: Iterations = None,
    seed: Seed = 0,
    threads: Threads = None,
    game: RecordGame = None,
    word_file: Words = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Go through a recorded game: each move, the engine's choice, and what was lost.

    Example: lexiconia review final.gcg -l en --time 2
    """
    from lexiconia.scoring.records.gcg import read_gcg

    record = read_gcg(file)
    table, rows = record_language(record, language, artifacts), []
    iterations = iterations or (None if seconds else _REVIEW_ITERATIONS)
    with open_engine(table, record_game(record, game), word_file, artifacts) as engine:
        for verdict in engine._review(record, seconds, iterations, seed, threads):
            rows.append(row := _row(verdict))
            if as_json:
                print_json(row)
    if not as_json:
        header = [
            "Line",
            "Player",
            "Rack",
            "Played",
            "Engine",
            "Chance lost",
            "Points lost",
            "Notes",
        ]
        print_table(header, map(_cells, rows))


def _row(verdict: "Verdict") -> dict[str, Any]:
    played, best = verdict.played, verdict.best
    return {
        "line": verdict.line,
        "player": verdict.player,
        "rack": verdict.rack,
        "played": verdict.move,
        "best": best and best.move.play,
        "win_lost": round(max(0.0, best.win.value - played.win.value), 4)
        if played and best
        else None,
        "spread_lost": round(best.spread - played.spread, 1) + 0.0 if played and best else None,
        "notes": verdict.notes,
    }


def _cells(row: dict[str, Any]) -> list[object]:
    lost = (
        ["", ""]
        if row["win_lost"] is None
        else [f"{100 * row['win_lost']:.1f} %", f"{row['spread_lost']:.1f}"]
    )
    return [
        row["line"],
        row["player"],
        row["rack"],
        row["played"],
        row["best"] or "",
        *lost,
        "; ".join(row["notes"]),
    ]
