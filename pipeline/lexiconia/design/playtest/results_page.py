"""Playtests as one page of HTML."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lexiconia.design.playtest import grids
from lexiconia.design.playtest.comparison import Comparison, Result
from lexiconia.design.playtest.grids import Grid
from lexiconia.design.playtest.measuring import Measures
from lexiconia.web.rendering import Histogram, Point, render

_TEMPLATE = Path(__file__).with_name("playtest.html")
_MOST_BARS = 24
_LEFTMOST_SCORE = 0.5  # The axis of scores is logarithmic, and so has no place for 0.
# What the page writes beside a tile that a finding names. The first that applies is shown.
_MARKS = {
    "against-frequency": "out of order",
    "unplayable-tile": "hardly playable",
    "awkward-tiles": "too many",
    "scarce-tiles": "too few",
    "dominant-tile": "over-priced",
    "over-priced": "over-priced",
    "under-priced": "under-priced",
    "often-stuck": "often stuck",
}


@dataclass(frozen=True)
class _Section:
    """What the page shows of one table. `marks` has a word for each tile, by its face."""

    result: Result
    figures: Grid
    tiles: Grid
    marks: dict[str, str]
    reasons: list[str]
    points: list[Point]
    histogram: Histogram


def playtest_page(comparison: Comparison) -> str:
    """Render any comparison, a section for each table, and what the terms mean."""
    results, together = comparison.results, comparison.groups[0]
    compared = None
    if comparison.differences:
        compared = grids.overview(results, comparison.differences)
    elif len(together) > 1:
        compared = grids.leaderboard_grid(together)
    names = dict.fromkeys(result.playtest.language.name for result in results)
    return render(
        _TEMPLATE,
        title=f"{comparison.title}: {', '.join(names)}",
        has_board=results[0].playtest.measures.has_board,
        compared=compared,
        sections=[_section(result) for result in results],
    )


def _section(result: Result) -> _Section:
    measures, suggestion = result.playtest.measures, result.suggestion
    reasons = grids.reasons(suggestion) if suggestion else []
    marks = _marks(result)
    faces = [measures.language.face(tile.tile) for tile in measures.letters]
    if suggestion and reasons:
        figures = grids.before_and_after(suggestion)
    else:
        figures = grids.overview([result])
    return _Section(
        result=result,
        figures=figures,
        tiles=grids.tile_grid(result),
        marks=marks,
        reasons=reasons,
        points=[
            Point(max(tile.score, _LEFTMOST_SCORE), tile.worth.value, face, stressed=face in marks)
            for tile, face in zip(measures.letters, faces, strict=True)
        ],
        histogram=_histogram(measures),
    )


def _marks(result: Result) -> dict[str, str]:
    marks: dict[str, str] = {}
    for code, mark in _MARKS.items():
        tiles = [tile for found in result.findings if found.code == code for tile in found.tiles]
        for tile in tiles:
            marks.setdefault(result.playtest.language.face(tile), mark)
    return marks


def _histogram(measures: Measures) -> Histogram:
    """The scores from the 1st to the 99th percentile."""
    low, high = int(measures.percentiles[1]), int(measures.percentiles[99])
    width = (high - low) // _MOST_BARS + 1
    edges = np.arange(low, high + width + 1, width) - 0.5  # Between whole scores.
    counts, _ = np.histogram(measures.scores, edges)
    percents = (100 * counts / len(measures.scores)).round(2).tolist()
    return Histogram(first=low, width=width, percents=percents)
