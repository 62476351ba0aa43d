"""Playtests laid out in rows and columns of text, which the terminal and the page both show."""

from typing import NamedTuple

from lexiconia.design.playtest.comparison import Comparison
from lexiconia.design.playtest.measuring import Playtest
from lexiconia.engine.estimate import Estimate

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
_SHOWN_PERCENTILES = (10, 50, 90)


class Grid(NamedTuple):
    """Rows of cells under a header."""

    header: list[str]
    rows: list[list[str]]


def overview(comparison: Comparison) -> Grid:
    """Lay out a row for each figure, with a column for each playtest and one for a difference."""
    header = ["", *(result.label for result in comparison.results)]
    columns = [_column(result) for result in comparison.results]
    if comparison.differences:
        header.append("Difference")
        columns.append(_figure_cells(comparison.differences))
    rows = [[title, *(column.get(title, "") for column in columns)] for title in columns[0]]
    return Grid(header, rows)


def _column(result: Playtest) -> dict[str, str]:
    """The cells of one playtest, by the title of their row."""
    cells = _figure_cells(result.figures)
    cells["Luck between letters"] = result.luck.to_text(digits=2, percent=True)
    cells["Standard deviation of score"] = f"{result.scores.std():.1f}"
    for rank in _SHOWN_PERCENTILES:
        cells[f"Score, {rank}th percentile"] = f"{result.percentiles[rank]:g}"
    return cells


def _figure_cells(figures: dict[str, Estimate]) -> dict[str, str]:
    return {
        _TITLES[name]: estimate.to_text(digits=2, percent=name.endswith("_rate"))
        for name, estimate in figures.items()
    }


def tile_grid(result: Playtest) -> Grid:
    """Lay out a row for each tile, the highest worth first."""
    header = ["Tile", "Score", "Count", "Worth", "Stuck" if result.has_board else "Unused"]
    rows = [
        [
            result.language.face(tile.tile),
            str(tile.score),
            str(tile.count),
            tile.worth.to_text(digits=2),
            tile.unused.to_text(percent=True),
        ]
        for tile in sorted(result.tiles, key=lambda tile: -tile.worth.value)
    ]
    return Grid(header, rows)
