"""Whether a learnt strategy fits the table that it is for."""

import pandas as pd

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, Diagnostic
from lexiconia.etl.frames import Column, tuples
from lexiconia.etl.validate.check import Check, Failure, check, explains
from lexiconia.scoring.notation import BLANK


@explains("strategy", "not_nullable")
def has_no_table(failure: Failure) -> Diagnostic:
    """There are no letter values to hold the strategy against."""
    tag = failure.row["language"]
    message = f"this strategy is for {quote(tag)}, which has no table here"
    hint = "add the table, or rename or remove the strategy"
    return failure.warning(Code.UNUSED_STRATEGY, message, hint)


@check("learnt_for_these_values")
class LearntForTheseValues(Check):
    """The table's scores and counts are those that the strategy was learnt for."""

    def passes(self, strategies: pd.DataFrame) -> Column:
        return strategies["learnt_for"] == strategies["table_hash"]

    def explain(self, failure: Failure) -> Diagnostic:
        message = "this strategy was learnt for other scores or counts"
        command = f"lexiconia train -l {failure.row['language']}"
        hint = f"it still works, less well; learn it again with `{command}`"
        return failure.warning(Code.STALE_STRATEGY, message, hint)


@check("tile_of_the_table")
class TileOfTheTable(Check):
    """A strategy names only the blank and the tiles of its table."""

    def passes(self, rows: pd.DataFrame) -> list[bool]:
        return [tile == BLANK or tile in tiles for tile, tiles in tuples(rows, "letter", "tiles")]

    def explain(self, failure: Failure) -> Diagnostic | None:
        row, letter = failure.row, failure.letter
        if row is not failure.first_alike("letter"):
            return None
        message = f"{quote(letter)} is in {failure.key}, but is not a tile of {row['language']}"
        if row["learnt_for"] != row["table_hash"]:  # The table may have lost the tile since.
            hint = "the engine passes over it; learn the strategy again"
            return failure.warning(Code.UNKNOWN_LETTER, message, hint)
        hint = "write the tile as the table's letter map has it, in lower case, or remove it"
        return failure.error(Code.UNKNOWN_LETTER, message, hint)
