"""Whether each letter of a table can be a tile, and is of the table's script."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

import pandas as pd
import regex

from lexiconia.errors import describe, quote
from lexiconia.etl.diagnostics import Code, Diagnostic
from lexiconia.etl.frames import Column, tuples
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
_MOST_MARKS_ON_A_LETTER = 2
_DIGIT_FOR_LETTER = {"0": "O", "1": "I"}
_OPENING_QUOTE = "\N{LEFT SINGLE QUOTATION MARK}"  # People type it for the ʻokina.
_OKINA = "\N{MODIFIER LETTER TURNED COMMA}"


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
        # A character is tried after a letter, where a mark would be in order.
        culprit = describe(next((c for c in letter if not _is_tile(f"a{c}")), letter[0]))
        if len(letter) > 1:
            culprit += f" in {quote(letter)}"
        hint = (
            "a tile is letters with their marks, an apostrophe or a hyphen; "
            "put spaces between tiles"
        )
        meant = _DIGIT_FOR_LETTER.get(letter) or letter.replace(_OPENING_QUOTE, _OKINA)
        if meant != letter:
            hint = f"did you mean {quote(meant)}?"
        return failure.error(Code.BAD_TILE, f"{culprit} is not a letter", hint)


@check("at_most")
class AtMost(Check):
    """A tile has at most so many letters, not counting their marks."""

    letters: int

    def passes(self, tiles: Column) -> list[object]:
        def fits(tile: str) -> bool:
            marks = sum(unicodedata.category(character).startswith("M") for character in tile)
            most_marks = _MOST_MARKS_ON_A_LETTER * self.letters
            return len(tile) - marks <= self.letters and marks <= most_marks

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
