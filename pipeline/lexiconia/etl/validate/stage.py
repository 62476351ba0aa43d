"""Stage 2: the pandera schemas judge all languages at once, on input and again on output.

Later checks rest on earlier ones. A total cannot be judged while a score is unreadable, so it is
left out until that is mended: one mistake gives one diagnostic.
"""

from collections.abc import Callable
from dataclasses import dataclass

import pandas as pd

from lexiconia.etl.diagnostics import Diagnostic, Report
from lexiconia.etl.frames import Extracted, Kind, Tidy, lookup, tuples
from lexiconia.etl.transform.letters import table_settings
from lexiconia.etl.validate import views
from lexiconia.etl.validate.edits import check_edits
from lexiconia.etl.validate.evidence import Evidence, Part, part_at_fault
from lexiconia.etl.validate.runner import frame_schema, run
from lexiconia.etl.validate.settings import check_settings


@dataclass(frozen=True)
class Phase:
    """One schema of schemas/frames, run on one view."""

    schema: str
    view: Callable[[Evidence], pd.DataFrame]
    needs: tuple[Part, ...] = ()  # A table with an error in one of these parts is left out.
    spoils: Part | None = None  # By default an error spoils the part that its value belongs to.


_BAG = (Part.LETTERS, Part.COUNTS)
_VALUES = (Part.LETTERS, Part.COUNTS, Part.SCORES)

PHASES = [
    Phase("letters", views.letters),
    Phase("single_values", views.single_values),
    Phase("repeats", views.repeats, needs=(Part.LETTERS,)),
    Phase("mentions", views.mentions, needs=(Part.LETTERS,), spoils=Part.LETTERS),
    Phase("coverage", views.coverage, needs=(Part.LETTERS,), spoils=Part.COUNTS),
    Phase("spelling_rules", views.spelling_rules, needs=(Part.LETTERS,)),
    Phase("blank_letters", views.blank_letters, needs=(Part.LETTERS,), spoils=Part.SPELLING),
    Phase("examples", views.examples, needs=(Part.SPELLING,)),
    Phase("totals", views.tile_totals, needs=_BAG, spoils=Part.COUNTS),
    Phase("totals", views.point_totals, needs=_VALUES),
    Phase("languages", views.languages, needs=(Part.LETTERS, Part.SCORES, Part.SPELLING)),
    Phase("aliases", views.aliases),
    Phase("stated_tags", views.stated_tags),
    Phase("game", views.games),
    Phase("repeats", views.strategy_entries),
    Phase("strategy", views.strategies, needs=_VALUES),
    Phase("strategy_tiles", views.strategy_tiles, needs=_VALUES),
    Phase("names", views.names),
]


def validate(extracted: Extracted, report: Report) -> Extracted:
    """Add every fault to the report, and raise FaultyTablesError if any is an error."""
    evidence = Evidence(extracted, check_settings(extracted.settings, report))
    for phase in PHASES:
        rows = phase.view(evidence)
        if left_out := evidence.spoiled(phase.needs):
            rows = rows[~rows["language"].isin(left_out)]
        for fault in run(frame_schema(phase.schema), rows, report):
            if language := fault.failure.row.get("language"):
                evidence.spoil(language, phase.spoils or part_at_fault(fault))
    check_edits(extracted.dictionaries, evidence.spellings, report)
    _drop_what_is_allowed(extracted, report)
    report.raise_on_errors()
    return extracted


def validate_output(tidy: Tidy, report: Report) -> Tidy:
    """Hold the result of transform to the promise of one-to-one, lower-case letter maps."""
    run(frame_schema("letter_maps"), tidy.letters, report)
    report.raise_on_errors()
    return tidy


def _drop_what_is_allowed(extracted: Extracted, report: Report) -> None:
    """A table's `allow` silences its own warnings and notes, and those of its files as a whole."""
    tables = extracted.inputs[extracted.inputs["kind"] == Kind.TABLE]
    files_of = lookup(tables, "name", "files")
    by_table = set(tuples(table_settings(extracted.settings, "allow"), "language", "value"))
    by_file = {(file, code) for table, code in by_table for file in files_of[table]}

    def is_allowed(diagnostic: Diagnostic) -> bool:
        if diagnostic.table is None:
            return (diagnostic.place.file, diagnostic.code) in by_file
        return (diagnostic.table, diagnostic.code) in by_table

    report.diagnostics[:] = [d for d in report.diagnostics if d.is_error or not is_allowed(d)]
