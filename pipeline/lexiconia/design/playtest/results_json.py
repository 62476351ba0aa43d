"""Playtests as the objects that `playtest --json` prints."""

from dataclasses import asdict

from lexiconia.design.playtest.comparison import Comparison
from lexiconia.design.playtest.judging import findings
from lexiconia.design.playtest.measuring import Playtest
from lexiconia.design.playtest.suggesting import Suggestion
from lexiconia.design.playtest.tile_worth import TileResult
from lexiconia.engine.estimate import Estimate


def json_objects(comparison: Comparison) -> list[dict[str, object]]:
    """Give an object for each playtest. The last also holds any difference and suggestion."""
    objects = [_playtest(result) for result in comparison.results]
    last = objects[-1]
    if comparison.differences:
        last["difference"] = _fields(comparison.differences)
    if comparison.suggestion:
        last["suggestion"] = _suggestion(comparison.suggestion)
    return objects


def _playtest(result: Playtest) -> dict[str, object]:
    return {
        "table": result.label,
        "language": result.language.tag,
        "games": result.games,
        **_fields(result.figures),
        **result.luck.json_fields("luck"),
        "percentiles": result.percentiles,
        "tiles": [_tile(tile) for tile in result.tiles],
        "findings": [asdict(finding) for finding in findings(result)],
    }


def _tile(tile: TileResult) -> dict[str, object]:
    return {
        "tile": tile.tile,
        "score": tile.score,
        "count": tile.count,
        **tile.worth.json_fields("worth"),
        **tile.unused.json_fields("unused"),
    }


def _suggestion(suggestion: Suggestion) -> dict[str, object]:
    changes = suggestion.changes.items()
    return {
        "changes": [{"tile": tile, "old": old, "new": new} for tile, (old, new) in changes],
        "confirmed": suggestion.is_confirmed,
        **suggestion.before.luck.json_fields("luck_before"),
        **suggestion.after.luck.json_fields("luck_after"),
    }


def _fields(figures: dict[str, Estimate]) -> dict[str, float | None]:
    fields: dict[str, float | None] = {}
    for name, estimate in figures.items():
        fields |= estimate.json_fields(name)
    return fields
