"""A learnt strategy as the text that is kept in data/strategy."""

import json
from collections.abc import Iterator, Mapping

from lexiconia.design.editing.yaml_text import flow, scalar
from lexiconia.files.documents import StrategyDocument

_LANE_ROWS = [
    f"{premium}, {reach}"
    for premium in ("Double letter", "Triple letter", "Double word", "Triple word")
    for reach in ("newly in reach", "in reach before")
]


def strategy_text(strategy: StrategyDocument, findings: Mapping[str, str], command: str) -> str:
    """Write a strategy as YAML, with the command that learnt it and what that found."""
    lines = [
        f"command: {scalar(command)}",
        *_origin(strategy),
        "findings:",
        *(f"  {subject}: {scalar(text)}" for subject, text in findings.items()),
        "",
        *_leaves(strategy),
        "",
        *_tables(strategy),
        *_wins(strategy),
    ]
    return "".join(f"{line}\n" for line in lines)


def _origin(strategy: StrategyDocument) -> Iterator[str]:
    yield f"game: {strategy['game']}"
    yield f"seed: {strategy['seed']}"
    yield f"games: {strategy['games']}"
    yield f"hashes: {json.dumps(strategy['hashes'])}"


def _leaves(strategy: StrategyDocument) -> Iterator[str]:
    yield "# A leave is worth the sum of its tiles, its pairs and its balance, in points."
    worth = strategy["worth"]
    best_first = sorted(worth, key=lambda tile: -worth[tile])
    yield flow("worth: {", (f"{scalar(tile)}: {worth[tile]}" for tile in best_first), "}")
    yield "synergy:"
    for tile, partners in strategy["synergy"].items():
        pairs = (f"{partner} {value}" for partner, value in partners.items())
        yield flow(f'  {scalar(tile)}: "', pairs, '"')
    yield "balance:  # A row for each number of vowels, and a column for each number of consonants."
    for row in strategy["balance"]:
        yield "  - " + " ".join(f"{value:5}" for value in row)
    yield f"turnover: {strategy['turnover']}"


def _tables(strategy: StrategyDocument) -> Iterator[str]:
    if lanes := strategy.get("lanes"):
        yield "# What a new tile costs for a premium square in the line across it. The columns are"
        yield "# the distance: 1 from a vowel, 1 from a consonant, and 2 to 7."
        yield "lanes:"
        for row, name in zip(lanes, _LANE_ROWS, strict=True):
            yield "  - " + " ".join(f"{value:4}" for value in row) + f"  # {name}"
        yield ""
    if late := strategy.get("late"):
        yield "# What a leave is worth near the end: a constant, and weights of its usual worth,"
        yield "# its points, its tiles, the opponent's points and the opponent's tiles."
        yield "late:"
        names = ["Endgame", "Endgame, an out is blocked"]
        names += [f"Leaves {tiles} in the bag" for tiles in range(len(late) - len(names))]
        for row, name in zip(late, names, strict=True):
            yield "  - " + " ".join(f"{value:6}" for value in row) + f"  # {name}"
        yield ""


def _wins(strategy: StrategyDocument) -> Iterator[str]:
    yield "# Tiles unseen, tempo, scale. The player on turn wins with the chance"
    yield "# 1 / (1 + exp(-(lead + tempo) / scale))."
    yield "wins:"
    for unseen, tempo, scale in strategy["wins"]:
        yield f"  - {int(unseen):3} {tempo:6} {scale:6}"
