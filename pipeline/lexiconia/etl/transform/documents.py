"""The JSON documents that are published, as docs/artifacts.md describes them."""

from collections import defaultdict

import pandas as pd

from lexiconia.etl.extract.discovery import GAME, STRATEGY, TABLE
from lexiconia.etl.frames import Tidy, tuples
from lexiconia.etl.transform.defaults import spelling_rules
from lexiconia.etl.writing_systems import main_script
from lexiconia.files.artifacts import FORMAT, Document
from lexiconia.spelling import tags
from lexiconia.spelling.spelling import Spelling

Tile = tuple[str, int, object, int, bool]  # letter, score, count or NA, rank, vowel


def languages(tidy: Tidy) -> dict[str, Document]:
    tiles: dict[str, list[Tile]] = defaultdict(list)
    for row in tuples(tidy.letters, "language", "letter", "score", "count", "rank", "vowel"):
        tiles[row[0]].append(row[1:])
    return {tag: _language(tag, tiles[tag], table) for tag, table in _of_kind(tidy, TABLE).items()}


def games(tidy: Tidy) -> dict[str, Document]:
    return {name: _game(name, rules) for name, rules in _of_kind(tidy, GAME).items()}


def strategies(tidy: Tidy) -> dict[str, Document]:
    return {tag: _strategy(tag, learnt) for tag, learnt in _of_kind(tidy, STRATEGY).items()}


def _of_kind(tidy: Tidy, kind: str) -> dict[str, Document]:
    return dict(tuples(tidy.documents[tidy.documents["kind"] == kind], "name", "document"))


def _language(tag: str, tiles: list[Tile], table: Document) -> Document:
    letters = {letter: score for letter, score, *_ in tiles}
    counts = {letter: count for letter, _, count, *_ in tiles if count is not pd.NA}
    in_order = sorted(tiles, key=lambda tile: tile[3])
    rules = spelling_rules(tag, table)
    spelling = Spelling(letters, rules, tag)
    examples = {word: spelling.try_split(word) or () for word in table.get("examples", ())}
    return {
        "format": FORMAT,
        "tag": tag,
        "name": table.get("name", tag),
        "aliases": sorted(map(tags.canonical, table.get("aliases", ()))),
        "script": main_script(letters, tag),
        "letters": letters,
        "counts": counts or None,
        "blanks": table.get("blanks", 0),
        "alphabet": [letter for letter, *_ in in_order],
        "vowels": [letter for letter, *_, vowel in in_order if vowel],
        "spelling": vars(rules),
        "examples": [
            {"word": word, "tiles": list(split), "score": sum(letters[tile] for tile in split)}
            for word, split in examples.items()
        ],
        "sources": table.get("source", []),
        "independent_sources": table.get("independent_sources"),
        "caveat": table.get("caveat"),
        "derived": table.get("derived"),
    }


def _game(name: str, rules: Document) -> Document:
    board, bonus = rules.get("board"), rules.get("bonus")
    return {
        "format": FORMAT,
        "id": name,
        "name": rules.get("name", name),
        "source": rules.get("source"),
        "rack": rules["rack"],
        "bonus": bonus and {"points": bonus["points"], "tiles": bonus["tiles"]},
        "exchange_minimum": rules.get("exchange_minimum", rules["rack"]),
        "end": {"going_out": "double", "scoreless_turns": 6} | rules.get("end", {}),
        "board": board
        and {
            "start": board.get("start", "").upper() or None,
            "word_premiums": board.get("word_premiums", "multiply"),
            "rows": [" ".join(row.upper().split()) for row in board["rows"]],
        },
    }


def _strategy(tag: str, learnt: Document) -> Document:
    def pairs(text: str) -> dict[str, float]:
        return {tile: float(value) for tile, value in map(str.split, text.split(","))}

    def rows(key: str) -> list[list[float]]:
        return [list(map(float, row.split())) for row in learnt[key]]

    return {
        "format": FORMAT,
        "tag": tag,
        **{key: learnt[key] for key in ("game", "seed", "games", "hashes", "worth")},
        "synergy": {tile: pairs(text) for tile, text in learnt.get("synergy", {}).items()},
        "balance": rows("balance"),
        **{term: learnt.get(term, 0.0) for term in ("turnover", "opening", "access")},
        "wins": sorted(rows("wins")),
    }
