"""`lexiconia review`: compare a recorded game with the engine's choices."""

from collections import defaultdict
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

import typer

from lexiconia.cli.commands.engine.options import Iterations, Seed, Threads, open_engine
from lexiconia.cli.commands.options import Artifacts, Encoding, Json, Words
from lexiconia.cli.commands.scoring.record_options import (
    RecordFile,
    RecordGame,
    RecordTag,
    record_game,
    record_language,
)
from lexiconia.cli.output.terminal import print_json, print_table

if TYPE_CHECKING:
    from lexiconia.engine import ReviewedTurn

_LOST = ["Chance lost", "Points lost"]


@dataclass
class _Totals:
    """What one player has lost in the turns that could be judged."""

    turns: int = 0
    best_moves: int = 0
    chance: float = 0.0
    points: float = 0.0

    def add(self, turn: "ReviewedTurn") -> None:
        if turn.played and turn.best:
            self.turns += 1
            self.best_moves += turn.played.move == turn.best.move
            self.chance += turn.chance_lost or 0.0
            self.points += turn.spread_lost or 0.0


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
    encoding: Encoding = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Go through a recorded game: each move, the engine's choice, and what was lost.

    Example: lexiconia review final.gcg -l en --time 2
    """
    from lexiconia.scoring.records.gcg import read_gcg

    record = read_gcg(file)
    language = record_language(record, tag, artifacts)
    turns: list[ReviewedTurn] = []
    totals: dict[str, _Totals] = defaultdict(_Totals)
    with open_engine(
        language, record_game(record, game_name), word_files, artifacts, encoding
    ) as engine:
        for turn in engine.review(
            record, seconds=seconds, iterations=iterations, seed=seed, threads=threads
        ):
            turns.append(turn)
            totals[turn.player].add(turn)
            if as_json:
                print_json(_json_object(turn, totals[turn.player]))
    if not as_json:
        _print_review(turns, totals)


def _json_object(turn: "ReviewedTurn", so_far: _Totals) -> dict[str, object]:
    return {
        "turn": turn.turn,
        "line": turn.line,
        "player": turn.player,
        "rack": turn.rack,
        "played": turn.move,
        "best": turn.best.move.play if turn.best else None,
        "win_lost": _rounded(turn.chance_lost, digits=4),
        "spread_lost": _rounded(turn.spread_lost, digits=1),
        "total_win_lost": _rounded(so_far.chance, digits=4),
        "total_spread_lost": _rounded(so_far.points, digits=1),
        "notes": turn.notes,
        "position": turn.position.to_cgp() if turn.position else None,
    }


def _print_review(turns: list["ReviewedTurn"], totals: dict[str, _Totals]) -> None:
    """The positions come first, so that the verdicts stay on the screen."""
    known = ([turn.turn, turn.position.to_cgp()] for turn in turns if turn.position)
    print_table(["Turn", "Position (CGP)"], known)
    print()
    header = ["Turn", "Line", "Player", "Rack", "Played", "Engine", *_LOST, "Notes"]
    print_table(header, map(_cells, turns))
    print()
    rows = (
        [player, total.turns, total.best_moves, *_losses(total.chance, total.points)]
        for player, total in totals.items()
    )
    print_table(["Player", "Turns judged", "As the engine", *_LOST], rows)


def _cells(turn: "ReviewedTurn") -> list[object]:
    best = turn.best.move.play if turn.best else ""
    lost = _losses(turn.chance_lost, turn.spread_lost)
    notes = "; ".join(turn.notes)
    return [turn.turn, turn.line, turn.player, turn.rack, turn.move, best, *lost, notes]


def _losses(chance: float | None, points: float | None) -> list[str]:
    if chance is None or points is None:
        return ["", ""]
    return [f"{100 * chance:.1f} %", f"{points:z.1f}"]


def _rounded(number: float | None, *, digits: int) -> float | None:
    return None if number is None else round(number, digits) + 0.0  # The sum turns -0.0 into 0.0.
