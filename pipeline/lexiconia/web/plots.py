"""Small scatter plots as inline SVG, with a logarithmic x axis."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup, escape

_WIDTH, _HEIGHT = 340, 220
_LEFT, _RIGHT, _TOP, _BOTTOM = 46, 24, 20, 36
_X_TICKS = (0.01, 0.03, 0.1, 0.3, 1, 2, 3, 5, 10, 20, 50, 100, 300, 1000)
_LABEL_SPACE = (7, 11)  # The width of a character, and the height of a line.


class Point(NamedTuple):
    x: float
    y: float
    label: str
    stressed: bool = False


def scatter(
    points: Sequence[Point], x_title: str, y_title: str, curve: Sequence[tuple[float, float]] = ()
) -> Markup:
    """Points that coincide share a dot. Labels are drawn where they fit, stressed ones always."""
    low, high = min(point.x for point in points), max(point.x for point in points)
    heights = [0, *(point.y for point in points), *(y for _, y in curve)]
    bottom, top = min(heights), max(*heights, 1)

    def across(x: float) -> int:
        fraction = math.log(x / low) / math.log(high / low) if high > low else 0.5
        return round(_LEFT + (_WIDTH - _LEFT - _RIGHT) * fraction)

    def up(y: float) -> int:
        return round(_HEIGHT - _BOTTOM - (_HEIGHT - _BOTTOM - _TOP) * (y - bottom) / (top - bottom))

    step = next((s for s in (1, 2, 5, 10, 20) if (top - bottom) / s <= 7), 50)
    parts = [
        f'<path class="grid" d="M28 {up(y)}H{_WIDTH}"/>'
        f'<text class="axis" x="16" y="{up(y) + 4}">{y}</text>'
        for y in range(math.ceil(bottom / step) * step, int(top) + 1, step)
    ]
    parts += (
        f'<text class="axis" x="{across(x)}" y="{_HEIGHT - 20}">{x:g}</text>'
        for x in _X_TICKS
        if low <= x <= high
    )
    if curve:
        parts.append(f'<polyline points="{" ".join(f"{across(x)},{up(y)}" for x, y in curve)}"/>')
    dots: dict[tuple[int, int, bool], list[str]] = {}
    for point in sorted(points, key=lambda point: not point.stressed):
        dots.setdefault((across(point.x), up(point.y), point.stressed), []).append(point.label)
    title = escape(f"{y_title} against {x_title}")
    return Markup(
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{title}">'
        + "".join(parts + _dots(dots))
        + f'<text class="axis" x="{_WIDTH // 2}" y="{_HEIGHT - 4}">{title}</text></svg>'
    )


def _dots(dots: dict[tuple[int, int, bool], list[str]]) -> list[str]:
    parts, taken = [], list[tuple[int, int, float]]()
    for (x, y, stressed), labels in dots.items():
        kind = ' class="stressed"' if stressed else ""
        names = escape(" ".join(labels))
        parts.append(f'<circle{kind} cx="{x}" cy="{y}" r="3"><title>{names}</title></circle>')
        label = " ".join(labels[:3]) + "…" * (len(labels) > 3)
        half = _LABEL_SPACE[0] * len(label) / 2
        free = all(
            abs(x - x2) > half + half2 or abs(y - y2) > _LABEL_SPACE[1] for x2, y2, half2 in taken
        )
        if free or stressed:
            taken.append((x, y, half))
            parts.append(
                f'<text{kind} x="{x}" y="{y - 6 if free else y + 14}">{escape(label)}</text>'
            )
    return parts
