"""`lexiconia analyze`: search for the best play in a position."""

from typing import TYPE_CHECKING, Annotated

import typer

from lexiconia.cli.commands.engine.options import (
    Cgp,
    Iterations,
    Seed,
    Threads,
    open_engine,
    positions,
)
from lexiconia.cli.commands.options import Artifacts, GameName, Json, Tag, Words, open_language
from lexiconia.cli.output.terminal import print_json, print_position, print_table, say
from lexiconia.scoring.board.position import is_partly_known

if TYPE_CHECKING:
    from lexiconia.engine import Analysis, Candidate

Seconds = Annotated[
    float | None,
    typer.Option(
        "--time",
        metavar="SECONDS",
        min=0.001,
        help="For each position. Default: 5 to simulate, 60 near the end.",
    ),
]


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
