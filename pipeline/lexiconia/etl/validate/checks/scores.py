"""Whether each tile has one score, and a likely one."""

from collections import defaultdict
from itertools import takewhile

import pandas as pd

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, Diagnostic
from lexiconia.etl.frames import Column, tuples
from lexiconia.etl.validate.check import Check, Failure, check, explains


@explains("letters", "unique")
def listed_twice(failure: Failure) -> Diagnostic:
    """A tile is listed again: an error if with another score, else only a warning."""
    row, letter = failure.row, failure.letter
    above = takewhile(lambda peer: peer is not row, failure.peers)
    earlier = [peer for peer in above if peer["tile"] == row["tile"]]
    first = earlier[0]
    # An unreadable score has its own diagnostic, and may turn out to be the same.
    is_unreadable = first["score"] is None or row["score"] is None
    if is_unreadable or any(peer["score_text"] == row["score_text"] for peer in earlier):
        message = f"{quote(letter)} is listed twice, and is taken once"
        hint = "remove the repeat, or correct it if another letter was meant"
        return failure.warning(Code.REPEATED_LETTER, message, hint, first["place"])
    message = f"{quote(letter)} scores {row['score']} here, but {first['score']}"
    hint = "remove one of the two"
    if first["letter"] != letter:
        message += f" as {quote(first['letter'])}"
        hint += ", or add 'spelling: {case: significant}' if they are different tiles"
    message += f" on line {first['place'].line}"
    return failure.error(Code.TWO_SCORES, message, hint, first["place"])


@check("worth_points")
class WorthPoints(Check):
    """Only the blank is worth nothing, or a letter of count 0, which only a blank can play."""

    def passes(self, letters: pd.DataFrame) -> Column:
        return (letters["score"].fillna(1) != 0) | (letters["count"].fillna(1) == 0)

    def explain(self, failure: Failure) -> Diagnostic:
        message = f"{quote(failure.letter)} is worth 0 points"
        hint = "only the blank usually is; correct the score if this is a slip"
        return failure.warning(Code.ZERO_SCORE, message, hint)


@check("in_line")
class InLine(Check):
    """Score × count is not far above the table's third highest.

    Were it held against the highest, two slips would hide each other.
    """

    times: float  # How many times the third highest it may be.
    always_fine: int  # A product up to this is never doubted.

    def passes(self, letters: pd.DataFrame) -> Column:
        points = letters["score"].fillna(0)
        weight = points * letters["count"].fillna(1).replace(0, 1)
        language = letters["language"]
        top_three = weight.sort_values().groupby(language).tail(3)
        third_highest = language.map(top_three.groupby(language).min())
        return (points <= 1) | (weight <= self.always_fine) | (weight <= self.times * third_highest)

    def explain(self, failure: Failure) -> Diagnostic:
        row = failure.row
        bag = f" with {row['count_text']} in the bag" if row["count_text"] else ""
        message = (
            f"{quote(failure.letter)} is worth {row['score']}{bag}, far above the other letters"
        )
        return failure.warning(Code.ODD_SCORE, message, "check the score and the count for a slip")


@check("not_totals")
class NotTotals(Check):
    """Scores are not each letter's points for the whole bag, which its count would divide."""

    telling_letters: int  # With fewer letters of a count above 1, it may be chance.

    def passes(self, letters: pd.DataFrame) -> list[bool]:
        remainders: dict[str, list[int]] = defaultdict(list)
        counted = letters.dropna(subset=["score", "count"])
        for language, score, count in tuples(counted, "language", "score", "count"):
            if count > 1:
                remainders[language].append(score % count)
        totals = {
            language
            for language, found in remainders.items()
            if len(found) >= self.telling_letters and not any(found)
        }
        return [language not in totals for language in letters["language"].tolist()]

    def explain(self, failure: Failure) -> Diagnostic | None:
        if failure.row is not failure.peers[0]:
            return None
        message = "every score is a multiple of its letter's count, so these look like totals"
        return failure.warning(Code.COUNTS_AS_SCORES, message, "give the points of a single tile")
