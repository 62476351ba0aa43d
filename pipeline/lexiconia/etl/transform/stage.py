"""Stage 3: one-to-many becomes one-to-one, lower-cased as each language does it, and composed."""

import unicodedata
from collections.abc import Iterable

import pandas as pd

from lexiconia.etl.diagnostics import Place
from lexiconia.etl.extract.discovery import TABLE
from lexiconia.etl.frames import Tidy, Written, frame, tuples
from lexiconia.etl.keys import nest
from lexiconia.etl.transform.defaults import case_of
from lexiconia.files.artifacts import Document
from lexiconia.spelling import casing

_USUAL_VOWELS = frozenset("aeiouæøœıɛɔəαεηιουωаеиоуыэюяєі")
_CONSONANTS_WITH_A_VOWEL_BASE = frozenset("йўŭ")
_COLUMNS = ["language", "letter", "score", "count", "rank", "vowel", *Place._fields]


def transform(written: Written) -> Tidy:
    documents = {kind: nest(written.settings, kind) for kind in set(written.inputs["kind"])}
    tables: dict[str, list[tuple[str, str, Place]]] = {}
    fields = ["language", "letter", "score", *Place._fields]
    for language, letter, score, *place in tuples(written.letters, *fields):
        tables.setdefault(language, []).append((letter, score, Place(*place)))
    rows = [
        row
        for language, letters in sorted(tables.items())
        for row in _tiles(language, letters, documents[TABLE][language])
    ]
    types = {"score": "int64", "count": "Int64", "rank": "int64", "vowel": "bool"}
    inputs = tuples(written.inputs, "kind", "name", "file")
    return Tidy(
        frame(rows, _COLUMNS).astype(types),
        frame(
            ((kind, name, documents[kind][name], file) for kind, name, file in inputs),
            ["kind", "name", "document", "file"],
        ),
    )


def letter_map(letters: pd.DataFrame) -> dict[str, int]:
    return dict(tuples(letters, "letter", "score"))


def alphabetical(tiles: Iterable[str]) -> list[str]:
    """The order where a table states none: by code point, a marked letter just after its base."""

    def key(tile: str) -> tuple[bool, list[str], str]:
        is_punctuation = unicodedata.category(tile[0]).startswith("P")
        return is_punctuation, [unicodedata.normalize("NFD", c) for c in tile.lower()], tile

    return sorted(tiles, key=key)


def is_usual_vowel(tile: str) -> bool:
    """Right for the Latin, Greek and Cyrillic scripts; other tables state their vowels."""
    tile = tile.lower()
    plain = (unicodedata.normalize("NFD", character)[0] for character in tile)
    return tile not in _CONSONANTS_WITH_A_VOWEL_BASE and _USUAL_VOWELS.issuperset(plain)


def _tiles(
    language: str, letters: list[tuple[str, str, Place]], document: Document
) -> Iterable[tuple[object, ...]]:
    case = case_of(language, document)

    def lower(letter: str) -> str:
        return casing.lower(letter, case)

    # Validation has made sure that a repeated letter repeats its score.
    tiles = {lower(letter): (int(score), place) for letter, score, place in reversed(letters)}
    counts = {lower(letter): count for letter, count in document.get("counts", {}).items()}
    stated = [tile for tile in map(lower, document.get("alphabet", ())) if tile in tiles]
    ranks = {tile: rank for rank, tile in enumerate(dict.fromkeys(stated + alphabetical(tiles)))}
    vowels = set(map(lower, document.get("vowels", ()))) or set(filter(is_usual_vowel, tiles))
    for tile, (score, place) in sorted(tiles.items()):
        yield language, tile, score, counts.get(tile), ranks[tile], tile in vowels, *place
