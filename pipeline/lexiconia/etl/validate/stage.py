"""Stage 2: the pandera schemas judge all languages at once, on input and again on output.

Later checks rest on earlier ones. A total cannot be judged while a score is unreadable, so it is
left out until that is mended: one mistake gives one diagnostic.
"""

from collections import defaultdict

import pandas as pd

from lexiconia.etl.diagnostics import Code, Diagnostic, Report
from lexiconia.etl.extract.discovery import GAME, STRATEGY, TABLE
from lexiconia.etl.frames import Tidy, Written, tuples
from lexiconia.etl.keys import nest
from lexiconia.etl.validate import runner, views

_SCORE_FAULTS = {Code.NOT_A_NUMBER, Code.OUT_OF_RANGE, Code.SCHEMA_RULE}
_PART_OF_KEY = {"counts": "counts", "blanks": "counts", "spelling": "spelling"}


def validate(written: Written, report: Report) -> Written:
    """Add every fault to the report, and raise FaultyTablesError if any is an error."""
    inputs = written.inputs
    runner.apply(
        "names",
        views.spread(inputs.assign(key=inputs["kind"], value=inputs["name"], item="")),
        report,
    )
    _validate_tables(written, report)
    _validate_games(written.settings[written.settings["kind"] == GAME], report)
    _sound_settings(written.settings[written.settings["kind"] == STRATEGY], STRATEGY, report)
    report.raise_on_errors()
    return written


def validate_output(tidy: Tidy, report: Report) -> Tidy:
    runner.apply("letter_maps", tidy.letters, report)
    runner.apply("claims", views.strategies_view(tidy), report)
    report.raise_on_errors()
    return tidy


def _validate_tables(written: Written, report: Report) -> None:
    inputs = written.inputs[written.inputs["kind"] == TABLE]
    settings = written.settings[written.settings["kind"] == TABLE]
    language_of = dict(tuples(settings, "file", "name")) | dict(tuples(inputs, "file", "name"))
    # The parts of each table that have faults: its letters, scores, counts or spelling.
    doubts: dict[str, set[str]] = defaultdict(set)
    for name, whole in tuples(inputs, "name", "whole"):
        doubts[name] = set() if whole else {"letters", "spelling"}

    def errors(schema: str, rows: pd.DataFrame) -> list[tuple[str, Diagnostic]]:
        found = runner.apply(schema, rows, report)
        return [(language_of.get(d.place.file, ""), d) for d in found if d.is_error]

    def doubting(*parts: str) -> set[str]:
        return {name for name, doubt in doubts.items() if not doubt.isdisjoint(parts)}

    sound = _sound_settings(settings, TABLE, report)
    for name, key in tuples(settings.drop(sound.index), "name", "key"):
        doubts[name].add(_PART_OF_KEY.get(key.partition(".")[0], key))
    facts = views.gather(written.letters, settings, nest(sound, TABLE))

    letters = views.letters_view(written.letters, facts)
    for name, fault in errors("letters", letters):
        doubts[name].add("scores" if fault.code in _SCORE_FAULTS else "letters")

    mentions = views.mentions_view(settings, facts)
    unsure = doubting("letters")
    for name, fault in errors("mentions", mentions[~mentions["language"].isin(unsure)]):
        doubts[name].add("letters" if fault.code == Code.UNKNOWN_LETTER else "counts")
    # A letter missing from a list is explained by a stray one in the same list.
    strays = mentions[~mentions["scored"].astype(bool)]
    for key, fact, unknown in (("counts", "count", ""), ("alphabet", "in_alphabet", False)):
        letters.loc[
            letters["language"].isin(strays.loc[strays["key"] == key, "language"]), fact
        ] = unknown
    for name, _ in errors("coverage", letters[~letters["language"].isin(unsure)]):
        doubts[name].add("counts")

    entries = views.entries_view(sound, facts)
    for name, _ in errors("entries", entries[~entries["language"].isin(doubting("letters"))]):
        doubts[name].add("spelling")
    errors("claims", views.claims_view(sound, facts, doubts))


def _validate_games(settings: pd.DataFrame, report: Report) -> None:
    sound = _sound_settings(settings, GAME, report)
    runner.apply("game_fit", views.games_view(settings, sound), report)


def _sound_settings(settings: pd.DataFrame, kind: str, report: Report) -> pd.DataFrame:
    """Check each value on its own, and return those that pass."""
    faulty = {d.place for d in runner.apply(kind, views.spread(settings), report) if d.is_error}
    places = tuples(settings, "file", "line", "column")
    return settings.loc[[place not in faulty for place in places]] if faulty else settings
