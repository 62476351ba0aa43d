"""The tables with one row for each letter. Validate checks these rows, and transform uses them.

Nothing here fails on a faulty value. It becomes a missing value, which validation reports.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import pandas as pd

from lexiconia.etl.frames import Column, Extracted, Kind, by_language, column, tuples
from lexiconia.etl.reference.alphabets import alphabet_of, can_play, usual_tiles
from lexiconia.etl.settings import spelling_rules
from lexiconia.spelling import casing
from lexiconia.spelling.spelling import Spelling, SpellingRules

_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,9}")
_lower = lru_cache(maxsize=8192)(casing.lower)  # Most letters are in many tables.


@dataclass(frozen=True)
class Tables:
    """What was extracted, with each group such as `1: [A, E]` split into a row for each letter."""

    extracted: Extracted

    letters: pd.DataFrame
    """A row for each `letter` as it was written, with its `tile`, `score` and `count`. `position`
    orders those that the table's alphabet lists, and is missing for the rest."""

    mentions: pd.DataFrame
    """A row for each `letter` that a table names in its counts, alphabet or vowels."""

    spellings: Mapping[str, Spelling]

    @classmethod
    def of(cls, extracted: Extracted) -> "Tables":
        """Take the groups apart, and lower-case each letter as its language does."""
        rules = spelling_rules(extracted.inputs, extracted.settings)
        mentions = _mention_rows(extracted.settings, rules)
        letters = _letter_rows(extracted.groups, mentions, rules)
        tiles = by_language(letters, "tile", "tile")
        spellings = {tag: Spelling(tiles.get(tag, ()), rules[tag], tag) for tag in rules}
        return cls(extracted, letters, mentions, spellings)

    @cached_property
    def scores(self) -> dict[str, dict[str, int]]:
        """The score of each tile, by language."""
        return by_language(self.letters, "tile", "score")

    @cached_property
    def counts(self) -> dict[str, dict[str, int]]:
        """The count of each tile, for the languages that have a bag."""
        return by_language(self.letters.dropna(subset="count"), "tile", "count")

    @cached_property
    def blanks(self) -> dict[str, int]:
        """The number of blanks of each table that states it."""
        return {tag: int(n) for tag, n in tuples(self.settings("blanks"), "language", "value")}

    @cached_property
    def accounted_for(self) -> dict[str, set[str]]:
        """The letters that each table can play, by a tile or a rule, or lists under `omits`."""
        omitted = by_language(self.settings("omits"), "value", "place")
        found = {}
        for tag, spelling in self.spellings.items():
            known = set(spelling.characters) | {self.lower(x, tag) for x in omitted.get(tag, ())}
            others = {*alphabet_of(tag).main, *usual_tiles(tag)} - known
            found[tag] = known | {x for x in others if len(x) == 1 and can_play(x, spelling)}
        return found

    @cached_property
    def in_capitals(self) -> set[str]:
        """The tables whose letters are mostly written as capitals."""
        are_capitals = (self.letters["letter"] != self.letters["tile"]).groupby(
            self.letters["language"]
        )
        return {str(tag) for tag, share in are_capitals.mean().items() if share > 1 / 2}

    def settings(self, *keys: str) -> pd.DataFrame:
        """The settings of these tables under some keys, with each table's name as `language`."""
        rows = table_settings(self.extracted.settings, *keys)
        return rows[rows["language"].isin(self.spellings)]

    def lower(self, text: str, tag: str) -> str:
        """A text in lower case and composed, as one of the languages does it."""
        return _lower(text, self.spellings[tag].rules.case)

    def without(self, tags: Collection[str]) -> "Tables":
        """These tables, except those with the given tags."""
        if not tags:
            return self
        return replace(
            self,
            letters=self.letters[~self.letters["language"].isin(tags)],
            mentions=self.mentions[~self.mentions["language"].isin(tags)],
            spellings={tag: found for tag, found in self.spellings.items() if tag not in tags},
        )


def table_settings(settings: pd.DataFrame, *keys: str) -> pd.DataFrame:
    """The settings of tables under these keys, with each table's name as `language`."""
    # It goes by row numbers, which is quicker than filtering the frame by two masks.
    found = settings["key"].isin(keys).to_numpy().nonzero()[0]
    of_tables = found[settings["kind"].to_numpy()[found] == Kind.TABLE.value]
    names = ["language" if name == "name" else name for name in settings.columns]
    return settings.take(of_tables).set_axis(pd.Index(names, dtype=object), axis="columns")


def whole_numbers(texts: Column) -> Column:
    """Texts as integers, missing where one is not a whole number.

    pandera's coercion would turn 1.5 into 1, and one bad cell would hide the column's other faults.
    """
    written = texts.tolist()
    numbers = {text: int(text) for text in set(written) if text and _WHOLE_NUMBER.fullmatch(text)}
    return pd.Series([numbers.get(text) for text in written], texts.index, dtype="Int64")


def _letter_rows(
    groups: pd.DataFrame, mentions: pd.DataFrame, rules: Mapping[str, SpellingRules]
) -> pd.DataFrame:
    letters = groups.explode(["letter", "place"], ignore_index=True)
    letters["tile"] = _tiles_of(letters, rules)
    letters["score"] = whole_numbers(letters["score_text"])
    letters["count_text"] = _first_mention(letters, mentions, "counts", "value")
    letters["count"] = whole_numbers(letters["count_text"])
    letters["position"] = _first_mention(letters, mentions, "alphabet", "position").astype("Int64")
    return letters


def _mention_rows(settings: pd.DataFrame, rules: Mapping[str, SpellingRules]) -> pd.DataFrame:
    rows = table_settings(settings, "counts", "alphabet", "vowels")
    # A count stands under its letter; in the two lists the letter is the value itself.
    rows["letter"] = rows["item"].where(rows["key"] == "counts", rows["value"])
    return rows.assign(tile=_tiles_of(rows, rules), place=rows["item_place"], position=rows.index)


def _tiles_of(rows: pd.DataFrame, rules: Mapping[str, SpellingRules]) -> Column:
    letters = tuples(rows, "language", "letter")
    return column((_lower(letter, rules[tag].case) for tag, letter in letters), like=rows)


def _first_mention(letters: pd.DataFrame, mentions: pd.DataFrame, key: str, name: str) -> Column:
    """For each letter, the column `name` of its first mention under `key`, or None."""
    listed = mentions[mentions["key"] == key].drop_duplicates(["language", "tile"])
    found = dict(zip(tuples(listed, "language", "tile"), listed[name].tolist(), strict=True))
    return column(map(found.get, tuples(letters, "language", "tile")), like=letters)
