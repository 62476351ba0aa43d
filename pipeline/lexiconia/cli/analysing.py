"""The commands in which the engine looks ahead: analyze and review."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from lexiconia.cli.engines import Cgp, Iterations, Seed, Threads, open_engine, positions
from lexiconia.cli.options import Artifacts, GameName, Json, Tag, Words, open_language
from lexiconia.cli.output.terminal import print_json, print_position, print_table, say
from lexiconia.cli.scoring import RecordFile, RecordGame, RecordTag, record_game, record_language
from lexiconia.scoring.board.position import is_partly_known

if TYPE_CHECKING:
    from lexiconia.engine import Analysis, Candidate
    from lexiconia.engine.search.review import Verdict

Seconds = Annotated[
    float | None,
    typer.Option(
        "--time",
        metavar="SECONDS",
        min=0.001,
        help="For each position. Default: 5 to simulate, 60 near the end.",
    ),
]
_REVIEW_ITERATIONS = 500


def analyze(
    language: Tag,
    cgp: Cgp = None,
    seconds: Seconds = None,
    iterations: Iterations = None,
    top: Annotated[int, typer.Option(min=1, help="How many candidates to weigh.")] = 10,
    plies: Annotated[
        int, typer.Option(min=1, max=50, help="Turns to simulate after the candidate.")
    ] = 2,
    last_move: Annotated[
        str | None,
        typer.Option(
            metavar="MOVE",
            help="The opponent's, to infer their rack: '8D WO.D', or -3 for an exchange.",
        ),
    ] = None,
    seed: Seed = 0,
    threads: Threads = None,
    game: GameName = "classic",
    word_file: Words = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Find the best play by search. Ctrl-C gives the best found so far.

    Example: lexiconia analyze "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEINRSV/" -l en
    """
    with open_engine(open_language(language, artifacts), game, word_file, artifacts) as engine:
        for position in positions(cgp, engine):
            if is_partly_known(position):
                say(
                    "note: the rack is not full; the tiles that it lacks are taken to be in the bag"
                )
            found = engine.analyze(
                position, seconds=seconds, iterations=iterations, candidates=top, plies=plies,
                last_move=last_move, seed=seed, threads=threads,
            )  # fmt: skip
            if as_json:
                print_json(_document(found))
            else:
                print_position(position)
                _print_analysis(found)
            if found.interrupted:
                say("Stopped; this is the best found so far.")
                return


def _candidate_document(candidate: "Candidate") -> dict[str, object]:
    document = (
        vars(candidate.move) | candidate.win.fields("win") | {"spread": round(candidate.spread, 2)}
    )
    if candidate.outcomes:
        counts = (round(count, 3) for count in candidate.outcomes)
        return (
            document
            | dict(zip(("wins", "ties", "losses"), counts, strict=True))
            | {"exact": candidate.exact}
        )
    return document | ({"rollouts": candidate.rollouts} if candidate.rollouts else {})


def _document(found: "Analysis") -> dict[str, object]:
    document: dict[str, object] = {"best": found.best.move.play, "method": found.method}
    if found.method == "pre-endgame":
        document["exact"] = found.best.exact
    if found.method == "endgame":
        document |= {
            "spread_gain": found.best.spread,
            "exact": found.best.exact,
            "line": found.line,
        }
    return document | {
        "candidates": [_candidate_document(candidate) for candidate in found.candidates]
    }


def _print_analysis(found: "Analysis") -> None:
    def evidence(candidate: "Candidate") -> list[str]:
        proved = "yes" if candidate.exact else "no"
        if candidate.outcomes:
            return [*(f"{count:.3g}" for count in candidate.outcomes), proved]
        return [f"{candidate.rollouts:,}" if candidate.rollouts else proved]

    more = {"simulation": ["Rollouts"], "pre-endgame": ["Wins", "Ties", "Losses", "Proved"]}
    print_table(
        [
            "Move",
            "Score",
            "Leave",
            "Equity",
            "Chance",
            "Spread",
            *more.get(found.method, ["Proved"]),
        ],
        (
            [
                c.move.play,
                c.move.score,
                c.move.leave,
                f"{c.move.equity:.1f}",
                c.win.written(percent=True),
                f"{c.spread:+.1f}",
                *evidence(c),
            ]
            for c in found.candidates
        ),
    )
    print(f"\nBest by {found.method}: {', then '.join(found.line) or found.best.move.play}")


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
