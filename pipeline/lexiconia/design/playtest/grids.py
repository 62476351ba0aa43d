"""Playtests laid out in rows and columns of text, which the terminal and the page both show."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lexiconia.design.playtest.comparison import Result
from lexiconia.design.playtest.measuring import Measures
from lexiconia.design.playtest.tuning.suggestion import Change, Suggestion
from lexiconia.engine.estimate import Estimate

_TITLES = {
    "mean_score": "Mean score",
    "word_length": "Tiles in the best word",
    "no_word_rate": "Racks with no word",
    "poor_rate": "Racks whose best word is short",
    "turns": "Turns a game",
    "bonuses": "Bonuses a game",
    "exchanges": "Exchanges a game",
    "stuck_tiles": "Tiles left on racks",
    "first_player_win_rate": "First player wins",
    "first_player_lead": "First player's lead",
}
_SHOWN_PERCENTILES = (10, 50, 90)


class Grid(NamedTuple):
    """Rows of cells under a header. The first cell of a row names it."""

    header: list[str]
    rows: list[list[str]]


def overview(results: Sequence[Result], differences: Mapping[str, Estimate] | None = None) -> Grid:
    """Lay out a row for each figure, with a column for each playtest and one for a difference."""
    columns = [(result.playtest.label, _column(result.playtest.measures)) for result in results]
    if differences:
        columns.append(("Difference", _figure_cells(differences)))
    return _side_by_side(columns)


def before_and_after(suggestion: Suggestion) -> Grid:
    """Lay out every figure of a table and of the one that is suggested."""
    before, after = suggestion.before.measures, suggestion.after.measures
    return _side_by_side([("Now", _column(before)), ("Suggested", _column(after))])


def leaderboard_grid(results: Sequence[Result]) -> Grid:
    """Lay out a row for each language, with the mean and spread of its scores, and as tuned."""

    def cells(measures: Measures) -> list[str]:
        return [measures.mean.to_text(digits=2), measures.deviation.to_text(digits=2)]

    header, rows = ["Language", "Mean score", "Deviation"], []
    for result in results:
        tuned = cells(result.suggestion.after.measures) if result.suggestion else []
        rows.append([result.playtest.heading, *cells(result.playtest.measures), *tuned])
    if results[0].suggestion:
        header += ["Tuned mean", "Tuned deviation"]
    return Grid(header, rows)


def tile_grid(result: Result) -> Grid:
    """Lay out a row for each tile, the highest worth first, with any suggestion as a column."""
    measures, suggestion = result.playtest.measures, result.suggestion
    header = ["Tile", "Score", "Count", "Worth", "Stuck" if measures.has_board else "Unused"]
    changes = suggestion.changes if suggestion else {}
    count_changes = suggestion.count_changes if suggestion else {}
    if changes or count_changes:
        header.append("Suggested")
    rows = []
    for tile in sorted(measures.tiles, key=lambda tile: -tile.worth.value):
        row = [measures.language.face(tile.tile), str(tile.score), str(tile.count)]
        row += [tile.worth.to_text(digits=2), tile.unused.to_text(percent=True)]
        if changes or count_changes:
            row.append(_suggested(changes.get(tile.tile), count_changes.get(tile.tile)))
        rows.append(row)
    return Grid(header, rows)


def reasons(suggestion: Suggestion) -> list[str]:
    """A line for each change, with its reason."""
    face = suggestion.before.language.face
    return [
        f"{face(tile)} {what} {old} → {new}: {reason}"
        for what, changes in (("score", suggestion.changes), ("count", suggestion.count_changes))
        for tile, (old, new, reason) in changes.items()
    ]


def _suggested(value: Change | None, count: Change | None) -> str:
    parts = [str(value.new) if value else "", f"×{count.new}" if count else ""]
    return " ".join(parts).strip()


def _side_by_side(columns: list[tuple[str, dict[str, str]]]) -> Grid:
    _, first = columns[0]
    rows = [[title, *(cells.get(title, "") for _, cells in columns)] for title in first]
    return Grid(["Figure", *(heading for heading, _ in columns)], rows)


def _column(measures: Measures) -> dict[str, str]:
    """The cells of one playtest, by the title of their row."""
    cells = _figure_cells(measures.figures)
    cells["Standard deviation of score"] = measures.deviation.to_text(digits=2)
    if not measures.has_board:
        cells["Luck"] = measures.score_luck.to_text(digits=2, percent=True)
    cells["Luck between letters"] = measures.letter_luck.to_text(digits=2, percent=True)
    for rank in _SHOWN_PERCENTILES:
        cells[f"Score, {rank}th percentile"] = f"{measures.percentiles[rank]:g}"
    return cells


def _figure_cells(figures: Mapping[str, Estimate]) -> dict[str, str]:
    return {
        _TITLES[name]: estimate.to_text(digits=2, percent=name.endswith("_rate"))
        for name, estimate in figures.items()
    }
