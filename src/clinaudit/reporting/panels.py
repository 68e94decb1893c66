"""Drawing one panel, in colours that stay distinct for colour-blind readers."""

import math
import textwrap
from itertools import cycle, pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from clinaudit.core.document import Chart, Heatmap, Panel

# Okabe and Ito's palette. Series also differ in shape, for greyscale print.
_PALETTE = ["#0072B2", "#E69F00", "#777777", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#222222"]
_SAFE_TO_UNSAFE = ["#0072B2", "#9CD0EE", "#E69F00", "#8A3000"]
_MARKERS = "osD^vP<X"
_ROLES = {"effect": 0, "control": 1, "noise": 2}
_MOST_LABELLED_CELLS = 400
_DODGE = 0.25
_LEGEND_WIDTH = 58
_ROOM_TO_BREAK_WORDS = 20


def height(panel: Panel | Chart | Heatmap) -> float:
    """Return the panel's height in inches."""
    if isinstance(panel, Panel):
        return 1.0 + _pitch([mark.label for mark in panel.marks]) * len(panel.marks)
    if isinstance(panel, Heatmap):
        return 1.7 + _pitch(list(panel.rows)) * len(panel.rows)
    legend = 0.2 * math.ceil(len(panel.series) / _legend_columns(panel))
    return legend + (
        1.1 + _pitch(list(map(str, panel.x))) * len(panel.x) if panel.style == "stacked" else 3.0
    )


def draw(axes: Axes, panel: Panel | Chart | Heatmap) -> None:
    scale = 100 if panel.percent else 1
    if isinstance(panel, Panel):
        _marks(axes, panel, scale)
    elif isinstance(panel, Chart):
        _chart(axes, panel, scale)
    else:
        _heatmap(axes, panel, scale)
    # Long row labels leave less room for what is written above and below the plot.
    widest = max(
        (len(line) for label in axes.get_yticklabels() for line in label.get_text().split("\n")), default=0
    )
    room = min(44, 62 - widest)
    axes.set_title(_wrapped(panel.title, room))
    axes.set_xlabel(_wrapped(axes.get_xlabel(), room + 8))


def _marks(axes: Axes, panel: Panel, scale: int) -> None:
    if panel.style == "points":
        axes.axvline(panel.centre * scale, color="#222222", linewidth=0.8)
    if panel.margin:
        low, high = ((panel.centre + side * panel.margin) * scale for side in (-1, 1))
        axes.axvspan(0 if panel.style == "bars" else low, high, color="#009E73", alpha=0.12, linewidth=0)
    for row, mark in enumerate(panel.marks):
        colour = _PALETTE[_ROLES[mark.role]]
        if mark.value is None:
            axes.text(
                0.02,
                row,
                "not measurable",
                transform=axes.get_yaxis_transform(),
                va="center",
                color="#555555",
            )
            continue
        value = mark.value * scale
        if panel.style == "bars":
            axes.barh(row, value, height=0.6, color=colour)
            end = max(0, value, mark.interval[1] * scale if mark.interval else 0)
            label = f"{value:.1f}" if panel.percent else f"{value:.2f}"
            axes.annotate(label, (end, row), xytext=(4, 0), textcoords="offset points", va="center")
        else:
            axes.plot(value, row, marker=_MARKERS[_ROLES[mark.role]], color=colour, zorder=3)
        if mark.bounds and panel.style == "points":
            ends = [end * scale for end in mark.bounds]
            axes.plot(ends, [row, row], color=colour, alpha=0.25, linewidth=6, solid_capstyle="butt")
        if mark.interval:
            line = colour if panel.style == "points" else "#222222"
            axes.plot([end * scale for end in mark.interval], [row, row], color=line, linewidth=1.6)
    _label_rows(axes, [mark.label for mark in panel.marks])
    if panel.limits:
        axes.update_datalim([(end * scale, 0) for end in panel.limits])
    axes.margins(x=0.12)
    if panel.style == "bars" and axes.dataLim.x0 >= 0:
        axes.set_xlim(left=0)
    axes.set_xlabel(panel.axis)


def _chart(axes: Axes, chart: Chart, scale: int) -> None:
    named = any(isinstance(x, str) for x in chart.x) or chart.style in ("bars", "stacked")
    places = np.arange(len(chart.x), dtype=float) if named else np.array(chart.x, dtype=float)
    width, stacked = 0.8 / max(1, len(chart.series)), np.zeros(len(places))
    for index, (series, colour, marker) in enumerate(
        zip(chart.series, cycle(_SAFE_TO_UNSAFE if chart.ordered else _PALETTE), cycle(_MARKERS))
    ):
        values, at, label = np.array(series.values, dtype=float) * scale, places, _wrapped(series.label, 32)
        if chart.style == "stacked":
            axes.barh(
                places,
                np.nan_to_num(values),
                left=stacked,
                height=0.7,
                color=colour,
                edgecolor="white",
                label=label,
            )
            stacked += np.nan_to_num(values)
            continue
        offset = (index - (len(chart.series) - 1) / 2) * width
        if chart.style == "bars":
            at = places + offset
            axes.bar(at, values, width, color=colour, label=label)
        elif series.reference:
            axes.plot(at, values, color="#222222", linestyle="--", label=label)
        else:
            # Set a little apart, so that one series' intervals do not hide another's.
            at = places + offset * _DODGE if named and series.intervals else places
            line = "-" if chart.style == "lines" else ""
            axes.plot(at, values, color=colour, marker=marker, markersize=4, linestyle=line, label=label)
        if series.intervals:
            ends = np.array([each or (None, None) for each in series.intervals], dtype=float) * scale
            axes.vlines(at, *ends.T, color="#222222" if chart.style == "bars" else colour, linewidth=1)
    if chart.limits:
        axes.update_datalim([(0, end * scale) for end in chart.limits], updatex=False)
        axes.autoscale_view()
    names = [x if isinstance(x, str) else f"{x:g}" for x in chart.x]
    if chart.style == "stacked":
        _label_rows(axes, names)
    elif named:
        _label_columns(axes, names)
    elif np.all(places == places.round()):
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    across, up = (chart.y_axis, chart.x_axis) if chart.style == "stacked" else (chart.x_axis, chart.y_axis)
    axes.set(xlabel=across, ylabel=_wrapped(up, 36))
    if len(chart.series) > 1 or chart.style == "points":
        axes.figure.legend(
            *axes.get_legend_handles_labels(),
            loc="outside lower center",
            ncols=_legend_columns(chart),
            frameon=False,
        )


def _legend_columns(chart: Chart) -> int:
    """Return the legend's number of columns: enough for one row where the names are short, or else two."""
    return len(chart.series) if 0 < sum(len(each.label) + 4 for each in chart.series) <= _LEGEND_WIDTH else 2


def _heatmap(axes: Axes, heatmap: Heatmap, scale: int) -> None:
    values = np.ma.masked_invalid(
        np.array(heatmap.values, dtype=float).reshape(len(heatmap.rows), -1) * scale
    )
    known = values.compressed() if values.count() else np.zeros(1)
    low, high = (end * scale for end in heatmap.limits) if heatmap.limits else (known.min(), known.max())
    if heatmap.centre is not None:
        centre = heatmap.centre * scale
        reach = max(high - centre, centre - low) or 1
        low, high = centre - reach, centre + reach
    edges = (np.arange(count + 1) - 0.5 for count in values.shape[::-1])
    mesh = axes.pcolormesh(
        *edges,
        values,
        cmap="Blues" if heatmap.centre is None else "PuOr_r",
        vmin=low,
        vmax=high,
        edgecolors="face",
    )
    if values.size <= _MOST_LABELLED_CELLS:
        for (row, column), value in np.ndenumerate(values.filled(np.nan)):
            red, green, blue, _ = (1, 1, 1, 1) if np.isnan(value) else mesh.cmap(mesh.norm(value))
            whole = heatmap.percent or np.all(known == known.round())
            text = "–" if np.isnan(value) else f"{value:z.{0 if whole else 2}f}"
            ink = "black" if 0.3 * red + 0.6 * green + 0.1 * blue > 0.5 else "white"
            axes.text(column, row, text, ha="center", va="center", fontsize=7, color=ink)
    _label_rows(axes, list(heatmap.rows))
    _label_columns(axes, list(heatmap.columns))
    axes.set(xlabel=heatmap.column_axis, ylabel=heatmap.row_axis, ylim=(len(heatmap.rows) - 0.5, -0.5))
    axes.figure.colorbar(
        mesh, ax=axes, label=_wrapped(heatmap.legend, 36), aspect=max(20, len(heatmap.rows) * 2)
    )


def _label_rows(axes: Axes, labels: list[str]) -> None:
    axes.set_yticks(range(len(labels)), [_row_label(label) for label in labels])
    axes.set_ylim(len(labels) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)


def _label_columns(axes: Axes, labels: list[str]) -> None:
    room = max(1, 42 // max(1, len(labels)))
    if room >= _ROOM_TO_BREAK_WORDS or all(len(word) <= room for label in labels for word in label.split()):
        axes.set_xticks(range(len(labels)), [_wrapped(label, room) for label in labels])
    else:
        axes.set_xticks(
            range(len(labels)),
            [_wrapped(label, 28) for label in labels],
            rotation=40,
            ha="right",
            rotation_mode="anchor",
        )


def _row_label(label: str) -> str:
    return "\n".join(_wrapped(line, 32) for line in label.split("\n"))


def _pitch(labels: list[str]) -> float:
    """Return the inches from one row to the next: enough for the two tallest labels that are neighbours."""
    lines = [_row_label(label).count("\n") + 1 for label in labels]
    return 0.08 + 0.07 * max(map(sum, pairwise(lines)), default=2 * max(lines, default=1))


def _wrapped(text: str, width: int) -> str:
    return textwrap.fill(text, max(width, 2), max_lines=3, placeholder="…")
