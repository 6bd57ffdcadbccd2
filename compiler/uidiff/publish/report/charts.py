"""The kinds of plot that reports are made of. Draw them within `plot_style`."""

import io
import logging
import math
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

import matplotlib
import matplotlib.style
import numpy as np
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.text import Text

from uidiff.browser.installation import font_files
from uidiff.evaluate.statistics.estimates import Estimate
from uidiff.evaluate.statistics.scores import Score
from uidiff.publish.report.tables import printable

Series = Mapping[Score, Mapping[str, Estimate]]
"""For each run, a figure for each of the same groups."""

WIDTH = 9.0
INK, FAINT = "#1c2330", "#dfe3ea"
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#5b4b9a", "#6b7280")  # colour-blind safe
_MARKERS = "osD^vP<X>"
_LONGEST_NAME = 36
_FIRST_CJK = "\u2e80"
_STYLE = {
    "font.family": ["Inter", "DejaVu Sans", "Noto Sans CJK JP"],
    "font.size": 9,
    "text.parse_math": False,  # a name with dollar signs is not a formula
    "figure.constrained_layout.use": True,
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.labelcolor", "ytick.labelcolor"), INK),
    **dict.fromkeys(("axes.edgecolor", "xtick.color", "ytick.color"), "#9aa3b2"),
    **dict.fromkeys(("axes.spines.top", "axes.spines.right", "legend.frameon"), False),
    "axes.axisbelow": True,
    "axes.titlesize": 10,
    "grid.color": FAINT,
    "grid.linewidth": 0.6,
    "svg.hashsalt": "uidiff",
}


@contextmanager
def plot_style() -> Iterator[None]:
    _add_fonts()
    fonts_log = logging.getLogger("matplotlib.font_manager")  # it remarks on the weight of the fallback font
    level = fonts_log.level
    fonts_log.setLevel(logging.ERROR)
    try:
        with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing")
            yield
    finally:
        fonts_log.setLevel(level)


@cache
def _add_fonts() -> None:
    for path in font_files():
        if path.name.startswith(("Inter[", "NotoSansCJK")):
            font_manager.fontManager.addfont(path)


def rendered(figure: Figure) -> dict[str, bytes]:
    """By file extension. The files hold no date, so the same scores give the same bytes."""
    # Many publishers refuse Type 3 fonts, but the CJK font can be embedded in no other way.
    has_cjk = any(max(text.get_text(), default="") >= _FIRST_CJK for text in figure.findobj(Text))
    files = {}
    for extension, date in (("svg", "Date"), ("pdf", "CreationDate")):
        with matplotlib.rc_context({"pdf.fonttype": 3 if has_cjk else 42}):
            figure.savefig(content := io.BytesIO(), format=extension, metadata={date: None})
        figure.set_layout_engine("none")  # laying out once is enough
        files[extension] = content.getvalue()
    return files


def short(name: str) -> str:
    """Cut in the middle, since long names tend to differ at their ends."""
    name, half = printable(name), _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[:half]}…{name[-half:]}"


def run_label(score: Score) -> str:
    notes = [f"subset: {score.subset}"] if score.subset else []
    notes += {"partial": ["partial"], "failed": ["no figure"]}.get(score.status, [])
    notes += [f"{score.failed:,} failed"] if score.failed else []
    return short(score.name) + (f" ({'; '.join(notes)})" if notes else "")


def run_style(number: int, size: float = 4.5) -> dict[str, Any]:
    """The colour and marker of the run at this place in the ranking, the same in every plot."""
    return {"color": _COLOURS[number % len(_COLOURS)], "marker": _MARKERS[number % len(_MARKERS)], "markersize": size}


def with_legend(scores: Sequence[Score], height: float, width: float = WIDTH) -> Figure:
    """An empty figure with the runs named below `height` inches of room."""
    return with_labels(list(map(run_label, scores)), height, width)


def with_labels(labels: Sequence[str], height: float, width: float = WIDTH) -> Figure:
    columns = max(1, min(len(labels), int(width * 15 / (max(map(len, labels)) + 9))))
    figure = Figure(figsize=(width, height + 0.2 * math.ceil(len(labels) / columns)))
    handles = [Line2D([], [], linestyle="none", **run_style(number)) for number in range(len(labels))]
    figure.legend(handles, labels, loc="outside lower center", ncols=columns, handletextpad=0.2)
    return figure


def points(estimates: Sequence[Estimate]) -> tuple[Any, Any]:
    """Values, and how far their intervals reach down and up. A figure with no items is not plotted."""
    table = np.array([(each.value, *each.ci) if each.ci else (np.nan,) * 3 for each in estimates], float)
    return table[:, 0], abs(table[:, 1:].T - table[:, 0])


def percent_axis(axes: Axes, label: str) -> None:
    """Call it after plotting: a share of a gap can be below 0."""
    axes.set(ylim=(min(0, axes.dataLim.y0) - 3, 103), ylabel=label)
    axes.grid(axis="y")


def ranking(scores: Sequence[Score], label: str) -> Figure:
    """Each run's score with its interval, and a pale bar over what its failures leave open."""
    figure = Figure(figsize=(WIDTH, 0.75 + 0.3 * len(scores)))
    axes = figure.subplots()
    for number, score in enumerate(scores):
        if score.status == "failed":
            continue
        value, reach = points([score.leading])
        if score.failed and score.leading.range:
            axes.hlines(number, *score.leading.range, color=run_style(number)["color"], alpha=0.22, linewidth=8)
        axes.errorbar(value, number, xerr=reach, linewidth=1.4, clip_on=False, **run_style(number))
    axes.set_yticks(range(len(scores)), list(map(run_label, scores)))
    axes.set(xlim=(min(0, axes.dataLim.x0), 100), ylim=(len(scores) - 0.5, -0.5), xlabel=label)
    axes.grid(axis="x")
    return figure


def by_group(series: Series, label: str, *, across: str = "", joined: bool = False) -> Figure:
    """Groups side by side, with each run's value and interval. `joined` suits groups that have an order."""
    figure = with_legend(list(series), 3.5 if _is_slanted(series, WIDTH) else 3.1)
    axes = figure.subplots()
    draw_groups(axes, series, list(map(run_style, range(len(series)))), joined=joined, width=WIDTH)
    axes.set(xlabel=across)
    percent_axis(axes, label)
    return figure


def _is_slanted(series: Series, width: float) -> bool:
    groups = list(map(short, next(iter(series.values()))))
    return len(groups) * max(map(len, groups)) > 120 * width / WIDTH


def draw_groups(
    axes: Axes, series: Series, styles: Sequence[Mapping[str, Any]], *, joined: bool, width: float = WIDTH / 3
) -> None:
    groups = list(map(short, next(iter(series.values()))))
    gap = min(0.03 * WIDTH / width if joined else 0.12, 0.7 / len(series))
    for number, (estimates, style) in enumerate(zip(series.values(), styles, strict=True)):
        values, reach = points(list(estimates.values()))
        places = np.arange(len(groups)) + gap * (number - (len(series) - 1) / 2)
        axes.errorbar(places, values, reach, linestyle="-" if joined else "none", linewidth=1, **style)
    slant: dict[str, Any] = {"rotation": 30, "ha": "right", "rotation_mode": "anchor"}
    axes.set_xticks(range(len(groups)), groups, **(slant if _is_slanted(series, width) else {}))
    for place in range(0, 0 if joined else len(groups), 2):
        axes.axvspan(place - 0.5, place + 0.5, color="#f5f6f9", zorder=0, linewidth=0)
    axes.set(xlim=(-0.5, len(groups) - 0.5))


def heat_map(series: Series, label: str) -> Figure:
    groups = list(map(short, next(iter(series.values()))))
    values = np.array([points(list(estimates.values()))[0] for estimates in series.values()])
    figure = Figure(figsize=(max(WIDTH, 3 + 0.42 * len(groups)), 1.2 + 0.36 * len(series)))
    axes = figure.subplots()
    mesh = axes.pcolormesh(values, cmap="YlGnBu", vmin=0, vmax=100, edgecolors="white", linewidth=1.5)
    for (row, column), value in np.ndenumerate(values):
        text = "n/a" if np.isnan(value) else f"{value:.0f}"
        axes.text(column + 0.5, row + 0.5, text, ha="center", va="center", color="white" if value > 55 else INK)
    axes.set_xticks(np.arange(len(groups)) + 0.5, groups, rotation=30, ha="right", rotation_mode="anchor")
    axes.set_yticks(np.arange(len(series)) + 0.5, list(map(run_label, series)))
    axes.invert_yaxis()
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    figure.colorbar(mesh, label=label, pad=0.015, aspect=4 + 2 * len(series)).outline.set_visible(False)
    return figure
