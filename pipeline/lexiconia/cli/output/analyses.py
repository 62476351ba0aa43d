"""What `analyze` has found, for people and as JSON."""

from typing import TYPE_CHECKING

from lexiconia.cli.output.terminal import counted, print_line, print_table
from lexiconia.errors import first_few

if TYPE_CHECKING:
    from lexiconia.engine import Analysis, Candidate, Step

# The columns that `_evidence` fills, by the method of the analysis.
_EVIDENCE_HEADERS = {
    "simulation": ["Rollouts"],
    "pre-endgame": ["Won", "Tied", "Lost", "Open", "Proved", "Loses if the bag holds"],
    "endgame": ["Proved"],
}
_DRAWS_NAMED = 8


def analysis_json(found: "Analysis") -> dict[str, object]:
    """The fields that docs/commands.md lists."""
    fields: dict[str, object] = {"best": found.best.move.play, "method": found.method}
    if found.method != "simulation":
        fields |= {"exact": found.best.exact, "unsettled": found.unsettled}
    if found.method == "endgame":
        fields |= {"spread_gain": found.best.spread, "line": found.line}
    return fields | {
        "unseen": found.unseen,
        "likely_rack": [[tile, round(chance, 3)] for tile, chance in found.likely_rack],
        "candidates": [_candidate_json(candidate) for candidate in found.candidates],
    }


def _candidate_json(candidate: "Candidate") -> dict[str, object]:
    fields: dict[str, object] = {
        **vars(candidate.move),
        **candidate.win.json_fields("win"),
        "spread": round(candidate.spread, 2),
        "own": candidate.is_own,
    }
    if candidate.outcomes:
        wins, ties, losses = (round(count, 3) for count in candidate.outcomes)
        fields |= {"wins": wins, "ties": ties, "losses": losses}
        fields |= {"open": round(candidate.open_draws, 3), "exact": candidate.exact}
        fields |= {"losing_draws": candidate.losing_draws, "sees_the_bag": candidate.sees_the_bag}
    elif candidate.steps:
        fields |= {"exact": candidate.exact, "steps": [vars(step) for step in candidate.steps]}
    else:
        fields["rollouts"] = candidate.rollouts
    return fields


def print_analysis(found: "Analysis") -> None:
    """Print what is known of the other rack, the candidates, and the best of them."""
    if found.method == "endgame":
        print_line(f"The opponent holds {found.unseen}")
    else:
        likely = (f"{tile} {100 * chance:.0f} %" for tile, chance in found.likely_rack)
        print_line(f"Unseen: {found.unseen}")
        print_line(f"Likely on the opponent's rack: {', '.join(likely)}")
    print()
    header = ["Move", "Score", "Leave", "Equity", "Chance", "Spread"]
    print_table([*header, *_EVIDENCE_HEADERS[found.method]], map(_cells, found.candidates))
    print()
    if any(candidate.is_own for candidate in found.candidates):
        print("* Your move.")
    if any(candidate.sees_the_bag for candidate in found.candidates):
        print("A move that leaves tiles in the bag is solved as if both saw them: no proof.")
    if found.unsettled:
        print(f"The search ended with {counted(found.unsettled, 'move')} not settled.")
    print_line(f"Best by {found.method}: {_in_words(found.best.move.play)}")
    for candidate in found.candidates:
        if candidate.steps and (candidate is found.best or candidate.is_own):
            _print_line_of_play(candidate)


def _cells(candidate: "Candidate") -> list[object]:
    move, win = candidate.move, candidate.win
    return [
        _in_words(move.play) + (" *" if candidate.is_own else ""),
        move.score,
        move.leave,
        f"{move.equity:.1f}",
        f"{100 * win.value:.1f} %" if candidate.exact else win.to_text(percent=True),
        f"{candidate.spread:+.1f}",
        *_evidence(candidate),
    ]


def _in_words(play: str) -> str:
    return "pass" if play == "-" else play


def _evidence(candidate: "Candidate") -> list[str]:
    if candidate.rollouts:
        return [f"{candidate.rollouts:,}"]
    proved = "yes" if candidate.exact else "no"
    if candidate.outcomes is None:
        return [proved]
    draws = [f"{count:.3g}" for count in (*candidate.outcomes, candidate.open_draws)]
    return [*draws, proved, first_few(candidate.losing_draws, _DRAWS_NAMED, separator=" ")]


def _print_line_of_play(candidate: "Candidate") -> None:
    """Print each turn with its score, and the spread gained so far."""
    rows, spread = [], 0
    for step in candidate.steps:
        player, sign = ("Opponent", -1) if step.is_opponents else ("You", 1)
        spread += sign * step.score
        rows.append([player, _step_text(step), str(step.score), f"{spread:+}"])
        if step.ending:
            spread += sign * step.ending
            rows.append([player, "tiles left on the racks", str(step.ending), f"{spread:+}"])
    print()
    print_table(["Player", "Plays", "Score", "Spread"], rows)


def _step_text(step: "Step") -> str:
    square, _, _ = step.play.partition(" ")
    return f"{square} {step.word}" if step.word else "pass"
