"""`lexiconia review`: compare a recorded game with the engine's choices."""

from typing import TYPE_CHECKING, Annotated

import typer

from lexiconia.cli.commands.engine.options import Iterations, Seed, Threads, open_engine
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

_USUAL_ITERATIONS = 500
_HEADER = ["Line", "Player", "Rack", "Played", "Engine", "Chance lost", "Points lost", "Notes"]


def review(
    file: RecordFile,
    tag: RecordTag = None,
    seconds: Annotated[
        float | None,
        typer.Option(
            "--time", metavar="SECONDS", min=0.001, help="For each turn. Default: 500 iterations."
        ),
    ] = None,
    iterations: Iterations = None,
    seed: Seed = 0,
    threads: Threads = None,
    game_name: RecordGame = None,
    word_files: Words = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Go through a recorded game: each move, the engine's choice, and what was lost.

    Example: lexiconia review final.gcg -l en --time 2
    """
    from lexiconia.scoring.records.gcg import read_gcg

    record = read_gcg(file)
    if not seconds and not iterations:
        iterations = _USUAL_ITERATIONS
    language = record_language(record, tag, artifacts)
    with open_engine(language, record_game(record, game_name), word_files, artifacts) as engine:
        verdicts = engine.review(
            record, seconds=seconds, iterations=iterations, seed=seed, threads=threads
        )
        if as_json:
            for verdict in verdicts:
                print_json(_json_object(verdict))
            return
        rows = [_cells(verdict) for verdict in verdicts]
    print_table(_HEADER, rows)


def _json_object(verdict: "Verdict") -> dict[str, object]:
    chance_lost, points_lost = _losses(verdict) or (None, None)
    return {
        "line": verdict.line,
        "player": verdict.player,
        "rack": verdict.rack,
        "played": verdict.move,
        "best": verdict.best.move.play if verdict.best else None,
        "win_lost": chance_lost,
        "spread_lost": points_lost,
        "notes": verdict.notes,
    }


def _cells(verdict: "Verdict") -> list[object]:
    lost = ["", ""]
    if losses := _losses(verdict):
        chance, points = losses
        lost = [f"{100 * chance:.1f} %", f"{points:.1f}"]
    best = verdict.best.move.play if verdict.best else ""
    notes = "; ".join(verdict.notes)
    return [verdict.line, verdict.player, verdict.rack, verdict.move, best, *lost, notes]


def _losses(verdict: "Verdict") -> tuple[float, float] | None:
    """The chance and the points that the move lost, rounded, if they are known."""
    chance, points = verdict.chance_lost, verdict.spread_lost
    if chance is None or points is None:
        return None
    return round(chance, 4), round(points, 1) + 0.0  # The sum turns -0.0 into 0.0.
