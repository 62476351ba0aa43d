"""Playtests as one page of HTML."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lexiconia.design.playtest.comparison import Comparison
from lexiconia.design.playtest.grids import Grid, overview, tile_grid
from lexiconia.design.playtest.judging import Finding, findings
from lexiconia.design.playtest.measuring import Playtest
from lexiconia.web.rendering import Point, render

_TEMPLATE = Path(__file__).with_name("playtest.html")
_MOST_BARS = 24
_LEFTMOST_SCORE = 0.5  # The axis of scores is logarithmic, and so has no place for 0.


class _Bar(NamedTuple):
    """A bar of the histogram: its lowest score, and its height in per cent of the tallest."""

    score: int
    height: int


@dataclass(frozen=True)
class _Section:
    """What the page shows of one playtest."""

    label: str
    findings: list[Finding]
    tiles: Grid
    points: list[Point]
    bars: list[_Bar]


def playtest_page(comparison: Comparison) -> str:
    """Render the overview, any suggestion, and a section for each playtest."""
    return render(
        _TEMPLATE,
        title=comparison.title,
        overview=overview(comparison),
        advice=comparison.suggestion.advice if comparison.suggestion else None,
        results=[_section(result) for result in comparison.results],
    )


def _section(result: Playtest) -> _Section:
    found = findings(result)
    return _Section(result.label, found, tile_grid(result), _points(result, found), _bars(result))


def _points(result: Playtest, found: list[Finding]) -> list[Point]:
    """Worth against score. The letters that a finding singles out are stressed."""
    about_letters = [finding for finding in found if not finding.code.endswith("-vowels")]
    singled_out = {tile for finding in about_letters for tile in finding.tiles}
    return [
        Point(
            x=max(tile.score, _LEFTMOST_SCORE),
            y=tile.worth.value,
            label=result.language.face(tile.tile),
            stressed=tile.tile in singled_out,
        )
        for tile in result.letters
    ]


def _bars(result: Playtest) -> list[_Bar]:
    """A histogram of the scores from the 1st to the 99th percentile."""
    low, high = int(result.percentiles[1]), int(result.percentiles[99])
    width = (high - low) // _MOST_BARS + 1
    counts, edges = np.histogram(result.scores, np.arange(low, high + width + 1, width))
    heights = 100 * counts // max(counts.max(), 1)
    return [_Bar(int(edge), int(height)) for edge, height in zip(edges[:-1], heights, strict=True)]
