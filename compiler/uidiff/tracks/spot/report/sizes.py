"""Recall against the size of a change: each operator's threshold, changed pixels and embedding distance."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from uidiff.core.hashing import digest
from uidiff.core.paths import cache_home
from uidiff.evaluate.statistics.comparison import judge_of
from uidiff.evaluate.statistics.scores import Score
from uidiff.evaluate.statistics.thresholds import Threshold, fit_threshold, size_text
from uidiff.models.embedding import similarity
from uidiff.publish.report import charts
from uidiff.publish.report.sections import ReportContext, Section
from uidiff.publish.report.standings import reading_note
from uidiff.publish.report.tables import Cell, Table
from uidiff.store.cache import Cache
from uidiff.store.tables import Row
from uidiff.tracks.spot.score.metrics import RECALL
from uidiff.tracks.spot.spec import SpotSpec, unit_of

_FEWEST_TIERS = 4
_PANELS_ACROSS = 4
_MOST_POINTS = 8
_ABOUT = (
    "The size of change that a run notices half the time; smaller is better. Points are the recall measured, and lines "
    "a logistic fit in the logarithm of the size. Nothing is extrapolated: in an interval too, “below” and “above” "
    "mean outside the range tried."
)

_MOST_BINS, _FEWEST_IN_A_BIN = 8, 10


def threshold_sections(subject: ReportContext) -> Iterator[Section]:
    if not _sweeps_sizes(subject) or not (scales := _scales(subject)):
        return
    scores = subject.scores
    fits = {scale: [_fit(score, amounts) for score in scores] for scale, amounts in scales.items()}

    across = min(_PANELS_ACROSS, len(scales))
    down = math.ceil(len(scales) / across)
    figure = charts.with_legend(scores, 0.4 + 2.1 * down)
    panels = figure.subplots(down, across, sharey=True, squeeze=False).ravel()
    for number, (axes, (operator, unit)) in enumerate(zip(panels, scales, strict=False)):
        _plot_fit(axes, scores, scales[operator, unit], fits[operator, unit])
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


def _sweeps_sizes(subject: ReportContext) -> bool:
    """As the `thresholds` spec does, and any that extends it or lays out many tiers of its own."""
    spec = subject.build.manifest.spec
    operators = [
        (spec.get("define") or {}).get(name, {}) for names in (spec.get("operators") or {}).values() for name in names
    ]
    forms = [form for operator in operators for form in (operator, *(operator.get("forms") or {}).values())]
    return len(spec.get("tiers") or ()) >= _FEWEST_TIERS or any(form.get("sweep") for form in forms)


def _scales(subject: ReportContext) -> dict[tuple[str, str], dict[str, float]]:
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


def _plot_fit(
    axes: Axes, scores: Sequence[Score], amounts: Mapping[str, float], fits: Sequence[Threshold | None]
) -> None:
    levels = np.array_split(np.unique(list(amounts.values())), min(_MOST_POINTS, len(set(amounts.values()))))
    groups = [[key for key, amount in amounts.items() if level[0] <= amount <= level[-1]] for level in levels]
    middles = [math.sqrt(level[0] * level[-1]) for level in levels]
    for number, (score, fit) in enumerate(zip(scores, fits, strict=True)):
        look = charts.run_style(number, size=3)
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


def size_sections(subject: ReportContext) -> Iterator[Section]:
    answered = {key for score in subject.scores for key in score.covered(RECALL)}
    items = [item for key, item in subject.scores[0].benchmark.items.items() if key in answered]
    pixels = {
        item["id"]: item["inside_px"] + (item.get("outside_px") or 0)
        for item in items
        if item.get("inside_px") is not None
    }
    if pixels:
        yield _against(subject.scores, pixels, "changed pixels", "{:,.0f}", "")
    if subject.embedding and items:
        about = f" The distance is 1 less the cosine of the two images' embeddings by {subject.embedding}."
        yield _against(
            subject.scores, _distances(subject, items, subject.embedding), "embedding distance", "{:g}", about
        )


def _distances(subject: ReportContext, items: Sequence[Row], model: str) -> dict[str, float]:
    cache, distances = Cache(cache_home()), {}
    # A folder's model can be trained further under the same name.
    version = [(str(path.resolve()), str(path.stat().st_mtime_ns)) for path in sorted(Path(model).glob("*.*"))]
    for done, item in enumerate(items, 1):
        images = item["before_image"], item["after_image"]  # named by content
        if (alike := cache.get("similarity", key := digest(model, version, images))) is None:
            alike = similarity(subject.build.read(images[0]), subject.build.read(images[1]), model)
            cache.put("similarity", key, alike)
        distances[item["id"]] = float(f"{max(0, 1 - alike):.2g}")
        subject.progress("Embedding", done, len(items))
    return distances


def _against(scores: Sequence[Score], sizes: Mapping[str, float], what: str, pattern: str, more: str) -> Section:
    bins = _bins(sizes, pattern)
    series = {score: {name: score.estimate(RECALL, ids) for name, ids in bins.items()} for score in scores}
    name, title = f"recall-against-{what.replace(' ', '-')}", f"Recall against {what}"
    rows: list[list[Cell]] = [[score, *series[score].values(), *_correlations(score, sizes)] for score in scores]
    note = f"{reading_note(scores)} Spearman's rho is over pairs, and Pearson's r over the operators' means."
    table = Table(name, title, ["Run", *bins, "rho", "r"], rows, note)
    plot = charts.by_group(series, "Recall (%)", across=what.capitalize(), joined=True)
    about = f"Changed pairs in bins of about equal count. A flat line means that size does not explain recall.{more}"
    return Section(name, title, about, plot, folded=[table])


def _bins(sizes: Mapping[str, float], pattern: str) -> dict[str, list[str]]:
    """Named by their ranges, smallest first. Equal sizes share a bin."""
    ordered = sorted(sizes, key=sizes.__getitem__)
    count = min(_MOST_BINS, max(1, len(ordered) // _FEWEST_IN_A_BIN))
    bin_of: dict[float, int] = {}
    bins = defaultdict(list)
    for place, key in enumerate(ordered):
        bins[bin_of.setdefault(sizes[key], place * count // len(ordered))].append(key)
    return {"–".join(dict.fromkeys(pattern.format(sizes[ids[end]]) for end in (0, -1))): ids for ids in bins.values()}


def _correlations(score: Score, sizes: Mapping[str, float]) -> tuple[float | None, float | None]:
    ids = score.covered(RECALL, sizes)
    amounts, hits = [sizes[key] for key in ids], score.values(RECALL, ids)
    by_operator = defaultdict(list)
    for key, amount, hit in zip(ids, amounts, hits, strict=True):
        if operator := score.benchmark.items[key].get("operator"):
            by_operator[operator].append((amount, hit))
    means = np.array([np.mean(pairs, axis=0) for pairs in by_operator.values()]).reshape(-1, 2)
    return _pearson(_ranks(amounts), _ranks(hits)), _pearson(means[:, 0], means[:, 1])


def _ranks(values: Sequence[float]) -> ArrayLike:
    """Twice the mean rank among equals. `scipy.stats` takes longer to import than a report's figures to work out."""
    ordered = np.sort(values)
    return np.searchsorted(ordered, values, "left") + np.searchsorted(ordered, values, "right")


def _pearson(first: ArrayLike, second: ArrayLike) -> float | None:
    both = np.array([first, second], float)
    return round(float(np.corrcoef(both)[0, 1]), 3) if both.shape[1] > 2 and np.ptp(both, axis=1).all() else None
