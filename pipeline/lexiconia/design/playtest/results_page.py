"""Playtests as one page of HTML."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lexiconia.design.playtest import grids
from lexiconia.design.playtest.comparison import Comparison, Result
from lexiconia.design.playtest.conclusion import Conclusion
from lexiconia.design.playtest.findings import PRICE_OF_CODE, known_worths
from lexiconia.design.playtest.grids import Grid
from lexiconia.design.playtest.measures import Measures
from lexiconia.design.playtest.suggestion import Suggestion
from lexiconia.design.playtest.tuned_table import whole_table
from lexiconia.etl.diagnostics import Report
from lexiconia.scoring.notation import BLANK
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
    **PRICE_OF_CODE,
    "often-stuck": "often stuck",
}


class _Tile(NamedTuple):
    face: str
    score: int
    count_in_bag: int
    was: str  # What it had before, if that differs.


class _SuggestedTable(NamedTuple):
    tiles: list[_Tile]
    file_name: str
    text: str


@dataclass(frozen=True)
class _Section:
    """What the page shows of one table. `marks` has a word for each tile, by its face."""

    result: Result
    figures: Grid
    tiles: Grid
    marks: dict[str, str]
    reasons: list[str]
    unmended: list[str]
    suggested: _SuggestedTable | None
    points: list[Point]  # Empty if there were too few games to know the worths.
    histogram: Histogram


def playtest_page(comparison: Comparison, conclusion: Conclusion, report: Report) -> str:
    """Render the conclusion, any comparison, a section for each table, and what the terms mean."""
    results = comparison.results
    if comparison.differences:
        compared = {"Side by side": grids.overview(results, comparison.differences)}
    else:
        compared = grids.leaderboards(results)
    return render(
        _TEMPLATE,
        title=f"{comparison.title}: {comparison.subject}",
        has_board=results[0].playtest.measures.has_board,
        conclusion=conclusion,
        compared=compared,
        sections=[_section(result, report) for result in results],
    )


def _section(result: Result, report: Report) -> _Section:
    measures, suggestion = result.playtest.measures, result.suggestion
    reasons = grids.reasons(suggestion) if suggestion else []
    marks = _marks(result)
    language = measures.language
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
        unmended=grids.unmended(suggestion) if suggestion else [],
        suggested=_suggested_table(suggestion, report) if suggestion and reasons else None,
        points=[
            Point(max(language.values[tile], _LEFTMOST_SCORE), worth, face, stressed=face in marks)
            for tile, worth in known_worths(result.playtest).items()
            for face in [language.face(tile)]
        ],
        histogram=_histogram(measures),
    )


def _suggested_table(suggestion: Suggestion, report: Report) -> _SuggestedTable:
    language, tiles = suggestion.after.language, []
    scores, counts = suggestion.changes, suggestion.count_changes
    for tile in language.alphabet:
        was = [str(scores[tile].old)] if tile in scores else []
        was += [f"×{counts[tile].old}"] if tile in counts else []
        count = (language.counts or {})[tile]
        tiles.append(_Tile(language.face(tile), language.values[tile], count, " ".join(was)))
    if blanks := language.document["blanks"]:
        tiles.append(_Tile(BLANK, 0, blanks, ""))
    return _SuggestedTable(tiles, *whole_table(suggestion, report))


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
