"""The checks that the pandera schemas in schemas/ call by name, beside pandera's own.

A check gives True for each row that passes. Numbers are checked as text, since pandera's coercion
would turn 1.5 into 1, and one cell that it cannot convert would hide the column's other faults.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, TypeVar

import pandas as pd
import regex
from pandera.api.extensions import register_check_method

from lexiconia.etl import writing_systems
from lexiconia.etl.frames import tuples
from lexiconia.etl.writing_systems import scripts_of
from lexiconia.scoring.notation import Square
from lexiconia.spelling import tags

Function = TypeVar("Function", bound=Callable[..., Any])

# A hyphen stands alone: A-E is a range, and a spreadsheet would take -A for a formula.
_TILE = regex.compile(
    r"(?V1)-|(?!.*\p{Default_Ignorable_Code_Point})(?!'.*'$)"
    r"([\p{L}'][\p{L}\p{M}']*(·\p{L}\p{M}*)*|[\p{M}--\p{Script=Inherited}]+)"
)


def check(*statistics: str) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        register_check_method(function, statistics=list(statistics))
        return function

    return register


def _each(values: "pd.Series[Any]", passes: Callable[[Any], object]) -> "pd.Series[bool]":
    verdicts = {value: bool(passes(value)) for value in set(values.tolist())}
    return pd.Series([verdicts[value] for value in values.tolist()], values.index, dtype=bool)


def _rows(rows: pd.DataFrame, verdicts: Iterable[object]) -> "pd.Series[bool]":
    return pd.Series([bool(verdict) for verdict in verdicts], rows.index, dtype=bool)


def number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?[0-9]{1,9}", text) else None


@check("low", "high")
def whole_number(texts: "pd.Series[str]", *, low: int, high: int) -> "pd.Series[bool]":
    return _each(texts, lambda text: (n := number(text)) is not None and low <= n <= high)


@check()
def language_tag(names: "pd.Series[str]") -> "pd.Series[bool]":
    return _each(names, lambda name: tags.is_well_formed(tags.canonical(name)))


@check()
def plain_text(texts: "pd.Series[str]") -> "pd.Series[bool]":
    return _each(texts, lambda text: not re.search("[\0-\b\v-\x1f\x7f-\x9f\ud800-\udfff]", text))


@lru_cache(maxsize=4096)
def ungarbled(letter: str) -> str:
    """What a letter was before its UTF-8 was read as a code page: `Ãœ` was `Ü`."""
    for code_page in ("cp1252", "latin-1"):
        try:
            return letter.encode(code_page).decode()
        except UnicodeError:
            continue
    return letter


@check()
def not_lost(letters: "pd.Series[str]") -> "pd.Series[bool]":
    return _each(letters, lambda x: not {"?", "\ufffd"} & set(x) and ungarbled(x) == x)


def is_tile(text: str) -> bool:
    return bool(_TILE.fullmatch(text)) and "i\N{COMBINING DOT ABOVE}" not in text


@check()
def plausible_tile(tiles: "pd.Series[str]") -> "pd.Series[bool]":
    return _each(tiles, is_tile)


@check("letters")
def at_most(tiles: "pd.Series[str]", *, letters: int) -> "pd.Series[bool]":
    def fits(tile: str) -> bool:
        marks = sum(unicodedata.category(character).startswith("M") for character in tile)
        return len(tile) - marks <= letters and marks <= 2 * letters

    return _each(tiles, fits)


@check()
def composed(tiles: "pd.Series[str]") -> "pd.Series[bool]":
    return _each(tiles, lambda tile: unicodedata.is_normalized("NFC", tile))


@check()
def one_script(letters: pd.DataFrame) -> "pd.Series[bool]":
    pairs = tuples(letters, "letter", "script")
    return _rows(letters, (scripts_of(letter) in ((), (script,)) for letter, script in pairs))


@check("columns")
def one_score(letters: pd.DataFrame, *, columns: list[str]) -> "pd.Series[bool]":
    return ~letters.duplicated(columns) | letters.duplicated([*columns, "score"])


@check("columns")
def listed_once(rows: pd.DataFrame, *, columns: list[str]) -> "pd.Series[bool]":
    return ~rows.duplicated(columns)


@check("columns")
def given_once(rows: pd.DataFrame, *, columns: list[str]) -> "pd.Series[bool]":
    return ~rows.duplicated(columns)


@check()
def worth_points(scores: "pd.Series[str]") -> "pd.Series[bool]":
    return scores != "0"


@check()
def one_reading(letters: pd.DataFrame) -> "pd.Series[bool]":
    """A lone `DG` is plainly a tile only if counts or alphabet name it, or D or G is a tile."""
    tiles = set(tuples(letters, "language", "tile"))
    fields = tuples(letters, "language", "tile", "lone", "count", "in_alphabet")
    return _rows(
        letters,
        (
            not (lone and len(tile) > 1 and tile.isalpha())
            or (count or in_alphabet or any((language, part) in tiles for part in tile))
            for language, tile, lone, count, in_alphabet in fields
        ),
    )


@check()
def meant_as_a_tile(letters: pd.DataFrame) -> "pd.Series[bool]":
    """Catches `Aa`, and a dash or a word such as `and` that nothing else in the table confirms."""
    fields = list(tuples(letters, "language", "letter", "tile", "count", "in_alphabet"))
    in_capitals = {language for language, letter, tile, *_ in fields if letter != tile}

    def is_meant(language: str, letter: str, tile: str, count: str, in_alphabet: bool) -> bool:
        if (
            len(tile) == 2
            and letter == tile.title() != tile
            and tile[0] == tile[1]
            and not in_alphabet
        ):
            return (language, tile[0]) in singles
        is_word = len(letter) > 2 and letter[1].islower() and not letter.istitle()
        return bool(count or in_alphabet) or not (
            letter == "-" or (is_word and language in in_capitals)
        )

    singles = {(language, tile) for language, _, tile, *_ in fields}
    return _rows(letters, (is_meant(*row) for row in fields))


@check()
def usual_script(letters: pd.DataFrame) -> "pd.Series[bool]":
    pairs = list(tuples(letters, "language", "script"))
    odd = {
        pair for pair in set(pairs) if writing_systems.usual_script(pair[0]) not in ("", pair[1])
    }
    return _rows(letters, (pair not in odd for pair in pairs))


@check("times", "always_fine")
def in_line(letters: pd.DataFrame, *, times: float, always_fine: int) -> "pd.Series[bool]":
    """Score × count against the third highest of the table, so that two slips hide neither."""
    numbers = {text: number(text) or 0 for text in {*letters["score"], *letters["count"]} if text}
    weights: dict[str, list[int]] = {}
    rows = []
    for language, score, count in tuples(letters, "language", "score", "count"):
        points = numbers.get(score, 0)
        rows.append((language, points, points * (numbers.get(count) or 1)))
        weights.setdefault(language, []).append(rows[-1][2])
    usual = {k: sorted(found)[-3:][0] for k, found in weights.items()}
    return _rows(
        letters,
        (
            points <= 1 or weight <= max(always_fine, times * usual[language])
            for language, points, weight in rows
        ),
    )


@check()
def in_alphabet(letters: pd.DataFrame) -> "pd.Series[bool]":
    declared = letters["language"].isin(letters.loc[letters["in_alphabet"], "language"])
    return letters["in_alphabet"] | ~declared


@check()
def counted_all_or_none(letters: pd.DataFrame) -> "pd.Series[bool]":
    counted = letters["count"].notna() & (letters["count"] != "").fillna(False)
    return counted | ~letters["language"].isin(letters.loc[counted, "language"])


@check()
def has_a_score(mentions: pd.DataFrame) -> "pd.Series[bool]":
    return _rows(mentions, mentions["scored"])


@check()
def spares_tiles(rules: pd.DataFrame) -> "pd.Series[bool]":
    return _rows(rules, (not shadowed for shadowed in rules["shadowed"]))


@check()
def gives_tiles(rules: pd.DataFrame) -> "pd.Series[bool]":
    return _rows(rules, (not missing for missing in rules["missing"]))


@check()
def as_stated(claims: pd.DataFrame) -> "pd.Series[bool]":
    return claims["stated"] == claims["found"]


@check("side")
def rectangular(rules: pd.DataFrame, *, side: int) -> "pd.Series[bool]":
    fields = tuples(rules, "key", "value", "height", "width")
    return _rows(
        rules,
        (
            key != "board.rows" or (len(row.split()) == width and max(height, width) <= side)
            for key, row, height, width in fields
        ),
    )


@check()
def start_on_board(rules: pd.DataFrame) -> "pd.Series[bool]":
    def fits(name: str, height: int, width: int) -> bool:
        row, column = Square.parse(name)
        return not height or (row < height and column < width)

    fields = tuples(rules, "key", "value", "height", "width")
    return _rows(rules, (key != "board.start" or fits(*rest) for key, *rest in fields))


@check()
def bonus_in_reach(rules: pd.DataFrame) -> "pd.Series[bool]":
    fields = tuples(rules, "key", "value", "rack")
    return _rows(rules, (k != "bonus.tiles" or not rack or int(v) <= rack for k, v, rack in fields))
