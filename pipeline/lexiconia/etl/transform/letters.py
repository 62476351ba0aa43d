"""The column operations that turn groups of letters into one row a letter.

They never fail on a faulty value, so validation uses them too, and judges the very rows that
transform will publish.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import pandas as pd

from lexiconia.etl.frames import Column, Extracted, Kind, by_language, column, lookup, tuples
from lexiconia.etl.transform.settings import spelling_rules
from lexiconia.spelling import casing
from lexiconia.spelling.spelling import Spelling, SpellingRules

Rules = Mapping[str, SpellingRules]  # By language.

_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,9}")
_lower = lru_cache(maxsize=8192)(casing.lower)  # Most letters are in many tables.


class Exploded(NamedTuple):
    """The tables with one row a letter, and the spelling of each."""

    letters: pd.DataFrame
    mentions: pd.DataFrame
    spellings: Mapping[str, Spelling]


@lru_cache(maxsize=1)  # Validation has just asked for the same.
def explode(extracted: Extracted) -> Exploded:
    """The letters of the scores and those named elsewhere, each in a row of its own."""
    rules = spelling_rules(extracted.inputs, extracted.settings)
    mentions = _mention_rows(extracted.settings, rules)
    letters = _letter_rows(extracted.groups, mentions, rules)
    tiles = by_language(letters, "tile", "tile")
    spellings = {tag: Spelling(tiles.get(tag, ()), rules[tag], tag) for tag in rules}
    return Exploded(letters, mentions, spellings)


def _letter_rows(groups: pd.DataFrame, mentions: pd.DataFrame, rules: Rules) -> pd.DataFrame:
    """A row for each letter as it was written, with its `tile`, `score` and `count`.

    `position` orders the letters that the table's alphabet lists, and is missing for the rest.
    """
    letters = groups.explode(["letter", "place", "lone"], ignore_index=True)
    letters["tile"] = lower_case(letters, "letter", rules)
    letters["score"] = whole_numbers(letters["score_text"])
    letters["count_text"] = _first_mention(letters, mentions, "counts", "value")
    letters["count"] = whole_numbers(letters["count_text"])
    letters["position"] = _first_mention(letters, mentions, "alphabet", "position").astype("Int64")
    return letters


def _mention_rows(settings: pd.DataFrame, rules: Rules) -> pd.DataFrame:
    """A row for each letter that a table names in its counts, alphabet or vowels."""
    rows = table_settings(settings, "counts", "alphabet", "vowels")
    # A count stands under its letter; in the two lists the letter is the value itself.
    rows["letter"] = rows["item"].where(rows["key"] == "counts", rows["value"])
    return rows.assign(
        tile=lower_case(rows, "letter", rules), place=rows["item_place"], position=rows.index
    )


def table_settings(settings: pd.DataFrame, *keys: str) -> pd.DataFrame:
    """The settings of tables under these keys, with each table's name as `language`."""
    # It goes by row numbers, which is quicker than filtering the frame by two masks.
    found = settings["key"].isin(keys).to_numpy().nonzero()[0]
    of_tables = found[settings["kind"].to_numpy()[found] == Kind.TABLE.value]
    return settings.take(of_tables).rename(columns={"name": "language"})


def lower_case(rows: pd.DataFrame, name: str, rules: Rules) -> Column:
    """A column in lower case and composed, as the language of each row does it."""
    texts = tuples(rows, "language", name)
    return column((_lower(text, rules[tag].case) for tag, text in texts), like=rows)


def whole_numbers(texts: Column) -> Column:
    """Texts as integers, missing where one is not a whole number.

    pandera's coercion would turn 1.5 into 1, and one bad cell would hide the column's other faults.
    """
    written = texts.tolist()
    numbers = {text: int(text) for text in set(written) if text and _WHOLE_NUMBER.fullmatch(text)}
    return pd.Series([numbers.get(text) for text in written], texts.index, dtype="Int64")


def letter_map(letters: pd.DataFrame) -> dict[str, int]:
    """The one-to-one map of one language's tidy letters."""
    return lookup(letters, "letter", "score")


def _first_mention(letters: pd.DataFrame, mentions: pd.DataFrame, key: str, name: str) -> Column:
    """For each letter, the column `name` of its first mention under `key`, or None."""
    listed = mentions[mentions["key"] == key].drop_duplicates(["language", "tile"])
    found = dict(zip(tuples(listed, "language", "tile"), listed[name].tolist(), strict=True))
    return column(map(found.get, tuples(letters, "language", "tile")), like=letters)
