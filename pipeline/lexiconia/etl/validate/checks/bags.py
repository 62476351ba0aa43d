"""Whether a table's counts, alphabet, vowels and totals fit its scores."""

from pathlib import Path

import pandas as pd

from lexiconia.errors import describe, first_few, quote
from lexiconia.etl.diagnostics import Code, Diagnostic
from lexiconia.etl.frames import Column
from lexiconia.etl.validate.check import Check, Failure, check, explains
from lexiconia.etl.writing_systems import look_alike

_LETTERS_NAMED = 8
_SLIPS_NAMED = 3


@explains("mentions", "not_nullable")
def has_no_score(failure: Failure) -> Diagnostic:
    """The counts, the alphabet or the vowels name a letter that the scores do not."""
    letter, key = failure.letter, failure.key
    shown, hint = quote(letter), f"give it a score, or remove it from {key}"
    twin = look_alike(letter, failure.row["script"]) if len(letter) == 1 else None
    if twin and twin != letter:
        shown, hint = describe(letter), f"did you mean {describe(twin)}?"
    elif unlisted := failure.row["unlisted"]:
        found = [f"{_unmistakable(scored)} at {place}" for scored, place in unlisted.items()]
        shown = _unmistakable(letter)
        hint = f"the alphabet lacks {first_few(found, _SLIPS_NAMED)}; is that a slip for it?"
    message = f"{shown} is in {key} but has no score"
    scores_file = failure.row["scores_file"]
    if scores_file and scores_file != failure.row["place"].file:
        message += f" in {Path(scores_file).name}"
    if key == "alphabet":
        return failure.warning(Code.NOT_IN_ALPHABET, message, hint)
    return failure.error(Code.UNKNOWN_LETTER, message, hint)


@check("counted_all_or_none")
class CountedAllOrNone(Check):
    """A table that counts one letter counts them all."""

    column: str

    def passes(self, letters: pd.DataFrame) -> Column:
        return _given_for_all_or_none(letters, self.column)

    def explain(self, failure: Failure) -> Diagnostic | None:
        missing = [peer for peer in failure.peers if peer[self.column] is None]
        if failure.row is not missing[0]:
            return None
        letters = first_few([quote(peer["letter"]) for peer in missing], _LETTERS_NAMED)
        hint = "add each under 'counts', or give no counts; 0 means that only a blank can play it"
        return failure.error(Code.MISSING_COUNT, f"no count is given for {letters}", hint)


@check("in_alphabet")
class InAlphabet(Check):
    """A table that states its alphabet lists every letter in it."""

    def passes(self, letters: pd.DataFrame) -> Column:
        return _given_for_all_or_none(letters, "position")

    def explain(self, failure: Failure) -> Diagnostic:
        message = f"{quote(failure.letter)} has a score but is missing from the alphabet"
        hint = "add it to 'alphabet'; until then it sorts last"
        return failure.warning(Code.NOT_IN_ALPHABET, message, hint)


@check("adds_up")
class AddsUp(Check):
    """A stated total equals the sum over the bag."""

    def passes(self, totals: pd.DataFrame) -> Column:
        return (totals["stated"] == totals["sum"]).fillna(False)

    def explain(self, failure: Failure) -> Diagnostic:
        stated, found = failure.row["stated"], failure.row["sum"]
        outcome = "has no counts to add up" if found is None else f"adds up to {found}"
        message = f"{failure.key} is {stated}, but the table {outcome}"
        hint = "look for a wrong score or count; if the change is meant, update the total"
        return failure.error(Code.WRONG_TOTAL, message, hint)


def _unmistakable(letter: str) -> str:
    """A single character is named in full, since a slip often looks like the right letter."""
    return describe(letter) if len(letter) == 1 else quote(letter)


def _given_for_all_or_none(letters: pd.DataFrame, name: str) -> Column:
    given = letters[name].notna()
    return given | ~letters["language"].isin(letters.loc[given, "language"])
