"""Whether a table's counts, alphabet, vowels and totals fit its scores."""

from pathlib import Path

import pandas as pd

from lexiconia.errors import describe, first_few, quote, quote_few
from lexiconia.etl.diagnostics import Code, Place, Report, Text
from lexiconia.etl.frames import by_language, tuples
from lexiconia.etl.reference.writing_systems import look_alike, main_script
from lexiconia.etl.tables import Tables

_SLIPS_NAMED = 3


def check_mentioned_letters(tables: Tables, report: Report) -> None:
    """The counts, the alphabet and the vowels name only letters that have a score."""
    mentions = tuples(tables.mentions, "language", "key", "letter", "tile", "place")
    for tag, key, letter, tile, place in mentions:
        if tile not in tables.scores[tag]:
            _report_unscored(Text(letter, place), key, tag, tables, report.about(tag))


def check_every_letter_is_counted(tables: Tables, report: Report) -> None:
    """A table that counts one letter counts them all. One with an alphabet lists them all."""
    check_counted_all_or_none(tables.letters, "count_text", report)
    for tag, places in _lacking(tables.letters, "position").items():
        for letter, place in places.items():
            message = f"{quote(letter)} has a score but is missing from the alphabet"
            hint = "add it to 'alphabet'; until then it sorts last"
            report.about(tag).warning(Code.NOT_IN_ALPHABET, Text(letter, place), message, hint)


def check_counted_all_or_none(letters: pd.DataFrame, column: str, report: Report) -> None:
    """In each table, every letter has a count in this column or none has."""
    for tag, places in _lacking(letters, column).items():
        first = Text(*next(iter(places.items())))
        message = f"no count is given for {quote_few(places)}"
        hint = "add each under 'counts', or give no counts; 0 means that only a blank can play it"
        report.about(tag).error(Code.MISSING_COUNT, first, message, hint)


def check_totals(tables: Tables, report: Report) -> None:
    """Check stated totals against the bag. If the tiles are wrong, the points are not reported."""
    totals = tables.settings("totals.tiles", "totals.points").sort_values("key", ascending=False)
    wrong = set()
    for tag, key, stated, place in tuples(totals, "language", "key", "value", "place"):
        counts, scores = tables.counts.get(tag, {}), tables.scores[tag]
        if key == "totals.tiles":
            found = sum(counts.values()) + tables.blanks.get(tag, 0)
        else:
            found = sum(count * scores[tile] for tile, count in counts.items())
        if tag not in wrong and (found != int(stated) or not counts):
            wrong.add(tag)
            outcome = f"adds up to {found}" if counts else "has no counts to add up"
            message = f"{key} is {stated}, but the table {outcome}"
            hint = "look for a wrong score or count; if the change is meant, update the total"
            report.about(tag).error(Code.WRONG_TOTAL, Text(stated, place), message, hint)


def _report_unscored(at: Text, key: str, tag: str, tables: Tables, report: Report) -> None:
    letters = tables.letters[tables.letters["language"] == tag]
    shown, hint = quote(at.value), f"give it a score, or remove it from {key}"
    script = main_script(tables.scores[tag], tag)
    twin = look_alike(at.value, script) if len(at.value) == 1 else None
    if twin and twin != at.value:
        shown, hint = describe(at.value), f"did you mean {describe(twin)}?"
    elif unlisted := _lacking(letters, "position").get(tag):
        found = [f"{_unmistakable(letter)} at {place}" for letter, place in unlisted.items()]
        shown = _unmistakable(at.value)
        hint = f"the alphabet lacks {first_few(found, _SLIPS_NAMED)}; is that a slip for it?"
    message = f"{shown} is in {key} but has no score"
    files = {place.file for place in letters["place"]}
    if len(files) == 1 and at.place.file not in files:
        message += f" in {Path(files.pop()).name}"
    if key == "alphabet":
        report.doubt(Code.NOT_IN_ALPHABET, at, message, hint)
    else:
        report.error(Code.UNKNOWN_LETTER, at, message, hint)


def _lacking(letters: pd.DataFrame, name: str) -> dict[str, dict[str, Place]]:
    """By language, the letters without a value in this column, in tables where others have one."""
    given = letters[name].notna()
    lacking = ~given & letters["language"].isin(letters.loc[given, "language"])
    return by_language(letters[lacking], "letter", "place")


def _unmistakable(letter: str) -> str:
    """A letter for a message. A single character gets its Unicode name, to expose a look-alike."""
    return describe(letter) if len(letter) == 1 else quote(letter)
