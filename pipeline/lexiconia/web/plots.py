"""Small scatter plots as inline SVG, with a logarithmic x axis."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup, escape

_WIDTH, _HEIGHT = 340, 220
_LEFT, _RIGHT, _TOP, _BOTTOM = 46, 24, 20, 36  # Margins.
_X_TICKS = (0.01, 0.03, 0.1, 0.3, 1, 2, 3, 5, 10, 20, 50, 100, 300, 1000)
_Y_STEPS = (1, 2, 5, 10, 20, 50)
_MOST_Y_STEPS = 7
_CHARACTER_WIDTH, _LINE_HEIGHT = 7, 11
_LABELS_SHOWN = 3  # Of the points that share a dot.
# Where text goes, in pixels.
_Y_TICKS_AT, _GRID_FROM, _X_TICKS_AT, _TITLE_AT = 16, 28, _HEIGHT - 20, _HEIGHT - 4
_TO_BASELINE, _ABOVE_DOT, _BELOW_DOT = 4, -6, 14


class Point(NamedTuple):
    """A labelled point. A stressed one is drawn to stand out."""

    x: float
    y: float
    label: str
    stressed: bool = False


class _Dot(NamedTuple):
    """Where one or more points are drawn, in pixels."""

    x: int
    y: int
    stressed: bool


class _Label(NamedTuple):
    """The room that a dot's label takes, in pixels."""

    x: int
    y: int
    width: int

    def overlaps(self, other: "_Label") -> bool:
        is_level = abs(self.y - other.y) <= _LINE_HEIGHT
        return is_level and abs(self.x - other.x) <= (self.width + other.width) / 2


class _Axes(NamedTuple):
    """The range of values that a plot covers."""

    left: float
    right: float
    bottom: float
    top: float

    def across(self, x: float) -> int:
        fraction = 0.5
        if self.right > self.left:
            fraction = math.log(x / self.left) / math.log(self.right / self.left)
        return round(_LEFT + (_WIDTH - _LEFT - _RIGHT) * fraction)

    def up(self, y: float) -> int:
        rise = (_HEIGHT - _BOTTOM - _TOP) * (y - self.bottom) / (self.top - self.bottom)
        return round(_HEIGHT - _BOTTOM - rise)


def scatter(
    points: Sequence[Point], x_title: str, y_title: str, curve: Sequence[tuple[float, float]] = ()
) -> Markup:
    """Plot points, and a line through `curve` if one is given.

    Points that coincide share a dot. Labels are drawn where they fit, and stressed ones always.
    """
    xs = [point.x for point in points]
    ys = [point.y for point in points] + [y for _, y in curve]
    axes = _Axes(left=min(xs), right=max(xs), bottom=min(0, *ys), top=max(1, *ys))
    parts = list(_ticks(axes))
    if curve:
        corners = " ".join(f"{axes.across(x)},{axes.up(y)}" for x, y in curve)
        parts.append(f'<polyline points="{corners}"/>')
    parts += _dots(points, axes)
    title = escape(f"{y_title} against {x_title}")
    parts.append(_axis_text(title, _WIDTH // 2, _TITLE_AT))
    opening = f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{title}">'
    return Markup(f"{opening}{''.join(parts)}</svg>")


def _ticks(axes: _Axes) -> Iterator[str]:
    fitting = (step for step in _Y_STEPS if (axes.top - axes.bottom) / step <= _MOST_Y_STEPS)
    step = next(fitting, max(_Y_STEPS))
    for y in range(math.ceil(axes.bottom / step) * step, int(axes.top) + 1, step):
        yield f'<path class="grid" d="M{_GRID_FROM} {axes.up(y)}H{_WIDTH}"/>'
        yield _axis_text(str(y), _Y_TICKS_AT, axes.up(y) + _TO_BASELINE)
    for x in _X_TICKS:
        if axes.left <= x <= axes.right:
            yield _axis_text(f"{x:g}", axes.across(x), _X_TICKS_AT)


def _axis_text(text: str, x: int, y: int) -> str:
    return f'<text class="axis" x="{x}" y="{y}">{text}</text>'


def _dots(points: Sequence[Point], axes: _Axes) -> Iterator[str]:
    dots: dict[_Dot, list[str]] = defaultdict(list)
    for point in sorted(points, key=lambda point: not point.stressed):  # Stressed ones come first.
        dots[_Dot(axes.across(point.x), axes.up(point.y), point.stressed)].append(point.label)
    taken: list[_Label] = []
    for dot, labels in dots.items():
        style = ' class="stressed"' if dot.stressed else ""
        tooltip = escape(" ".join(labels))
        yield f'<circle{style} cx="{dot.x}" cy="{dot.y}" r="3"><title>{tooltip}</title></circle>'
        text = " ".join(labels[:_LABELS_SHOWN])
        if len(labels) > _LABELS_SHOWN:
            text += "…"
        label = _Label(dot.x, dot.y, _CHARACTER_WIDTH * len(text))
        fits = not any(map(label.overlaps, taken))
        if fits or dot.stressed:
            taken.append(label)
            y = dot.y + (_ABOVE_DOT if fits else _BELOW_DOT)
            yield f'<text{style} x="{dot.x}" y="{y}">{escape(text)}</text>'
