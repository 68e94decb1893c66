"""Panels that measure the same thing share one scale, so that lengths can be compared between them."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from clinaudit.core.document import Chart, Figure, Heatmap, Panel


def on_shared_scales(figure: Figure, beside: Sequence[Figure] = ()) -> Figure:
    """Set shared limits: for charts within the figure, and for panels of marks with the figures `beside` it too."""
    peers = [*figure.panels, *(each for other in beside for each in other.panels if isinstance(each, Panel))]

    def scaled(panel: Panel | Chart | Heatmap) -> Panel | Chart | Heatmap:
        if panel.limits or isinstance(panel, Heatmap):
            return panel
        values = [
            value
            for peer in peers
            if _measure(peer) == _measure(panel)
            for value in _extent(peer)
            if value is not None and math.isfinite(value)
        ]
        if panel.percent and isinstance(panel, Chart) and values and not any(values):
            return replace(panel, limits=(0, 1))
        return replace(panel, limits=(min(values), max(values))) if values else panel

    return replace(figure, panels=[scaled(panel) for panel in figure.panels])


def _measure(panel: Panel | Chart | Heatmap) -> Hashable:
    if isinstance(panel, Panel):
        return panel.axis, panel.style, panel.centre
    return (panel.y_axis, panel.style == "stacked") if isinstance(panel, Chart) else None


def _extent(panel: Panel | Chart | Heatmap) -> Iterator[float | None]:
    if isinstance(panel, Panel):
        for mark in panel.marks:
            yield from (mark.value, *(mark.interval or ()), *(mark.bounds or ()))
    elif isinstance(panel, Chart) and panel.style != "stacked":
        # A share drawn from anywhere but zero makes noise look like a trend.
        yield 0 if panel.percent else None
        for series in panel.series:
            yield from series.values
            yield from (end for interval in series.intervals or () for end in interval or ())
