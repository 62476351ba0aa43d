"""Whether what was read as a tile was meant as one, and not as several letters or as a word."""

from collections.abc import Iterator
from enum import Enum, auto

import pandas as pd

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, Diagnostic
from lexiconia.etl.frames import Column, column, tuples
from lexiconia.etl.reference.alphabets import known_tiles
from lexiconia.etl.reference.words import Role, means
from lexiconia.etl.validate.check import Check, Failure, check

_DIGRAPHS_THAT_MEAN_NUMBER = ("no", "nr")  # They head columns, but may as well be tiles.


@check("one_reading")
class OneReading(Check):
    """A lone `DG` is plainly a tile only if the table or language has it, or D or G is a tile."""

    def passes(self, letters: pd.DataFrame) -> Iterator[bool]:
        tiles = set(tuples(letters, "language", "tile"))
        rows = letters.assign(confirmed=_is_confirmed(letters))
        fields = tuples(rows, "language", "tile", "lone", "confirmed")
        for language, tile, lone, confirmed in fields:
            could_be_several = lone and len(tile) > 1 and tile.isalpha()
            is_plain = confirmed or any((language, c) in tiles for c in tile)
            yield not could_be_several or is_plain or tile in known_tiles(language)

    def explain(self, failure: Failure) -> Diagnostic:
        letter = failure.letter
        message = (
            f"{quote(letter)} is read as one tile, but could be the letters {' and '.join(letter)}"
        )
        hint = (
            f"write {quote(' '.join(letter))} for separate letters; "
            f"confirm the tile with [{letter}] in YAML, or by giving it a count"
        )
        return failure.warning(Code.TILE_OR_LETTERS, message, hint)


@check("meant_as_a_tile")
class MeantAsATile(Check):
    """No tile is `Aa`, or a dash or a word such as `and` that the table does not confirm."""

    def passes(self, letters: pd.DataFrame) -> Iterator[bool]:
        tiles = set(tuples(letters, "language", "tile"))
        with_capitals = set(letters.loc[letters["letter"] != letters["tile"], "language"].tolist())
        rows = letters.assign(spot=_spots(letters), confirmed=_is_confirmed(letters))
        fields = tuples(rows, "language", "letter", "tile", "position", "spot", "confirmed")
        for language, letter, tile, position, spot, confirmed in fields:
            if position is not pd.NA:  # The alphabet lists it.
                yield True
            elif tile == 2 * tile[0] and letter == tile.title() != tile:
                # Ll is a digraph; Aa alone shows both cases of one letter.
                yield (language, tile[0]) in tiles or tile in known_tiles(language)
            elif confirmed:
                yield True
            elif letter == "-":
                yield False
            else:
                yield not _is_a_word(letter, language, spot, in_capitals=language in with_capitals)

    def explain(self, failure: Failure) -> Diagnostic:
        message = f"{quote(failure.letter)} is read as a tile, but does not look like one"
        hint = "remove it, or write just the capital; if it is a tile, list it in 'alphabet'"
        return failure.warning(Code.DOUBTFUL_TILE, message, hint)


class _Spot(Enum):
    """Where a letter stands, if that is where a word might."""

    BEFORE_LAST_OF_GROUP = auto()  # As "and" does.
    LAST_OF_TABLE = auto()  # As a footer does, in a group of its own.
    AMONG_OTHERS = auto()


def _spots(letters: pd.DataFrame) -> Column:
    """The spot of each letter. A group is known by its language and the place of its score."""
    no_group = (None, None)
    groups = [no_group, *tuples(letters, "language", "score_place"), no_group, no_group]
    neighbours = zip(groups, groups[1:], groups[2:], groups[3:], strict=False)
    spots = []
    for previous, own, following, after_that in neighbours:
        (language, _), (following_language, _) = own, following
        if previous == own == following and after_that != own:
            spots.append(_Spot.BEFORE_LAST_OF_GROUP)
        elif previous != own and following_language != language:
            spots.append(_Spot.LAST_OF_TABLE)
        else:
            spots.append(_Spot.AMONG_OTHERS)
    return column(spots, like=letters)


def _is_a_word(letter: str, language: str, spot: _Spot, *, in_capitals: bool) -> bool:
    """Whether what was read as a tile is more likely a word that stood among the letters."""
    # An ß among capitals does not stand out, since its usual capital is SS.
    stands_out = in_capitals and letter.islower() and len(letter.upper()) == len(letter)
    if len(letter) == 1:  # The y of "D, G y M".
        return stands_out and spot == _Spot.BEFORE_LAST_OF_GROUP
    if letter.isupper() or letter.lower() in known_tiles(language):
        return False
    if spot == _Spot.BEFORE_LAST_OF_GROUP and (stands_out or means(letter, Role.CONJUNCTION)):
        return True
    if any(means(letter, role) for role in (Role.STATISTIC, Role.OTHER, Role.TOTAL)):
        return letter not in _DIGRAPHS_THAT_MEAN_NUMBER
    is_footer = in_capitals and letter.istitle() and spot == _Spot.LAST_OF_TABLE
    is_longer_than_a_digraph = len(letter) > 2
    return is_longer_than_a_digraph and (stands_out or is_footer)


def _is_confirmed(letters: pd.DataFrame) -> Column:
    """Whether the counts or the alphabet name each letter too."""
    return letters["count_text"].notna() | letters["position"].notna()
