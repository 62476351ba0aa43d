"""Whether the values of a game fit each other."""

from collections.abc import Iterator

import pandas as pd

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, Diagnostic
from lexiconia.etl.frames import Column, tuples
from lexiconia.etl.validate.check import Check, Failure, check
from lexiconia.scoring.notation import Square


@check("rectangular")
class Rectangular(Check):
    """The rows of a board are equally long, and neither side is longer than `side`."""

    side: int

    def passes(self, games: pd.DataFrame) -> Iterator[bool]:
        for key, row, height, width in tuples(games, "key", "value", "height", "width"):
            fits = len(row.split()) == width and max(height, width) <= self.side
            yield key != "board.rows" or fits

    def explain(self, failure: Failure) -> Diagnostic | None:
        row = failure.row
        if max(row["height"], row["width"]) <= self.side:
            squares = len(row["value"].split())
            message = f"this row has {squares} squares, and the others {row['width']}"
            return failure.error(Code.BAD_RULE, message, "give every row the same number")
        if row is not failure.first_alike("key"):
            return None
        message = f"the board is {row['height']} by {row['width']} squares"
        return failure.error(Code.BAD_RULE, message, f"keep each side to at most {self.side}")


@check("start_on_board")
class StartOnBoard(Check):
    """The start square is on the board."""

    def passes(self, games: pd.DataFrame) -> Iterator[bool]:
        for key, name, height, width in tuples(games, "key", "value", "height", "width"):
            if key == "board.start" and height:
                start = Square.parse(name)
                yield start.row < height and start.column < width
            else:
                yield True

    def explain(self, failure: Failure) -> Diagnostic:
        row = failure.row
        last = Square(row["height"] - 1, row["width"] - 1)
        message = f"the start square {row['value']} is off the board"
        return failure.error(Code.BAD_RULE, message, f"choose one from A1 to {last}")


@check("bonus_in_reach")
class BonusInReach(Check):
    """A rack holds enough tiles to earn the bonus."""

    def passes(self, games: pd.DataFrame) -> Iterator[bool]:
        return _within_a_rack(games, "bonus.tiles")

    def explain(self, failure: Failure) -> Diagnostic:
        row = failure.row
        message = f"the bonus needs {row['value']} tiles, but a rack holds {row['rack']}"
        return failure.error(Code.BAD_RULE, message, "lower bonus.tiles, or enlarge the rack")


@check("min_length_in_reach")
class MinLengthInReach(Check):
    """A rack holds enough tiles for the shortest word."""

    def passes(self, games: pd.DataFrame) -> Iterator[bool]:
        return _within_a_rack(games, "min_length")

    def explain(self, failure: Failure) -> Diagnostic:
        row = failure.row
        message = f"a word needs {row['value']} tiles, but a rack holds {row['rack']}"
        return failure.error(Code.BAD_RULE, message, "lower min_length, or enlarge the rack")


@check("length_in_reach")
class LengthInReach(Check):
    """Each length in `length_bonuses` is a number of tiles that a rack can play."""

    def passes(self, games: pd.DataFrame) -> Iterator[bool]:
        for key, length, rack in tuples(games, "key", "length", "rack"):
            if key != "length_bonuses":
                yield True
            else:
                yield pd.notna(length) and length >= 1 and (rack is None or length <= int(rack))

    def explain(self, failure: Failure) -> Diagnostic:
        length, rack = failure.row["length"], failure.row["rack"]
        if length is None or length < 1:
            message = f"{quote(failure.text)} in length_bonuses is not a number of tiles"
            hint = "write a whole number from 1 up, then its points, as in {5: 10, 7: 25}"
            return failure.error(Code.BAD_RULE, message, hint)
        message = f"this bonus needs {length} tiles, but a rack holds {rack}"
        return failure.error(Code.BAD_RULE, message, "lower the length, or enlarge the rack")


@check("length_given_once")
class LengthGivenOnce(Check):
    """No length has two entries in `length_bonuses`."""

    def passes(self, games: pd.DataFrame) -> Column:
        return games["length"].isna() | ~games.duplicated(["name", "length"])

    def explain(self, failure: Failure) -> Diagnostic:
        first = failure.first_alike("length")
        message = f"the length {first['length']} is given twice in length_bonuses"
        return failure.error(Code.REPEATED_KEY, message, "keep one", first["item_place"])


def _within_a_rack(games: pd.DataFrame, checked_key: str) -> Iterator[bool]:
    """Whether a rack holds the number of tiles under this key. The rows of other keys pass."""
    for key, tiles, rack in tuples(games, "key", "value", "rack"):
        yield key != checked_key or rack is None or int(tiles) <= int(rack)
