"""Draws charts as inline SVG. The two series differ in shape as well as colour, and every point is labelled."""

from html import escape

from ner_rules.display.excerpts import shorten
from ner_rules.display.layout import Chart

_WIDTH = 720


def draw(chart: Chart) -> str:
    if not chart.points:
        return ""
    height, shapes = _steps(chart) if chart.is_sequence else _gaps(chart)
    legend = "".join(
        _marker(series, 130 + 110 * series, 12) + _label(140 + 110 * series, 16, name, "start")
        for series, name in enumerate(chart.series)
    )
    return (
        f'<figure><figcaption>{escape(chart.title)}</figcaption><svg viewBox="0 0 {_WIDTH} {height}" role="img" '
        f'aria-label="{escape(chart.title)}">{legend}{"".join(shapes)}</svg></figure>'
    )


def _marker(series: int, x: float, y: float) -> str:
    if series == 0:
        return f'<circle class="first" cx="{x:.1f}" cy="{y:.1f}" r="4.5"/>'
    return f'<path class="second" d="M{x:.1f} {y - 7:.1f}l7 7l-7 7l-7-7z"/>'


def _label(x: float, y: float, text: str, anchor: str = "middle", style: str = "") -> str:
    return f'<text class="{style}" x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'


def _line(style: str, *points: tuple[float, float]) -> str:
    return f'<polyline class="{style}" points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in points)}"/>'


def _gaps(chart: Chart) -> tuple[int, list[str]]:
    """Return the height and shapes of a dumbbell chart: a row for each name, with a bar between its two figures."""
    left, width, bottom = 170, _WIDTH - 220, 36 + 26 * len(chart.points)
    shapes = []
    for tick in range(5):
        x = left + width * tick / 4
        shapes += [_line("grid", (x, 30), (x, bottom)), _label(x, bottom + 16, f"{tick / 4:g}", style="faint")]
    for row, (name, first, second) in enumerate(chart.points):
        y, low, high = 46 + 26 * row, left + width * first, left + width * second
        shapes += [_label(left - 50, y + 4, shorten(name, 16), "end"), _line("gap", (low, y), (high, y))]
        shapes += [_marker(1, high, y), _marker(0, low, y)]
        shapes += [_label(low - 11, y + 4, f"{first:.2f}", "end"), _label(high + 11, y + 4, f"{second:.2f}", "start")]
    return bottom + 24, shapes


def _steps(chart: Chart) -> tuple[int, list[str]]:
    """Return the height and shapes of a line chart: a line for each series, across the names."""
    top, height, step = 46, 200, (_WIDTH - 50) / len(chart.points)
    shapes = []
    for tick in range(5):
        y = top + height * (1 - tick / 4)
        shapes += [_line("grid", (40, y), (_WIDTH - 10, y)), _label(32, y + 4, f"{tick / 4:g}", "end", "faint")]
    xs = [40 + step * (index + 0.5) for index in range(len(chart.points))]
    figures = [point[1:] for point in chart.points]
    for series in (1, 0):
        places = [(x, top + height * (1 - pair[series])) for x, pair in zip(xs, figures, strict=True)]
        shapes.append(_line(("first", "second")[series], *places))
        for (x, y), pair in zip(places, figures, strict=True):
            is_upper = (pair[series], -series) > (pair[1 - series], series - 1)
            shapes += [_marker(series, x, y), _label(x, y + (-11 if is_upper else 20), f"{pair[series]:.2f}")]
    for x, (name, _, _) in zip(xs, chart.points, strict=True):
        shapes.append(_label(x, top + height + 38, shorten(name, max(4, int(step / 7)))))
    return top + height + 48, shapes
