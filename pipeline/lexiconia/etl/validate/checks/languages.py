"""A whole table against its language, judged as a reviewer who knows the language would."""

import unicodedata
from collections.abc import Collection

import pandas as pd

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, Diagnostic
from lexiconia.etl.frames import tuples
from lexiconia.etl.reference.alphabets import alphabet_of, commonness
from lexiconia.etl.reference.trend import trend
from lexiconia.etl.validate.check import Check, Failure, check
from lexiconia.spelling.spelling import Spelling


@check("rare_letters_score_more")
class RareLettersScoreMore(Check):
    """Scores do not rise with commonness, as counts do. A few letters can only raise a doubt."""

    doubtful_above: float  # The correlation that raises a doubt where it could be chance.

    def passes(self, tables: pd.DataFrame) -> list[bool]:
        trends = (trend(scores, tag) for tag, scores in tuples(tables, "language", "scores"))
        return [
            found.correlation <= (0 if found.is_certain else self.doubtful_above)
            for found in trends
        ]

    def explain(self, failure: Failure) -> Diagnostic:
        tag, scores = failure.row["language"], failure.row["scores"]
        shares = commonness(tag)
        commonest = max(scores, key=lambda tile: shares.get(tile, 0))
        message = (
            f"the commonest letters have the highest scores ({quote(commonest)} is worth "
            f"{scores[commonest]}), so these numbers look like tile counts"
        )
        hint = "give the points of each letter; counts go under 'counts', or in a column 'count'"
        say = failure.warning if trend(scores, tag).is_certain else failure.note
        return say(Code.COUNTS_AS_SCORES, message, hint)


@check("plays_the_alphabet")
class PlaysTheAlphabet(Check):
    """A table that can play nearly all of its language's letters can play them all."""

    nearly_complete: float  # The share of the letters that counts as nearly all.

    def passes(self, tables: pd.DataFrame) -> list[bool]:
        def is_fine(tag: str, spelling: Spelling, omitted: Collection[str] | None) -> bool:
            letters, missing = _letters_of(tag), _unplayable(tag, spelling, omitted)
            return not missing or len(missing) > (1 - self.nearly_complete) * len(letters)

        return [is_fine(*table) for table in tuples(tables, "language", "spelling", "omits")]

    def explain(self, failure: Failure) -> Diagnostic:
        tag = failure.row["language"]
        missing = ", ".join(
            map(quote, _unplayable(tag, failure.row["spelling"], failure.row["omits"]))
        )
        message = f"{tag} is written with {missing}, which this table cannot play"
        hint = (
            "add a score or a spelling rule; or list it under 'omits', if it is left out on purpose"
        )
        return failure.note(Code.UNPLAYABLE_LETTER, message, hint)


def _letters_of(tag: str) -> list[str]:
    """Single letters alone: a digraph can be played as its parts, and a mark is never a word."""
    main = alphabet_of(tag).main
    return [x for x in main if len(x) == 1 and unicodedata.category(x) in ("Ll", "Lo")]


def _unplayable(tag: str, spelling: Spelling, omitted: Collection[str] | None) -> list[str]:
    # The q of Catalan is played only as part of QU.
    accounted_for = spelling.characters.union(omitted or ())
    on_no_tile = (letter for letter in _letters_of(tag) if letter not in accounted_for)
    return [x for x in on_no_tile if not spelling.characters.issuperset(spelling.fold(x))]
