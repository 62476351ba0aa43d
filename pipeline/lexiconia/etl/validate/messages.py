"""What to tell the author when a check fails: the value found, what was expected, and the fix."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

import pandera.pandas as pa

from lexiconia.errors import describe, quote, suggest
from lexiconia.etl import writing_systems
from lexiconia.etl.diagnostics import Code, Diagnostic, Place
from lexiconia.etl.frames import place_of
from lexiconia.etl.validate import checks
from lexiconia.etl.writing_systems import look_alike, script_name, scripts_of
from lexiconia.scoring.notation import Square
from lexiconia.spelling import tags

Row = dict[Hashable, Any]


@dataclass(frozen=True)
class Failure:
    check: pa.Check
    field: str  # Empty for a check on the whole frame.
    row: Row
    peers: list[Row]  # The rows of the same language or game.

    @property
    def value(self) -> str:
        return str(self.row[self.field])

    @property
    def letter(self) -> str:
        return str(self.row["letter"])

    @property
    def subject(self) -> str:
        item = self.row.get("item")
        return f"{self.field} for {quote(item)}" if item else self.field

    def limit(self, name: str) -> Any:
        return (self.check.statistics or {})[name]

    def earlier(self) -> Row:
        """The first row that this one repeats."""
        columns = self.limit("columns")
        return next(peer for peer in self.peers if all(peer[c] == self.row[c] for c in columns))

    def says(self, code: Code, message: str, hint: str, other: Place | None = None) -> Diagnostic:
        field = "letter" if self.field in ("", "tile") else self.field
        width = len(str(self.row.get(field, "")))
        return Diagnostic(code, place_of(self.row, field), message, hint, width, other)


Explanation = Callable[[Failure], Diagnostic | None]
_EXPLANATIONS: dict[str, Explanation] = {}


def explain(failure: Failure) -> Diagnostic | None:
    return _EXPLANATIONS.get(str(failure.check.name), _any_other_check)(failure)


def _explains(explanation: Explanation) -> Explanation:
    """Use this function for the check of the same name."""
    _EXPLANATIONS[explanation.__name__] = explanation
    return explanation


def _any_other_check(failure: Failure) -> Diagnostic:
    found = f"{failure.subject} {quote(failure.value)}" if failure.field else "this row"
    if failure.check.description:
        return failure.says(Code.BAD_VALUE, f"{found} is not valid", failure.check.description)
    message = f"{found} fails the rule {failure.check.error or failure.check.name}"
    return failure.says(Code.SCHEMA_RULE, message, "correct the value, or the rule in schemas/")


@_explains
def whole_number(failure: Failure) -> Diagnostic:
    low, high, text = failure.limit("low"), failure.limit("high"), failure.value
    hint = f"write a whole number from {low} to {high}"
    if text.removeprefix("-").isdecimal():
        message = f"{failure.subject} is {quote(text)}, which is out of range"
        return failure.says(Code.OUT_OF_RANGE, message, hint)
    if not text:
        return failure.says(Code.NOT_A_NUMBER, f"the {failure.subject} is missing", hint)
    message = f"{failure.subject} is {quote(text)}, which is not a whole number"
    return failure.says(Code.NOT_A_NUMBER, message, hint)


@_explains
def isin(failure: Failure) -> Diagnostic:
    allowed = [str(value) for value in failure.limit("allowed_values")]
    meant = suggest(failure.value, allowed)
    hint = f"did you mean '{meant}'?" if meant else f"write one of: {', '.join(allowed)}"
    return failure.says(Code.BAD_VALUE, f"{failure.subject} cannot be {quote(failure.value)}", hint)


@_explains
def plain_text(failure: Failure) -> Diagnostic:
    character = next(c for c in failure.value if not c.isprintable() and c not in "\n\t")
    message = f"{failure.subject} holds the control character {describe(character)}"
    return failure.says(Code.BAD_VALUE, message, "delete it")


@_explains
def language_tag(failure: Failure) -> Diagnostic:
    hint = "name the table by its language: en, pt-BR, sr-Latn, or en-x-kids for an edition"
    if "_" in failure.value:
        hint = f"tags use hyphens, as in {quote(tags.canonical(failure.value.replace('_', '-')))}"
    return failure.says(Code.BAD_NAME, f"{quote(failure.value)} is not a BCP 47 language tag", hint)


@_explains
def not_lost(failure: Failure) -> Diagnostic:
    letter = failure.letter
    hint = "retype the letter and save as UTF-8 (in Excel: 'CSV UTF-8')"
    if (meant := checks.ungarbled(letter)) != letter:
        message = f"{quote(letter)} looks like {quote(meant)} garbled by a wrong encoding"
        return failure.says(Code.LOST_LETTER, message, hint)
    message = f"{quote(letter)} stands for a letter that was lost when the file was saved"
    return failure.says(Code.LOST_LETTER, message, f"{hint}; a blank is worth 0")


@_explains
def plausible_tile(failure: Failure) -> Diagnostic:
    letter = failure.letter
    if "İ" in letter:
        message = f"{describe('İ')} has no lower case of its own in this language"
        hint = "if I pairs with ı and İ with i, as in Turkish, add 'spelling: {case: dotted-i}'"
        return failure.says(Code.BAD_TILE, message, hint)
    culprit = next((c for c in letter if not checks.is_tile(f"a{c}")), letter[0])
    what = describe(culprit) + (f" in {quote(letter)}" if len(letter) > 1 else "")
    meant = {"0": "O", "1": "I"}.get(letter) or ("‘" in letter and letter.replace("‘", "ʻ"))
    hint = "a tile is letters with their marks, an apostrophe or a hyphen; put spaces between tiles"
    return failure.says(
        Code.BAD_TILE, f"{what} is not a letter", f"did you mean '{meant}'?" if meant else hint
    )


@_explains
def at_most(failure: Failure) -> Diagnostic:
    limit = failure.limit("letters")
    message = f"{quote(failure.letter)} is too long for a tile of at most {limit} letters"
    hint = f"put spaces or commas between letters: {quote(' '.join(failure.letter))}"
    return failure.says(Code.LONG_TILE, message, hint)


@_explains
def one_script(failure: Failure) -> Diagnostic:
    script = failure.row["script"]
    stray = next(c for c in failure.letter if scripts_of(c) not in ((), (script,)))
    message = (
        f"{describe(stray)} is {script_name(scripts_of(stray)[0])}, "
        f"but the table is in the {script_name(script)} script"
    )
    twin = look_alike(stray, script)
    hint = f"did you mean {describe(twin)}?" if twin else "give each script a table of its own"
    return failure.says(Code.MIXED_SCRIPTS, message, hint)


@_explains
def one_score(failure: Failure) -> Diagnostic | None:
    first, row = failure.earlier(), failure.row
    if checks.number(first["score"]) is None or checks.number(row["score"]) is None:
        return None  # The unreadable score has its own diagnostic, and may turn out the same.
    alias = "" if first["letter"] == failure.letter else f" as {quote(first['letter'])}"
    message = (
        f"{quote(failure.letter)} scores {row['score']} here, "
        f"but {first['score']}{alias} on line {first['line']}"
    )
    hint = "remove one of the two"
    if first["letter"] != failure.letter:
        hint += ", or add 'spelling: {case: significant}' if they are different tiles"
    return failure.says(Code.TWO_SCORES, message, hint, place_of(first))


@_explains
def listed_once(failure: Failure) -> Diagnostic:
    message = f"{quote(failure.letter)} is listed twice, and is taken once"
    hint = "remove the repeat, or correct it if another letter was meant"
    return failure.says(Code.REPEATED_LETTER, message, hint, place_of(failure.earlier()))


@_explains
def given_once(failure: Failure) -> Diagnostic:
    key = failure.row.get("key", "the letters")
    message = f"{quote(failure.letter)} is given twice in {key}"
    return failure.says(Code.REPEATED_KEY, message, "keep one", place_of(failure.earlier()))


@_explains
def worth_points(failure: Failure) -> Diagnostic:
    message = f"{quote(failure.letter)} is worth 0 points"
    hint = "only the blank usually is; correct the score if this is a slip"
    return Diagnostic(Code.ZERO_SCORE, place_of(failure.row), message, hint, len(failure.letter))


@_explains
def one_reading(failure: Failure) -> Diagnostic:
    letter = failure.letter
    message = (
        f"{quote(letter)} is read as one tile, but could be the letters {' and '.join(letter)}"
    )
    hint = (
        f"write {quote(' '.join(letter))} for separate letters; "
        f"confirm the tile with [{letter}] in YAML, or by giving it a count"
    )
    return failure.says(Code.TILE_OR_LETTERS, message, hint)


@_explains
def meant_as_a_tile(failure: Failure) -> Diagnostic:
    message = f"{quote(failure.letter)} is read as a tile, but does not look like one"
    hint = "remove it, or write just the capital; if it is a tile, list it in 'alphabet'"
    return failure.says(Code.DOUBTFUL_TILE, message, hint)


@_explains
def usual_script(failure: Failure) -> Diagnostic | None:
    tag, script = failure.row["language"], failure.row["script"]
    if failure.row is not failure.peers[0] or script == "Zyyy":
        return None
    usual = script_name(writing_systems.usual_script(tag))
    message = f"the letters are {script_name(script)}, but {tag} is usually written in {usual}"
    if script == "Latn" and all("\x80" <= peer["letter"][0] <= "ÿ" for peer in failure.peers):
        hint = "the file was opened in the wrong code page; go back to the original"
        return failure.says(Code.LOST_LETTER, message, hint)
    hint = f"if that is meant, name the table {tag.partition('-')[0]}-{script}"
    return failure.says(Code.UNUSUAL_SCRIPT, message, hint)


@_explains
def in_line(failure: Failure) -> Diagnostic | None:
    row = failure.row
    bag = f" with {row['count']} in the bag" if row["count"] else ""
    message = f"{quote(failure.letter)} is worth {row['score']}{bag}, far above the other letters"
    return failure.says(Code.ODD_SCORE, message, "check the score and the count for a slip")


@_explains
def in_alphabet(failure: Failure) -> Diagnostic:
    message = f"{quote(failure.letter)} has a score but is missing from the alphabet"
    hint = "add it to 'alphabet'; until then it sorts last"
    return failure.says(Code.NOT_IN_ALPHABET, message, hint)


@_explains
def counted_all_or_none(failure: Failure) -> Diagnostic | None:
    missing = [
        peer for peer in failure.peers if not isinstance(peer["count"], int) and not peer["count"]
    ]
    if failure.row is not missing[0]:
        return None
    letters = ", ".join(quote(peer["letter"]) for peer in missing[:8]) + ", …" * (len(missing) > 8)
    hint = "give a count for every letter or for none; 0 means that only a blank can play it"
    return failure.says(Code.MISSING_COUNT, f"no count is given for {letters}", hint)


@_explains
def has_a_score(failure: Failure) -> Diagnostic:
    letter, key = failure.letter, failure.row["key"]
    message = f"{quote(letter)} is in {key} but has no score"
    hint = f"give it a score, or remove it from {key}"
    if len(letter) == 1 and (twin := look_alike(letter, failure.row["script"])) not in (
        None,
        letter,
    ):
        message = f"{describe(letter)} is in {key} but has no score"
        hint = f"did you mean {describe(str(twin))}?"
    code = Code.NOT_IN_ALPHABET if key == "alphabet" else Code.UNKNOWN_LETTER
    return failure.says(code, message, hint)


@_explains
def spares_tiles(failure: Failure) -> Diagnostic:
    message = f"this rule makes the tile {quote(failure.row['shadowed'])} impossible to play"
    return failure.says(Code.BAD_RULE, message, "remove the rule or the tile")


@_explains
def gives_tiles(failure: Failure) -> Diagnostic:
    message = f"this rule gives {describe(failure.row['missing'][0])}, which is on no tile"
    return failure.says(Code.BAD_RULE, message, "replace with letters of the table")


@_explains
def as_stated(failure: Failure) -> Diagnostic | None:
    row = failure.row
    wrong = {peer["key"] for peer in failure.peers if peer["stated"] != peer["found"]}
    if row["key"] == "totals.points" and "totals.tiles" in wrong:
        return None  # A wrong count spoils both.
    stated, found = quote(row["stated"]), quote(row["found"])
    if row["key"] == "examples":
        code = Code.WRONG_EXAMPLE
        outcome = row["cause"] or f"it gives {found}"
        message = f"the example {quote(row['item'])} should give {stated}, but {outcome}"
        hint = "correct the example, or the letters and spelling rules"
    elif row["key"] == "hashes.table":
        code, message = Code.STALE_STRATEGY, "this strategy was learnt for other scores or counts"
        hint = f"it still works, less well; learn it again with `lexiconia train -l {row['name']}`"
    elif row["key"] == "language":
        code, message = Code.BAD_NAME, f"the table says that it is {stated}, but is named {found}"
        hint = "rename the file, or correct 'language'"
    else:
        code, outcome = Code.WRONG_TOTAL, row["cause"] or f"the table adds up to {row['found']}"
        message = f"{row['key']} is {row['stated']}, but {outcome}"
        hint = "look for a wrong score or count; if the change is meant, update the total"
    return Diagnostic(code, place_of(row), message, hint, len(row["stated"]))


@_explains
def rectangular(failure: Failure) -> Diagnostic | None:
    row, side = failure.row, failure.limit("side")
    if max(row["height"], row["width"]) > side:
        if row is not next(peer for peer in failure.peers if peer["key"] == row["key"]):
            return None
        message = f"the board is {row['height']} by {row['width']} squares"
        return failure.says(Code.BAD_RULE, message, f"keep each side to at most {side}")
    message = f"this row has {len(row['value'].split())} squares, and the others {row['width']}"
    return failure.says(Code.BAD_RULE, message, "give every row the same number")


@_explains
def start_on_board(failure: Failure) -> Diagnostic:
    row = failure.row
    last = Square(row["height"] - 1, row["width"] - 1)
    message = f"the start square {row['value']} is off the board"
    return failure.says(Code.BAD_RULE, message, f"choose one from A1 to {last}")


@_explains
def bonus_in_reach(failure: Failure) -> Diagnostic:
    message = (
        f"the bonus needs {failure.row['value']} tiles, but a rack holds {failure.row['rack']}"
    )
    return failure.says(Code.BAD_RULE, message, "lower bonus.tiles, or enlarge the rack")
