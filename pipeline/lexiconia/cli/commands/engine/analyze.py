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
# The columns that `_evidence` fills, by the method of the analysis.
_EVIDENCE_HEADERS = {
    "simulation": ["Rollouts"],
    "pre-endgame": ["Wins", "Ties", "Losses", "Proved"],
    "endgame": ["Proved"],
}


def analyze(
    tag: Tag,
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
    game_name: GameName = "classic",
    word_files: Words = None,
    artifacts: Artifacts = None,
    as_json: Json = False,
) -> None:
    """Find the best play by search. Ctrl-C gives the best found so far.

    Example: lexiconia analyze "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEINRSV/" -l en
    """
    language = open_language(tag, artifacts)
    with open_engine(language, game_name, word_files, artifacts) as engine:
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
                print_json(_analysis_json(found))
            else:
                print_position(position)
                _print_analysis(found)
            if found.interrupted:
                say("Stopped; this is the best found so far.")
                return


def _analysis_json(found: "Analysis") -> dict[str, object]:
    fields: dict[str, object] = {"best": found.best.move.play, "method": found.method}
    if found.method == "pre-endgame":
        fields["exact"] = found.best.exact
    elif found.method == "endgame":
        fields["spread_gain"] = found.best.spread
        fields["exact"] = found.best.exact
        fields["line"] = found.line
    fields["candidates"] = [_candidate_json(candidate) for candidate in found.candidates]
    return fields


def _candidate_json(candidate: "Candidate") -> dict[str, object]:
    fields: dict[str, object] = {
        **vars(candidate.move),
        **candidate.win.json_fields("win"),
        "spread": round(candidate.spread, 2),
    }
    if candidate.outcomes:
        wins, ties, losses = (round(count, 3) for count in candidate.outcomes)
        fields |= {"wins": wins, "ties": ties, "losses": losses, "exact": candidate.exact}
    elif candidate.rollouts:
        fields["rollouts"] = candidate.rollouts
    return fields


def _print_analysis(found: "Analysis") -> None:
    header = ["Move", "Score", "Leave", "Equity", "Chance", "Spread"]
    print_table([*header, *_EVIDENCE_HEADERS[found.method]], map(_cells, found.candidates))
    plays = found.line or [found.best.move.play]
    print(f"\nBest by {found.method}: {', then '.join(plays)}")


def _cells(candidate: "Candidate") -> list[object]:
    move = candidate.move
    return [
        move.play,
        move.score,
        move.leave,
        f"{move.equity:.1f}",
        candidate.win.to_text(percent=True),
        f"{candidate.spread:+.1f}",
        *_evidence(candidate),
    ]


def _evidence(candidate: "Candidate") -> list[str]:
    if candidate.rollouts:
        return [f"{candidate.rollouts:,}"]
    outcomes = [f"{count:.3g}" for count in candidate.outcomes or ()]
    return [*outcomes, "yes" if candidate.exact else "no"]
