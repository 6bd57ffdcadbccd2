"""The `spot` track's report sections, which are DiffSpot's analyses."""

from collections.abc import Iterator, Sequence

from matplotlib.patches import Rectangle

from uidiff.evaluate.statistics.estimates import Estimate
from uidiff.evaluate.statistics.scores import Score
from uidiff.publish.report import charts
from uidiff.publish.report.sections import ReportContext, Section, breakdown
from uidiff.publish.report.standings import reading_note
from uidiff.publish.report.tables import Cell, Table
from uidiff.tracks.spot.report.sizes import size_sections, threshold_sections
from uidiff.tracks.spot.score.metrics import RECALL, SPECIFICITY

_LEAST_RECALL, _MOST_HALLUCINATION = 30, 5  # DiffSpot's target
_STYLES = {"tier": "lines", "operator": "heat map"}
_ABOUT = {
    "tier": "Tiers are ordered within an operator: one operator's easy tier can be harder than another's hard one.",
    "operator": "Which kinds of change each run finds. The table has the intervals.",
    "domain": "A small group has a wide interval, and its own mix of operators and tiers.",
    "language": "By the language of the page.",
    "code": "Unchanged pairs that come from the same code, and from different code that looks the same.",
}


def sections(subject: ReportContext) -> Iterator[Section]:
    yield from threshold_sections(subject)
    for grouping in subject.scores[0].benchmark.scheme.groupings:
        about, style = _ABOUT.get(grouping.name, ""), _STYLES.get(grouping.name, "points")
        yield breakdown(subject.scores, grouping, about, style=style)
    yield from _trade_off(subject.scores)
    yield from size_sections(subject)


def _hallucination(score: Score) -> Estimate:
    specificity = score.measures[SPECIFICITY.name]
    if specificity.value is None or specificity.ci is None:
        return specificity
    value, high, low = (round(100 - each, 4) for each in (specificity.value, *specificity.ci))
    return Estimate(value, (low, high), specificity.n, specificity.sites)


def _trade_off(scores: Sequence[Score]) -> Iterator[Section]:
    figures = {score: (_hallucination(score), score.measures[RECALL.name]) for score in scores}
    spots = {
        score: (x.value, y.value) for score, (x, y) in figures.items() if x.value is not None and y.value is not None
    }
    if not spots:
        return
    # The oracle would be the whole frontier, and a subset or partial run is not comparable with the rest.
    items = {score: {verdict.item_id for verdict in score.judged.verdicts} for score in spots}
    most_items = max(items.values(), key=len)
    rivals = {
        score: spot
        for score, spot in spots.items()
        if items[score] == most_items and not score.is_baseline and score.status != "partial"
    }
    frontier = {
        score: (x, y)
        for score, (x, y) in rivals.items()
        if not any(other != (x, y) and other[0] <= x and other[1] >= y for other in rivals.values())
    }
    in_target = {score for score, (x, y) in spots.items() if x <= _MOST_HALLUCINATION and y >= _LEAST_RECALL}

    figure = charts.with_legend(scores, 4.0)
    axes = figure.subplots()
    size = _MOST_HALLUCINATION, 100 - _LEAST_RECALL
    axes.add_patch(Rectangle((0, _LEAST_RECALL), *size, color="#e1f3ea", zorder=0, label="Target region"))
    if len(frontier) > 1:
        xs, ys = zip(*sorted(frontier.values()), strict=True)
        axes.step(xs, ys, where="post", color=charts.INK, linestyle="--", linewidth=0.9, label="Frontier")
    for number, (across, up) in enumerate(figures.values()):
        (x, x_reach), (y, y_reach) = charts.points([across]), charts.points([up])
        axes.errorbar(x, y, y_reach, x_reach, linewidth=1, linestyle="none", **charts.run_style(number))
    right = min(102, max(2 * _MOST_HALLUCINATION, axes.get_xlim()[1]))
    axes.set(xlim=(-right / 60, right), xlabel="Hallucination rate on unchanged pairs (%)")
    charts.percent_axis(axes, "Recall (%)")
    axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=2, borderaxespad=0)

    answer = {True: "yes", False: "no"}
    rows: list[list[Cell]] = [
        [score, up, across, answer[score in in_target], answer[score in frontier] if score in rivals else "left out"]
        for score, (across, up) in figures.items()
        if score in spots
    ]
    name, title = "recall-against-hallucination", "Recall against hallucination"
    columns = ["Run", "Recall", "Hallucination", "In the target", "On the frontier"]
    about = (
        f"The hallucination rate is 100 less the specificity, so failures add to it. The target is a recall of at "
        f"least {_LEAST_RECALL}% at a rate of at most {_MOST_HALLUCINATION}%. The frontier joins the runs that no "
        "other beats on both counts, leaving out baselines and runs on other items."
    )
    yield Section(name, title, about, figure, folded=[Table(name, title, columns, rows, reading_note(scores))])
