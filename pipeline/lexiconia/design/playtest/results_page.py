"""Playtests laid out as tables, which the terminal and the page both show, and as JSON."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lexiconia.design.playtest.judging import Suggestion, differences, findings
from lexiconia.design.playtest.measuring import PERCENTILES, Playtest
from lexiconia.engine.selfplay.matches import Estimate
from lexiconia.files.artifacts import Document
from lexiconia.scoring.notation import BLANK
from lexiconia.web.plots import Point, scatter
from lexiconia.web.rendering import render

_TEMPLATE = Path(__file__).with_name("playtest.html")
_TITLES = {
    "mean_score": "Mean score",
    "word_length": "Tiles in the best word",
    "no_word_rate": "Racks with no word",
    "poor_rate": "Racks with only short words",
    "turns": "Turns a game",
    "bonuses": "Bonuses a game",
    "exchanges": "Exchanges a game",
    "stuck_tiles": "Tiles left on racks",
    "first_player_win_rate": "First player wins",
    "first_player_lead": "First player's lead",
}
_BARS = 24


class Grid(NamedTuple):
    header: list[str]
    rows: list[list[str]]


def overview(results: Sequence[Playtest], paired: bool) -> Grid:
    def shown(name: str, estimate: Estimate) -> str:
        return estimate.written(2, percent=name.endswith("_rate"))

    columns = [result.figures for result in results] + ([differences(*results)] if paired else [])
    rows = [
        [_TITLES[name], *(shown(name, column[name]) for column in columns)] for name in columns[0]
    ]
    spare = [""] * paired
    rows.append(
        ["Luck between letters", *(r.luck.written(2, percent=True) for r in results), *spare]
    )
    rows.append(
        ["Standard deviation of score", *(f"{r.scores.std():.1f}" for r in results), *spare]
    )
    for rank in PERCENTILES[1::2]:
        rows.append(
            [f"Score, {rank}th percentile", *(f"{r.percentiles[rank]:g}" for r in results), *spare]
        )
    return Grid(["", *(result.label for result in results), *["Difference"] * paired], rows)


def tile_grid(result: Playtest) -> Grid:
    face = result.language.face
    rows = [
        [
            face(t.tile),
            str(t.score),
            str(t.count),
            t.worth.written(2),
            t.unused.written(percent=True),
        ]
        for t in sorted(result.tiles, key=lambda tile: -tile.worth.value)
    ]
    return Grid(
        ["Tile", "Score", "Count", "Worth", "Stuck" if result.has_board else "Unused"], rows
    )


def advice(suggestion: Suggestion) -> str:
    if not suggestion.changes:
        return "No change of values was found that narrows the luck between letters."
    face = suggestion.before.language.face
    changes = ", ".join(f"{face(t)} {old} → {new}" for t, (old, new) in suggestion.changes.items())
    before, after = (r.luck.written(2, percent=True) for r in (suggestion.before, suggestion.after))
    verdict = "confirms it" if suggestion.is_confirmed else "does not confirm it"
    return f"Suggested: {changes}. A fresh run {verdict}: luck goes from {before} to {after}."


def as_document(result: Playtest) -> Document:
    document: Document = {"table": result.label, "language": result.language.tag}
    document["games"] = len(result.samples["mean_score"])
    for name, estimate in (result.figures | {"luck": result.luck}).items():
        document |= estimate.fields(name)
    tiles = [
        {"tile": t.tile, "score": t.score, "count": t.count}
        | t.worth.fields("worth")
        | t.unused.fields("unused")
        for t in result.tiles
    ]
    found = [vars(finding) for finding in findings(result)]
    return document | {"percentiles": result.percentiles, "tiles": tiles, "findings": found}


def suggestion_document(suggestion: Suggestion) -> Document:
    changes = [{"tile": t, "old": old, "new": new} for t, (old, new) in suggestion.changes.items()]
    luck = suggestion.before.luck.fields("luck_before") | suggestion.after.luck.fields("luck_after")
    return {"changes": changes, "confirmed": suggestion.is_confirmed} | luck


def playtest_page(
    title: str, results: Sequence[Playtest], paired: bool, suggestion: Suggestion | None
) -> str:
    views = []
    for result in results:
        found, face = findings(result), result.language.face
        named = {
            tile for finding in found if "vowels" not in finding.code for tile in finding.tiles
        }
        letters = (tile for tile in result.tiles if tile.tile != BLANK)
        points = [
            Point(max(t.score, 0.5), t.worth.value, face(t.tile), t.tile in named) for t in letters
        ]
        low, high = int(result.percentiles[1]), int(result.percentiles[99])
        width = (high - low) // _BARS + 1
        heights, edges = np.histogram(result.scores, np.arange(low, high + width + 1, width))
        views.append(
            {
                "label": result.label,
                "findings": found,
                "tiles": tile_grid(result),
                "plot": scatter(points, "score", "worth"),
                "bars": list(
                    zip(
                        edges.tolist(),
                        (100 * heights // max(heights.max(), 1)).tolist(),
                        strict=False,
                    )
                ),
            }
        )
    values = {"overview": overview(results, paired), "advice": suggestion and advice(suggestion)}
    return render(_TEMPLATE, title=title, results=views, **values)
