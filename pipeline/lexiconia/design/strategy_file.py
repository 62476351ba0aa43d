"""A learnt strategy as the text that is kept in data/strategy."""

import json
from collections.abc import Iterator

from lexiconia.design.yaml_text import flow, scalar
from lexiconia.files.artifacts import Document


def strategy_text(strategy: Document, command: str) -> str:
    return "".join(f"{line}\n" for line in _lines(strategy, command))


def _lines(strategy: Document, command: str) -> Iterator[str]:
    yield "# yaml-language-server: $schema=../../schemas/strategy.schema.json"
    yield f"command: {scalar(command)}"
    yield from (f"{key}: {strategy[key]}" for key in ("game", "seed", "games"))
    yield f"hashes: {json.dumps(strategy['hashes'])}"
    yield "findings:"
    yield from (f"  {key}: {scalar(text)}" for key, text in strategy["findings"].items())
    yield "\n# A leave is worth the sum of its tiles, its pairs and its balance, in points."
    by_worth = sorted(strategy["worth"].items(), key=lambda item: -item[1])
    yield flow("worth: {", (f"{scalar(tile)}: {worth}" for tile, worth in by_worth), "}")
    yield "synergy:"
    for tile, partners in strategy["synergy"].items():
        pairs = (f"{other} {value}" for other, value in partners.items())
        yield flow(f'  {scalar(tile)}: "', pairs, '"')
    yield "balance:  # A row for each number of vowels, and a column for each number of consonants."
    yield from (f"  - {' '.join(f'{value:5}' for value in row)}" for row in strategy["balance"])
    yield from (f"{term}: {strategy[term]}" for term in ("turnover", "opening", "access"))
    yield "\n# Tiles unseen, tempo, spread. The player on turn wins with the chance"
    yield "# 1 / (1 + exp(-(lead + tempo) / spread))."
    yield "wins:"
    yield from (
        f"  - {int(unseen):3} {tempo:6} {spread:6}" for unseen, tempo, spread in strategy["wins"]
    )
