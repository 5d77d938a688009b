"""Draws charts as inline SVG. The two series differ in shape as well as colour, and every point is labelled."""

from html import escape

from ner_rules.display.excerpts import shorten
from ner_rules.display.layout import Chart

_WIDTH, _NARROW_WIDTH = 720, 340


def draw(chart: Chart) -> str:
    """Return a figure with a wide and a narrow drawing of the chart. The style sheet shows whichever fits."""
    if not chart.points:
        return ""
    wide = _drawing(chart, "wide", _WIDTH, 130, *(_steps(chart) if chart.is_sequence else _gaps(chart)))
    narrow = _drawing(chart, "narrow", _NARROW_WIDTH, 8, *_narrow_gaps(chart))
    return f"<figure><figcaption>{escape(chart.title)}</figcaption>{wide}{narrow}</figure>"


def _drawing(chart: Chart, style: str, width: int, legend_left: int, height: int, shapes: list[str]) -> str:
    legend = "".join(
        _marker(series, legend_left + 110 * series, 12) + _label(legend_left + 10 + 110 * series, 16, name, "start")
        for series, name in enumerate(chart.series)
    )
    return (
        f'<svg class="{style}" viewBox="0 0 {width} {height}" role="img" aria-label="{escape(chart.title)}">'
        f"{legend}{''.join(shapes)}</svg>"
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
        y = 46 + 26 * row
        shapes += [_label(left - 50, y + 4, shorten(name, 16), "end"), *_dumbbell(left, width, y, first, second)]
    return bottom + 24, shapes


def _narrow_gaps(chart: Chart) -> tuple[int, list[str]]:
    """Return the height and shapes of a dumbbell chart for a phone, which has each name above its bar."""
    left, width, bottom = 42, _NARROW_WIDTH - 84, 30 + 40 * len(chart.points)
    shapes = [_label(left + width * tick / 4, bottom + 12, f"{tick / 4:g}", style="faint") for tick in range(5)]
    for row, (name, first, second) in enumerate(chart.points):
        y = 56 + 40 * row
        shapes.append(_line("grid", (left, y), (left + width, y)))
        for tick in range(5):
            x = left + width * tick / 4
            shapes.append(_line("grid", (x, y - 4), (x, y + 4)))
        shapes += [_label(2, y - 13, shorten(name, 36), "start"), *_dumbbell(left, width, y, first, second)]
    return bottom + 20, shapes


def _dumbbell(left: int, width: int, y: int, first: float, second: float) -> list[str]:
    """Return a bar between two figures, with each figure written beyond its end."""
    low, high = sorted((first, second))
    return [
        _line("gap", (left + width * low, y), (left + width * high, y)),
        _marker(1, left + width * second, y),
        _marker(0, left + width * first, y),
        _label(left + width * low - 11, y + 4, f"{low:.2f}", "end"),
        _label(left + width * high + 11, y + 4, f"{high:.2f}", "start"),
    ]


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
