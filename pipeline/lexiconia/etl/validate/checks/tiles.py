"""Whether each letter of a table is a tile, and is the tile that its author meant."""

import unicodedata
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import Any

import pandas as pd
import regex

from lexiconia.errors import describe, quote
from lexiconia.etl.diagnostics import Code, Diagnostic
from lexiconia.etl.frames import Column, column, tuples
from lexiconia.etl.reference.alphabets import known_tiles
from lexiconia.etl.reference.words import Role, means
from lexiconia.etl.validate.check import Check, Failure, check, each_distinct
from lexiconia.etl.writing_systems import (
    NO_SCRIPT,
    look_alike,
    script_name,
    scripts_of,
    usual_script,
)
from lexiconia.spelling import casing, tags

# A hyphen stands alone: A-E is a range, and a spreadsheet would take -A for a formula.
_TILE = regex.compile(
    r"(?V1)-|(?!.*\p{Default_Ignorable_Code_Point})(?!'.*'$)"
    r"([\p{L}'][\p{L}\p{M}']*(·\p{L}\p{M}*)*|[\p{M}--\p{Script=Inherited}]+)"
)
_MARKS_A_LETTER = 2


@check("not_lost")
class NotLost(Check):
    """A letter has survived the encodings that its file went through."""

    def passes(self, letters: Column) -> list[object]:
        def survived(letter: str) -> bool:
            return "?" not in letter and "\ufffd" not in letter and _ungarbled(letter) == letter

        return each_distinct(letters, survived)

    def explain(self, failure: Failure) -> Diagnostic:
        letter = failure.letter
        hint = "retype the letter and save as UTF-8 (in Excel: 'CSV UTF-8')"
        if (meant := _ungarbled(letter)) != letter:
            message = f"{quote(letter)} looks like {quote(meant)} garbled by a wrong encoding"
            return failure.error(Code.LOST_LETTER, message, hint)
        message = f"{quote(letter)} stands for a letter that was lost when the file was saved"
        return failure.error(Code.LOST_LETTER, message, f"{hint}; a blank is worth 0")


@check("plausible_tile")
class PlausibleTile(Check):
    """A tile is letters with their marks, an apostrophe or a hyphen."""

    def passes(self, tiles: Column) -> list[object]:
        return each_distinct(tiles, _is_tile)

    def explain(self, failure: Failure) -> Diagnostic:
        letter = failure.letter
        if "İ" in letter:
            message = f"{describe('İ')} has no lower case of its own in this language"
            hint = "if I pairs with ı and İ with i, as in Turkish, add 'spelling: {case: dotted-i}'"
            return failure.error(Code.BAD_TILE, message, hint)
        culprit = describe(next((c for c in letter if not _is_tile(f"a{c}")), letter[0]))
        if len(letter) > 1:
            culprit += f" in {quote(letter)}"
        meant = {"0": "O", "1": "I"}.get(letter, letter.replace("‘", "ʻ"))
        hint = (
            f"did you mean {quote(meant)}?"
            if meant != letter
            else "a tile is letters with their marks, an apostrophe or a hyphen; "
            "put spaces between tiles"
        )
        return failure.error(Code.BAD_TILE, f"{culprit} is not a letter", hint)


@check("at_most")
class AtMost(Check):
    """A tile has at most so many letters, not counting their marks."""

    letters: int

    def passes(self, tiles: Column) -> list[object]:
        def fits(tile: str) -> bool:
            marks = sum(unicodedata.category(character).startswith("M") for character in tile)
            return len(tile) - marks <= self.letters and marks <= _MARKS_A_LETTER * self.letters

        return each_distinct(tiles, fits)

    def explain(self, failure: Failure) -> Diagnostic:
        letter = failure.letter
        message = f"{quote(letter)} is too long for a tile of at most {self.letters} letters"
        hint = f"put spaces or commas between letters: {quote(' '.join(letter))}"
        return failure.error(Code.LONG_TILE, message, hint)


@check("lower_case")
class LowerCase(Check):
    """A published letter is in lower case and composed (NFC), unless case tells its tiles apart."""

    def passes(self, letters: pd.DataFrame) -> Iterator[bool]:
        for letter, case in tuples(letters, "letter", "case"):
            is_lower = case == casing.SIGNIFICANT or letter == letter.lower()
            yield is_lower and unicodedata.is_normalized("NFC", letter)

    def explain(self, failure: Failure) -> Diagnostic:
        message = f"{quote(failure.letter)} would be published, but is not in lower case and NFC"
        hint = "the table is not at fault; undo the last change to the transform stage"
        return failure.error(Code.SCHEMA_RULE, message, hint)


@check("one_script")
class OneScript(Check):
    """Every letter is of its table's script."""

    def passes(self, letters: pd.DataFrame) -> Iterator[bool]:
        for letter, script in tuples(letters, "letter", "script"):
            yield _is_in_script(letter, script)

    def explain(self, failure: Failure) -> Diagnostic:
        script = failure.row["script"]
        stray = next(c for c in failure.letter if not _is_in_script(c, script))
        message = (
            f"{describe(stray)} is {script_name(scripts_of(stray)[0])}, "
            f"but the table is in the {script_name(script)} script"
        )
        twin = look_alike(stray, script)
        hint = f"did you mean {describe(twin)}?" if twin else "give each script a table of its own"
        return failure.error(Code.MIXED_SCRIPTS, message, hint)


@check("usual_script")
class UsualScript(Check):
    """A table is in the script that its tag names or implies."""

    def passes(self, letters: pd.DataFrame) -> list[bool]:
        pairs = list(tuples(letters, "language", "script"))
        usual = {tag: usual_script(tag) for tag, _ in set(pairs)}
        return [script == NO_SCRIPT or usual[tag] in ("", script) for tag, script in pairs]

    def explain(self, failure: Failure) -> Diagnostic | None:
        if failure.row is not failure.peers[0]:
            return None
        tag, script = failure.row["language"], failure.row["script"]
        usual = script_name(usual_script(tag))
        message = f"the letters are {script_name(script)}, but {tag} is usually written in {usual}"
        # Another script's code page, read as a Western one, gives accented letters alone.
        if script == "Latn" and all("\x80" <= peer["letter"][0] <= "ÿ" for peer in failure.peers):
            hint = "the file was opened in the wrong code page; go back to the original"
            return failure.error(Code.LOST_LETTER, message, hint)
        hint = f"if that is meant, name the table {tags.primary(tag)}-{script}"
        return failure.warning(Code.UNUSUAL_SCRIPT, message, hint)


@check("one_reading")
class OneReading(Check):
    """A lone `DG` is plainly a tile only if the table or language has it, or D or G is a tile."""

    def passes(self, letters: pd.DataFrame) -> Iterator[bool]:
        tiles = set(tuples(letters, "language", "tile"))
        for language, tile, lone, confirmed in _with_confirmation(letters, "tile", "lone"):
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
    """Catches `Aa`, and a dash or a word such as `and` that nothing else in the table confirms."""

    def passes(self, letters: pd.DataFrame) -> Iterator[bool]:
        tiles = set(tuples(letters, "language", "tile"))
        in_capitals = set(letters.loc[letters["letter"] != letters["tile"], "language"].tolist())
        rows = _with_confirmation(_with_neighbours(letters), "letter", "tile", "position", "spot")
        for language, letter, tile, position, spot, confirmed in rows:
            if position is not pd.NA:
                yield True
            elif tile == 2 * tile[0] and letter == tile.title() != tile:
                # Ll is a digraph; Aa alone shows both cases of one letter.
                yield (language, tile[0]) in tiles or tile in known_tiles(language)
            elif confirmed or letter == "-":
                yield confirmed
            else:
                yield not _is_a_word(letter, language, spot, language in in_capitals)

    def explain(self, failure: Failure) -> Diagnostic:
        message = f"{quote(failure.letter)} is read as a tile, but does not look like one"
        hint = "remove it, or write just the capital; if it is a tile, list it in 'alphabet'"
        return failure.warning(Code.DOUBTFUL_TILE, message, hint)


class _Spot(Enum):
    """Where a letter stands, if that is where a word might."""

    BEFORE_LAST_OF_GROUP = auto()  # As "and" does.
    LAST_OF_TABLE = auto()  # As a footer does.
    AMONG_OTHERS = auto()


def _with_neighbours(letters: pd.DataFrame) -> pd.DataFrame:
    groups = [*tuples(letters, "language", "score_place"), (None, None), (None, None)]
    spots = []
    for index, group in enumerate(groups[:-2]):
        if groups[index - 1] == group == groups[index + 1] != groups[index + 2]:
            spots.append(_Spot.BEFORE_LAST_OF_GROUP)
        elif groups[index - 1] != group and groups[index + 1][0] != group[0]:
            spots.append(_Spot.LAST_OF_TABLE)
        else:
            spots.append(_Spot.AMONG_OTHERS)
    return letters.assign(spot=column(spots, like=letters))


def _is_a_word(letter: str, language: str, spot: _Spot, in_capitals: bool) -> bool:
    """Whether what was read as a tile is more likely a word that stood among the letters."""
    stands_out = in_capitals and letter.islower() and len(letter.upper()) == len(letter)
    if len(letter) == 1:  # The y of "D, G y M".
        return stands_out and spot == _Spot.BEFORE_LAST_OF_GROUP
    if letter.isupper() or letter.lower() in known_tiles(language):
        return False
    if spot == _Spot.BEFORE_LAST_OF_GROUP and (stands_out or means(letter, Role.CONJUNCTION)):
        return True
    if any(means(letter, role) for role in (Role.STATISTIC, Role.OTHER, Role.TOTAL)):
        return letter not in ("no", "nr")
    is_footer = in_capitals and letter.istitle() and spot == _Spot.LAST_OF_TABLE
    return len(letter) > 2 and (stands_out or is_footer)


def _with_confirmation(letters: pd.DataFrame, *columns: str) -> Iterable[tuple[Any, ...]]:
    """Each row's language and these columns, then whether the counts or the alphabet name it."""
    confirmed = letters["count_text"].notna() | letters["position"].notna()
    return tuples(letters.assign(confirmed=confirmed), "language", *columns, "confirmed")


def _is_tile(text: str) -> bool:
    return bool(_TILE.fullmatch(text)) and "i\N{COMBINING DOT ABOVE}" not in text


def _is_in_script(text: str, script: str) -> bool:
    return scripts_of(text) in ((), (script,))


@lru_cache(maxsize=4096)
def _ungarbled(letter: str) -> str:
    """What a letter was before its UTF-8 was read as a code page: `Ãœ` was `Ü`."""
    for code_page in ("cp1252", "latin-1"):
        try:
            return letter.encode(code_page).decode()
        except UnicodeError:
            continue
    return letter
