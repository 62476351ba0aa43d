"""Whether a learnt strategy fits the table that it is for."""

import pandas as pd

from lexiconia.errors import quote
from lexiconia.etl.diagnostics import Code, Place, Report, Text
from lexiconia.etl.frames import Kind, frame, lookup, tuples
from lexiconia.etl.settings import synergies
from lexiconia.etl.tables import Tables
from lexiconia.etl.validate.settings import ENTRY_COLUMNS, report_repeats
from lexiconia.files.artifacts import values_hash
from lexiconia.files.documents import LetterValues
from lexiconia.scoring.notation import BLANK

_ROWS = {"lanes": 8, "late": 11}  # How many rows each of these keys must have.


def check_strategies(tables: Tables, report: Report) -> None:
    """A strategy was learnt for its table's values, and names each of its tiles at most once."""
    inputs, settings = tables.extracted.inputs, tables.extracted.settings
    settings = settings[settings["kind"] == Kind.STRATEGY]
    entries = []
    for tag, key, item, value, place in tuples(
        settings, "name", "key", "item", "value", "item_place"
    ):
        if item:
            entries.append((tag, key, item, item, place))
        for other, _ in synergies(value) if key == "synergy" else ():
            entries.append((tag, key, other, " ".join(sorted([item, other])), place))
    report_repeats(frame(entries, ENTRY_COLUMNS), report)
    _check_rows(settings, report)

    learnt_for = lookup(settings[settings["key"] == "hashes.table"], "name", "value")
    with_tables = set(inputs.loc[inputs["kind"] == Kind.TABLE, "name"])
    for tag, place in tuples(inputs[inputs["kind"] == Kind.STRATEGY], "name", "place"):
        if tag not in with_tables:
            message = f"this strategy is for {quote(tag)}, which has no table here"
            hint = "add the table, or rename or remove the strategy"
            report.warning(Code.UNUSED_STRATEGY, place, message, hint)
        if tag not in tables.scores or tag not in learnt_for:
            continue
        scores, own = tables.scores[tag], report.about(tag)
        bag, blanks = tables.counts.get(tag), tables.blanks.get(tag, 0)
        is_stale = learnt_for[tag] != values_hash(
            LetterValues(letters=scores, counts=bag, blanks=blanks)
        )
        if is_stale:
            hint = f"it still works, less well; learn it again with `lexiconia train -l {tag}`"
            own.warning(
                Code.STALE_STRATEGY,
                place,
                "this strategy was learnt for other scores or counts",
                hint,
            )
        known = {BLANK, *scores}
        for language, key, tile, _, where in entries:
            if language == tag and key in ("worth", "synergy") and tile not in known:
                known.add(tile)  # It is reported once.
                at, message = (
                    Text(tile, where),
                    f"{quote(tile)} is in {key}, but is not a tile of {tag}",
                )
                if is_stale:  # The table may have lost the tile since.
                    own.warning(
                        Code.UNKNOWN_LETTER,
                        at,
                        message,
                        "the engine passes over it; learn the strategy again",
                    )
                else:
                    hint = "write it as the table's letter map does, in lower case, or remove it"
                    own.error(Code.UNKNOWN_LETTER, at, message, hint)


def _check_rows(settings: pd.DataFrame, report: Report) -> None:
    tables = settings[settings["key"].isin(_ROWS)]
    places: dict[tuple[str, str], list[Place]] = {}
    for tag, key, place in tuples(tables, "name", "key", "place"):
        places.setdefault((tag, key), []).append(place)
    for (_, key), rows in places.items():
        if len(rows) != _ROWS[key]:
            message = f"{key} needs {_ROWS[key]} rows, but has {len(rows)}"
            report.error(Code.WRONG_SHAPE, rows[0], message, f"restore them, or remove {key}")
