"""For each operator, the size of change that a run notices half the time."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes

from uidiff.evaluate.statistics.comparison import judge_of
from uidiff.evaluate.statistics.scores import Score
from uidiff.evaluate.statistics.thresholds import Threshold, fit_threshold, size_text
from uidiff.publish.report import charts
from uidiff.publish.report.sections import Section, Subject
from uidiff.publish.report.tables import Cell, Table
from uidiff.tracks.spot.magnitudes import unit_of
from uidiff.tracks.spot.measures import RECALL
from uidiff.tracks.spot.spec import SpotSpec

_FEWEST_TIERS = 4
_PANELS_ACROSS = 4
_MOST_POINTS = 8
_ABOUT = (
    "The size of change that a run notices half the time; smaller is better. Points are the recall measured, and lines "
    "a logistic fit in the logarithm of the size. Nothing is extrapolated: in an interval too, “below” and “above” "
    "mean outside the range tried."
)


def sections(subject: Subject) -> Iterator[Section]:
    if not _sweeps_sizes(subject) or not (scales := _scales(subject)):
        return
    scores = subject.scores
    fits = {scale: [_fit(score, amounts) for score in scores] for scale, amounts in scales.items()}

    across = min(_PANELS_ACROSS, len(scales))
    down = math.ceil(len(scales) / across)
    figure = charts.with_legend(scores, 0.4 + 2.1 * down)
    panels = figure.subplots(down, across, sharey=True, squeeze=False).ravel()
    for number, (axes, (operator, unit)) in enumerate(zip(panels, scales, strict=False)):
        _draw(axes, scores, scales[operator, unit], fits[operator, unit])
        axes.set(title=charts.short(operator), xlabel=charts.short(unit))
        charts.percent_axis(axes, "" if number % across else "Recall (%)")
    for axes in panels[len(scales) :]:
        axes.set_visible(False)

    rows: list[list[Cell]] = [
        [score, fit, " to ".join(map(size_text, fit.tried)) if fit else "under two sizes", fit.n if fit else None, name]
        for (operator, unit), each in fits.items()
        for name in [f"{operator} ({unit})"]
        for score, fit in zip(scores, each, strict=True)
    ]
    note = f"With 95% intervals clustered by site. Failures count as misses. Judge: {judge_of(*scores)}."
    columns = ["Run", "Threshold", "Range tried", "Pairs", "Operator"]
    details = Table("threshold-fits", "Ranges and counts", columns, rows, note, group_column=len(columns) - 1)
    brief: list[list[Cell]] = [[*scale, *each] for scale, each in fits.items()]
    table = Table("thresholds", "Thresholds", ["Operator", "Unit", *(score.title for score in scores)], brief, note)
    yield Section(table.name, table.title, _ABOUT, figure, [table], [details])


def _sweeps_sizes(subject: Subject) -> bool:
    """As the `thresholds` spec does, and any that extends it or lays out many tiers of its own."""
    spec = subject.build.manifest.spec
    operators = [
        (spec.get("define") or {}).get(name, {}) for names in (spec.get("operators") or {}).values() for name in names
    ]
    forms = [form for operator in operators for form in (operator, *(operator.get("forms") or {}).values())]
    return len(spec.get("tiers") or ()) >= _FEWEST_TIERS or any(form.get("sweep") for form in forms)


def _scales(subject: Subject) -> dict[tuple[str, str], dict[str, float]]:
    """For each operator and unit, the amounts by item. With several edits in a pair, a hit belongs to none of them."""
    spec, edits = subject.spec(), list(subject.build.rows("edits"))
    assert isinstance(spec, SpotSpec)
    counts = Counter(edit["item_id"] for edit in edits)
    by_form: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for edit in edits:
        if edit.get("amount") and counts[edit["item_id"]] == 1:
            by_form[edit["operator"], edit["form"]][edit["item_id"]] = abs(edit["amount"])
    scales: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for operator in (name for names in spec.operators.values() for name in names):
        for (owner, form), amounts in sorted(by_form.items()):
            if owner == operator and (unit := unit_of(spec, operator, form)):
                scales[operator, unit] |= amounts
    return scales


def _fit(score: Score, amounts: Mapping[str, float]) -> Threshold | None:
    ids = score.covered(RECALL, amounts)
    return fit_threshold([amounts[key] for key in ids], score.values(RECALL, ids), score.sites(ids))


def _draw(axes: Axes, scores: Sequence[Score], amounts: Mapping[str, float], fits: Sequence[Threshold | None]) -> None:
    levels = np.array_split(np.unique(list(amounts.values())), min(_MOST_POINTS, len(set(amounts.values()))))
    groups = [[key for key, amount in amounts.items() if level[0] <= amount <= level[-1]] for level in levels]
    middles = [math.sqrt(level[0] * level[-1]) for level in levels]
    for number, (score, fit) in enumerate(zip(scores, fits, strict=True)):
        look = charts.look(number, size=3)
        recalls = charts.points([score.estimate(RECALL, ids) for ids in groups])[0]
        axes.plot(middles, recalls, linestyle="none", **look)
        if fit:
            sizes = np.geomspace(*fit.tried, 80)
            axes.plot(sizes, 100 * fit.curve(sizes), color=look["color"], linewidth=1.1)
    axes.axhline(50, color=charts.INK, linewidth=0.6, linestyle="--")
    axes.set_xscale("log")
    ticks = middles[:: 2 if len(middles) > 4 else 1]
    axes.set_xticks(ticks, list(map(size_text, ticks)))
    axes.minorticks_off()
