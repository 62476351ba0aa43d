"""Whether each tile has one score, and a likely one."""

from collections.abc import Hashable
from typing import Any

from lexiconia.errors import quote, quote_few
from lexiconia.etl.diagnostics import Code, Report, Text
from lexiconia.etl.frames import by_language, tuples
from lexiconia.etl.reference.alphabets import gaps_in
from lexiconia.etl.scores_or_counts import objection_to
from lexiconia.etl.tables import Tables
from lexiconia.etl.validate.frame_schemas import failures, frame_schema

# A letter is an outlier if its score × count is above this, and also over twice the third highest
# in its table. Comparing with the highest would let two typos hide each other.
_NEVER_ODD = 20


def check_scores(tables: Tables, report: Report) -> None:
    """Check the letters against schemas/frames/letters.yaml: one whole score in range per tile."""
    letters = tables.letters.assign(tile_text=tables.letters["letter"])
    for failure in failures(frame_schema("letters"), letters, report):
        if failure.rule == "unique":
            _report_repeat(failure.row, tables, report.about(failure.row["language"]))
        else:
            failure.explain(report)


def check_doubtful_scores(tables: Tables, report: Report) -> None:
    """Report scores that look like counts or totals, are zero, or are far above the others."""
    for tag, places in by_language(tables.letters, "letter", "place").items():
        scores, counts = tables.scores[tag], tables.counts.get(tag, {})
        written = [Text(letter, place) for letter, place in places.items()]
        if objection := objection_to(scores, counts, tag):
            report.about(tag).doubt(
                Code.COUNTS_AS_SCORES, written[0], objection.message, objection.hint
            )
            if not report.about(tag).allows(Code.COUNTS_AS_SCORES):
                continue
        weights = {tile: score * (counts.get(tile) or 1) for tile, score in scores.items()}
        highest_usual = max(_NEVER_ODD, 2 * sorted(weights.values())[-3:][0])
        for letter in written:
            tile = tables.lower(letter.value, tag)
            if scores[tile] == 0 and counts.get(tile) != 0:  # With a count of 0, a blank plays it.
                message = f"{quote(letter.value)} is worth 0 points, as only the blank usually is"
                report.about(tag).doubt(Code.ZERO_SCORE, letter, message, "correct the score")
            elif scores[tile] > 1 and weights[tile] > highest_usual:
                bag = f" with {counts[tile]} in the bag" if counts else ""
                message = (
                    f"{quote(letter.value)} is worth {scores[tile]}{bag}, far above the others"
                )
                report.about(tag).doubt(
                    Code.ODD_SCORE,
                    letter,
                    message,
                    "check both for a slip" if counts else "check it for a slip",
                )


def _report_repeat(row: dict[Hashable, Any], tables: Tables, report: Report) -> None:
    """Report a tile that is listed twice.

    With two scores it is an error. With the same score it is a warning, or a doubt if the table
    lacks a letter that it may be a typo for.
    """
    tag, at = row["language"], Text(row["letter"], row["place"])
    alike = (tables.letters["language"] == tag) & (tables.letters["tile"] == row["tile"])
    (letter, score, place), *_ = tuples(tables.letters[alike], "letter", "score_text", "place")
    # An unreadable score has its own error, and may turn out to be the same.
    if score != row["score_text"] and score.isdecimal() and row["score"] is not None:
        message = f"{quote(at.value)} scores {row['score']} here, but {score}"
        hint = "remove one of the two"
        if letter != at.value:
            message += f" as {quote(letter)}"
            hint += ", or add 'spelling: {case: significant}' if they are different tiles"
        report.error(Code.TWO_SCORES, at, f"{message} on line {place.line}", hint, place)
    elif gaps := gaps_in(tables.accounted_for[tag], tag):
        missing = quote_few(gaps)
        message = f"{quote(at.value)} is listed twice, while the table lacks {missing}"
        report.doubt(Code.REPEATED_LETTER, at, message, "correct or remove the repeat", place)
    else:
        message = f"{quote(at.value)} is listed twice, and is taken once"
        report.warning(Code.REPEATED_LETTER, at, message, "remove the repeat", place)
