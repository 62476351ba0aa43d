"""What validation knows about the inputs, and which parts of each table it can rely on."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property

import pandas as pd

from lexiconia.etl.frames import Column, Extracted, Kind, by_language, column, tuples
from lexiconia.etl.transform.letters import explode, table_settings
from lexiconia.etl.validate.runner import Fault
from lexiconia.etl.writing_systems import main_script


class Part(Enum):
    """A part of a table that later checks rest on."""

    LETTERS = auto()
    SCORES = auto()
    COUNTS = auto()
    SPELLING = auto()


_PART_OF_KEY = {
    "letter": Part.LETTERS,
    "tile": Part.LETTERS,
    "score": Part.SCORES,
    "counts": Part.COUNTS,
    "blanks": Part.COUNTS,
    "spelling": Part.SPELLING,
    "examples": Part.SPELLING,
}


def part_at_fault(fault: Fault) -> Part | None:
    """The part of its table that a faulty value belongs to, if any check rests on it."""
    if fault.failure.row.get("kind", Kind.TABLE) != Kind.TABLE:
        return None
    return _PART_OF_KEY.get(fault.failure.key.partition(".")[0])


class Evidence:
    """The frames from which each phase makes its view, and the parts that have had errors."""

    def __init__(self, extracted: Extracted, faulty_settings: list[Fault]) -> None:
        self.inputs = extracted.inputs
        self.settings = extracted.settings
        self.sound_settings = self.settings
        if faulty := {fault.diagnostic.place for fault in faulty_settings}:
            is_sound = ~self.settings["place"].map(lambda place: place in faulty).astype(bool)
            self.sound_settings = self.settings[is_sound]
            # A faulty count still shows that its letter is counted; a faulty rule is of no use.
            usable = self.settings[is_sound | (self.settings["key"] == "counts")]
            extracted = replace(extracted, settings=usable)

        letters, self.mentions, self.spellings = explode(extracted)
        self.rules = {tag: spelling.rules for tag, spelling in self.spellings.items()}
        # For each table, the score of each tile. A faulty score is missing.
        scores = by_language(letters, "tile", "score")
        self.scores = {tag: scores.get(tag, {}) for tag in self.rules}
        self.scripts = {tag: main_script(tiles, tag) for tag, tiles in self.scores.items()}
        self.letters = letters.assign(script=for_each_language(letters, self.scripts))

        self._spoiled: dict[str, set[Part]] = defaultdict(set)
        for kind, name, whole in tuples(self.inputs, "kind", "name", "whole"):
            if kind == Kind.TABLE and not whole:
                self._spoiled[name] = {Part.LETTERS, Part.SPELLING}
        for fault in faulty_settings:
            self.spoil(fault.failure.row["name"], part_at_fault(fault))

    @cached_property
    def bag(self) -> pd.DataFrame:
        """The letters that have a count, each once."""
        return self.letters.dropna(subset="count").drop_duplicates(["language", "tile"])

    @cached_property
    def blanks(self) -> dict[str, int]:
        """The number of blanks of each table that states it."""
        rows = table_settings(self.sound_settings, "blanks")
        return {tag: int(blanks) for tag, blanks in tuples(rows, "language", "value")}

    @cached_property
    def score_files(self) -> dict[str, str]:
        """The file that holds the scores, for each table that has them all in one."""
        files = defaultdict(set)
        for tag, place in tuples(self.letters, "language", "place"):
            files[tag].add(place.file)
        return {tag: found.pop() for tag, found in files.items() if len(found) == 1}

    def spoil(self, language: str, part: Part | None) -> None:
        """Note that this part of a table has an error."""
        if part:
            self._spoiled[language].add(part)

    def spoiled(self, parts: Iterable[Part]) -> set[str]:
        """The languages that have an error in any of these parts."""
        return {tag for tag, spoiled in self._spoiled.items() if not spoiled.isdisjoint(parts)}


def for_each_language(rows: pd.DataFrame, facts: Mapping[str, object]) -> Column:
    """A column with the fact of each row's language, or None."""
    return column(map(facts.get, rows["language"].tolist()), like=rows)
