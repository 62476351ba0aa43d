"""Frames for the schemas to check: what was written, beside the facts to hold it against."""

import statistics
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from lexiconia.errors import NoTileError
from lexiconia.etl.diagnostics import Place
from lexiconia.etl.extract.discovery import STRATEGY, TABLE
from lexiconia.etl.frames import Tidy, column, frame, tuples
from lexiconia.etl.transform.defaults import case_of, spelling_rules
from lexiconia.etl.writing_systems import main_script
from lexiconia.files.artifacts import Document, values_hash
from lexiconia.spelling import casing, tags
from lexiconia.spelling.spelling import Spelling

_MENTIONING_KEYS = ["counts", "alphabet", "vowels"]
_TOTALS_REST_ON = {
    "totals.tiles": {"letters", "counts"},
    "totals.points": {"letters", "counts", "scores"},
}
CLAIM_COLUMNS = ["name", "key", "item", "stated", "found", "cause", *Place._fields]


@dataclass
class Facts:
    """What is known of one table so far. Values are text, and may yet be faulty."""

    tag: str
    document: Document
    case: str
    scores: dict[str, str] = field(default_factory=dict)
    counts: dict[str, str] = field(default_factory=dict)
    alphabet: set[str] = field(default_factory=set)
    script: str = ""

    def tile(self, letter: str) -> str:
        return casing.lower(letter, self.case)


def gather(
    letters: pd.DataFrame, settings: pd.DataFrame, documents: dict[str, Document]
) -> dict[str, Facts]:
    names = {*letters["language"], *settings["name"]}
    facts = {n: Facts(n, documents[n], case_of(n, documents[n])) for n in names}
    for language, letter, score in tuples(letters, "language", "letter", "score"):
        facts[language].scores.setdefault(facts[language].tile(letter), score)
    for name, key, item, value in tuples(settings, "name", "key", "item", "value"):
        if key == "counts":
            facts[name].counts.setdefault(facts[name].tile(item), value or "?")
        elif key == "alphabet":
            facts[name].alphabet.add(facts[name].tile(value))
    for table in facts.values():
        table.script = main_script(table.scores, table.tag)
    return facts


def spread(settings: pd.DataFrame) -> pd.DataFrame:
    """A column for each key, with a row's value under its own key and None under the others."""
    keys, values = settings["key"].to_numpy(), settings["value"].to_numpy()
    wide = {key: np.where(keys == key, values, np.array(None)) for key in dict.fromkeys(keys)}
    identity = settings[["item", *Place._fields]].assign(owner=settings["name"])
    return pd.concat([identity, pd.DataFrame(wide, settings.index, dtype=object)], axis=1)


def letters_view(letters: pd.DataFrame, facts: dict[str, Facts]) -> pd.DataFrame:
    tables = [facts[language] for language in letters["language"].tolist()]
    tiles = [t.tile(x) for t, x in zip(tables, letters["letter"].tolist(), strict=True)]
    pairs = list(zip(tables, tiles, strict=True))
    return letters.assign(
        tile=column(tiles, letters),
        script=column((table.script for table in tables), letters),
        count=column((table.counts.get(tile, "") for table, tile in pairs), letters),
        in_alphabet=[tile in table.alphabet for table, tile in pairs],
    )


def mentions_view(settings: pd.DataFrame, facts: dict[str, Facts]) -> pd.DataFrame:
    """Each letter that is named outside the scores."""
    fields = ["name", "key", "item", "value", "file", "item_line", "item_column"]
    rows = []
    for name, key, item, value, *place in tuples(settings, *fields):
        if key in _MENTIONING_KEYS:
            table, letter = facts[name], item if key == "counts" else value
            tile = table.tile(letter)
            rows.append((name, key, letter, tile, tile in table.scores, table.script, *place))
    return frame(rows, ["language", "key", "letter", "tile", "scored", "script", *Place._fields])


def entries_view(settings: pd.DataFrame, facts: dict[str, Facts]) -> pd.DataFrame:
    """Each example, and each rule that rewrites or drops a character."""
    fields = ["name", "key", "item", "value", "file", "item_line", "item_column"]
    rows = []
    for name, key, item, value, *place in tuples(settings, *fields):
        table = facts[name]
        if key == "examples":
            rows.append((name, key, item, item, "", "", *place))
        elif key in ("spelling.replace", "spelling.ignore"):
            old, new = (item, value) if key == "spelling.replace" else (value, "")
            form, characters = table.tile(old), "".join(table.scores)
            shadowed = next((tile for tile in table.scores if form in tile), "")
            missing = "".join(c for c in table.tile(new) if c not in characters)
            rows.append(
                (name, key, old, form, "" if form == table.tile(new) else shadowed, missing, *place)
            )
    return frame(rows, ["language", "key", "letter", "form", "shadowed", "missing", *Place._fields])


def claims_view(
    settings: pd.DataFrame, facts: dict[str, Facts], doubts: dict[str, set[str]]
) -> pd.DataFrame:
    """Each stated total, example and tag beside what is found. `doubts` says which parts of a table
    have faults; a claim that rests on one of them cannot be judged, and is left out."""
    spellings: dict[str, Spelling] = {}
    rows = []
    for name, key, item, value, *place in tuples(
        settings, "name", "key", "item", "value", *Place._fields
    ):
        table, doubt = facts[name], doubts[name]
        if key == "language":
            rows.append(
                (name, key, item, tags.canonical(value.replace("_", "-")), name, "", *place)
            )
        elif key == "examples" and "spelling" not in doubt:
            if name not in spellings:
                spellings[name] = Spelling(table.scores, spelling_rules(name, table.document), name)
            if claim := _example(item, value, table, spellings[name], doubt):
                rows.append((name, key, item, *claim, *place))
        elif key in _TOTALS_REST_ON and doubt.isdisjoint(_TOTALS_REST_ON[key]):
            rows.append((name, key, item, value, *_total(key, table), *place))
    return frame(rows, CLAIM_COLUMNS)


def _example(
    word: str, written: str, table: Facts, spelling: Spelling, doubt: set[str]
) -> tuple[str, str, str] | None:
    """An example is `ch o rr o`, or `ch o rr o = 15` to pin the score too."""
    letters, equals, score = written.partition("=")
    tiles = table.tile(letters).replace(",", " ").split()
    if ("letters" in doubt and not spelling.tiles.issuperset(tiles)) or (equals and doubt):
        return None
    stated = " ".join(tiles) + (f" = {score.strip()}" if equals else "")
    try:
        found = spelling.split(word)
    except NoTileError as error:
        return stated, "?", str(error)
    points = f" = {sum(int(table.scores[tile]) for tile in found)}" if equals else ""
    return stated, " ".join(found) + points, ""


def _total(key: str, table: Facts) -> tuple[str, str]:
    if not table.counts:
        return "", "the table has no counts to add up"
    counts = {tile: int(count) for tile, count in table.counts.items()}
    if key == "totals.tiles":
        return str(sum(counts.values()) + table.document.get("blanks", 0)), ""
    return str(sum(count * int(table.scores[tile]) for tile, count in counts.items())), ""


def games_view(settings: pd.DataFrame, sound: pd.DataFrame) -> pd.DataFrame:
    """The sound values of games, each beside its game's height, usual width and rack size."""
    widths: dict[str, list[int]] = {name: [] for name in settings["name"]}
    for name, value in tuples(settings[settings["key"] == "board.rows"], "name", "value"):
        widths[name].append(len(value.split()))
    racks = dict(tuples(sound[sound["key"] == "rack"], "name", "value"))
    names = sound["name"].tolist()
    return sound.assign(
        height=[len(widths[name]) for name in names],
        width=[statistics.mode(widths[name] or [0]) for name in names],
        rack=[int(racks.get(name, 0)) for name in names],
    )


def strategies_view(tidy: Tidy) -> pd.DataFrame:
    """The hash of the values that each strategy was learnt for, beside that of today's."""
    inputs = {
        (k, n): rest for k, n, *rest in tuples(tidy.documents, "kind", "name", "document", "file")
    }
    rows = []
    for (kind, tag), (strategy, file) in inputs.items():
        if kind == STRATEGY and (TABLE, tag) in inputs:
            tiles = tidy.letters[tidy.letters["language"] == tag]
            language = {
                "letters": dict(tuples(tiles, "letter", "score")),
                "counts": dict(tuples(tiles.dropna(subset="count"), "letter", "count")) or None,
                "blanks": inputs[TABLE, tag][0].get("blanks", 0),
            }
            claim = strategy["hashes"]["table"], values_hash(language)
            rows.append((tag, "hashes.table", "", *claim, "", *Place(file)))
    return frame(rows, CLAIM_COLUMNS)
