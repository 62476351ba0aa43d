"""Whether a table's spelling rules fit its tiles, and its examples come out as stated."""

from collections.abc import Collection

import pandas as pd

from lexiconia.errors import NoTileError, describe, quote
from lexiconia.etl.diagnostics import Code, Diagnostic
from lexiconia.etl.frames import tuples
from lexiconia.etl.validate.check import Check, Failure, check
from lexiconia.spelling.spelling import Spelling


@check("spares_tiles")
class SparesTiles(Check):
    """A rule does not rewrite or drop what a tile is spelt with."""

    def passes(self, rules: pd.DataFrame) -> list[bool]:
        fields = tuples(rules, "old", "new", "tiles")
        return [old == new or not _tiles_with(old, tiles) for old, new, tiles in fields]

    def explain(self, failure: Failure) -> Diagnostic:
        hidden = _tiles_with(failure.row["old"], failure.row["tiles"])[0]
        message = f"this rule makes the tile {quote(hidden)} impossible to play"
        return failure.error(Code.BAD_RULE, message, "remove the rule or the tile")


@check("gives_tiles")
class GivesTiles(Check):
    """A rule yields only characters that are on tiles."""

    def passes(self, rules: pd.DataFrame) -> list[bool]:
        return [not _on_no_tile(new, tiles) for new, tiles in tuples(rules, "new", "tiles")]

    def explain(self, failure: Failure) -> Diagnostic:
        stray = _on_no_tile(failure.row["new"], failure.row["tiles"])[0]
        message = f"this rule gives {describe(stray)}, which is on no tile"
        return failure.error(Code.BAD_RULE, message, "replace with letters of the table")


@check("has_no_tile")
class HasNoTile(Check):
    """A letter that only a blank can play has no score."""

    def passes(self, letters: pd.DataFrame) -> list[bool]:
        return [tile not in scores for tile, scores in tuples(letters, "tile", "scores")]

    def explain(self, failure: Failure) -> Diagnostic:
        message = f"{quote(failure.letter)} is for the blank only, but has a score"
        return failure.error(Code.BAD_RULE, message, "keep one of the two")


@check("comes_out_as_stated")
class ComesOutAsStated(Check):
    """An example word splits into the stated tiles, and has the stated score if there is one."""

    def passes(self, examples: pd.DataFrame) -> list[bool]:
        def holds(word: str, stated: str, spelling: Spelling, scores: dict[str, int]) -> bool:
            try:
                return _worked_out(word, stated, spelling, scores) == stated
            except NoTileError:
                return False

        return [holds(*row) for row in tuples(examples, "item", "stated", "spelling", "scores")]

    def explain(self, failure: Failure) -> Diagnostic:
        row = failure.row
        try:
            found = _worked_out(row["item"], row["stated"], row["spelling"], row["scores"])
            outcome = f"it gives {quote(found)}"
        except NoTileError as error:
            outcome = str(error)
        message = (
            f"the example {quote(row['item'])} should give {quote(row['stated'])}, but {outcome}"
        )
        hint = "correct the example, or the letters and spelling rules"
        return failure.error(Code.WRONG_EXAMPLE, message, hint)


def _worked_out(word: str, stated: str, spelling: Spelling, scores: dict[str, int]) -> str:
    """The word in the form of what is stated for it: `ch o rr o`, or `ch o rr o = 15`."""
    tiles = spelling.split(word)
    if "=" in stated:
        return f"{' '.join(tiles)} = {sum(scores[tile] for tile in tiles)}"
    return " ".join(tiles)


def _tiles_with(text: str, tiles: Collection[str]) -> list[str]:
    return sorted(tile for tile in tiles if text in tile)


def _on_no_tile(text: str, tiles: Collection[str]) -> list[str]:
    return [character for character in text if not _tiles_with(character, tiles)]
