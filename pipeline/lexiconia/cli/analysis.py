"""The commands `analyze` and `review`, in which the engine searches."""

import os
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from lexiconia.cli.engine import (
    Iterations,
    Seed,
    StatedTag,
    Threads,
    open_engine,
    positions,
    read_positions,
)
from lexiconia.cli.options import Artifacts, Encoding, Json, Words
from lexiconia.cli.output.analyses import analysis_json, print_analysis
from lexiconia.cli.output.terminal import counted, print_json, print_position, print_table, say
from lexiconia.cli.scoring import RecordFile, RecordGame, RecordTag, record_language
from lexiconia.errors import IllegalPlayError, LexiconiaError, NotationError, visible
from lexiconia.scoring.board.position import Position, is_partly_known
from lexiconia.scoring.notation import Play

if TYPE_CHECKING:
    from lexiconia.engine import Engine, ReviewedTurn
    from lexiconia.scoring.board.gcg import Record

Source = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="CGP | FILE.gcg",
        help="A position, or a recorded game. Default: standard input, one position a line.",
    ),
]
TurnNumber = Annotated[
    int | None,
    typer.Option(min=1, help="The turn of the recorded game, as `review` numbers them."),
]
OwnMoves = Annotated[
    list[str] | None,
    typer.Option(
        "--move", metavar="MOVE", help="Judge this too: '8D WORD', 'exchange QV' or pass."
    ),
]
Seconds = Annotated[
    float | None,
    typer.Option(
        "--time",
        metavar="SECONDS",
        min=0.001,
        help="For each position. Default: 5 to simulate, 60 near the end.",
    ),
]
Top = Annotated[
    int | None, typer.Option(min=1, help="How many candidates. Default: 10, in an endgame 1.")
]
Plies = Annotated[int, typer.Option(min=1, max=50, help="Turns to simulate after the candidate.")]
LastMove = Annotated[
    str | None,
    typer.Option(
        metavar="MOVE",
        help="The opponent's, to infer their rack: '8D WO.D', or -3 for an exchange.",
    ),
]
_SHORT_RACK = "note: the rack is not full; the tiles that it lacks are taken to be in the bag"

_LOST = ["Chance lost", "Points lost"]


class _Question(NamedTuple):
    """A position, and the move that was made in it if that is known and can be judged."""

    position: Position
    made: list[str | Play]


def analyze(
    source: Source = None,
    tag: StatedTag = None,
    turn: TurnNumber = None,
    own_moves: OwnMoves = None,
    seconds: Seconds = None,
    iterations: Iterations = None,
    top: Top = None,
    plies: Plies = 2,
    last_move: LastMove = None,
    seed: Seed = 0,
    threads: Threads = None,
    game_name: RecordGame = None,
    word_files: Words = None,
    encoding: Encoding = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Find the best play by search. Ctrl-C gives the best found so far.

    Example: lexiconia analyze final.gcg --turn 12 --move "8D WORD"
    """
    if record := _record_in(source, turn):
        language = record_language(record, tag, artifacts)
        game_name = game_name or record.game_name
    else:
        language, texts = read_positions(source, tag, artifacts)

    with open_engine(language, game_name or "classic", word_files, artifacts, encoding) as engine:
        if record:
            questions = iter([_question_at(record, turn, engine)])
        else:
            questions = (_Question(position, []) for position in positions(texts, engine))
        for position, made in questions:
            if is_partly_known(position):
                say(_SHORT_RACK)
            found = engine.analyze(
                position, seconds=seconds, iterations=iterations, candidates=top, plies=plies,
                include=[*made, *(own_moves or [])], last_move=last_move,
                seed=seed, threads=threads,
            )  # fmt: skip
            if as_json:
                print_json(analysis_json(found))
            else:
                print_position(position)
                print_analysis(found)
            if found.interrupted:
                say("Stopped; this is the best found so far.")
                return


def _record_in(source: list[str] | None, turn: int | None) -> "Record | None":
    """The recorded game that the arguments name, if they do not give a position."""
    from lexiconia.scoring.board.gcg import read_gcg

    if source and len(source) == 1:
        [name] = source
        if name.lower().endswith(".gcg") or os.path.isfile(name):  # noqa: PTH113
            return read_gcg(Path(name))
    if turn:
        raise typer.BadParameter("it needs a recorded game, FILE.gcg", param_hint="--turn")
    return None


def _question_at(record: "Record", turn: int | None, engine: "Engine") -> _Question:
    """The position before a turn, with the move that was made."""
    from lexiconia.scoring.board.replay import recorded_moves

    moves = recorded_moves(record, engine.compiled.game, engine.compiled.language)
    if turn is None or turn > len(moves):
        raise LexiconiaError(
            f"{record.file} has {counted(len(moves), 'turn')}; choose one with --turn, as in "
            "--turn 1, or go through them all with `lexiconia review`"
        )
    recorded = moves[turn - 1]
    event = recorded.turn.event
    try:
        position = recorded.position()
        engine.compiled.check(position)
    except (NotationError, IllegalPlayError) as error:
        raise NotationError(f"{record.file}:{event.line}: {error}; choose another turn") from error
    say(f"Turn {turn}: {visible(event.player)} played {visible(event.move)}.")
    play = recorded.turn.play
    try:
        engine.read_move(play.to_text(position.board.language) if play else event.move, position)
    except (NotationError, IllegalPlayError) as error:
        if not play or recorded.is_withdrawn:
            say(f"note: that move is not among the candidates: {error}")
            return _Question(position, [])
        say(f"note: that move is judged as it stands, although {error}")
    return _Question(position, [play or event.move])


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
    from lexiconia.scoring.board.gcg import read_gcg

    record = read_gcg(file)
    language = record_language(record, tag, artifacts)
    turns: list[ReviewedTurn] = []
    totals: dict[str, _Totals] = defaultdict(_Totals)
    with open_engine(
        language, game_name or record.game_name, word_files, artifacts, encoding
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
