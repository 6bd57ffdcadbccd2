"""The report sections and the item view that `repair` and `rebuild` share."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from uidiff.evaluate.agents.contracts import CHAINED, INDEPENDENT
from uidiff.evaluate.statistics.comparison import differences, twins
from uidiff.evaluate.statistics.metrics import Metric
from uidiff.evaluate.statistics.scores import Score
from uidiff.publish.report import charts
from uidiff.publish.report.sections import ReportContext, Section, breakdown
from uidiff.publish.report.tables import Cell, PValue, Table
from uidiff.publish.viewer.contract import ItemView
from uidiff.store.build import Build
from uidiff.tracks.turns.score.metrics import GAP, TOTAL

_SHOWN = ("turn", "instruction", "caption", "assets", "area")


def grouped(subject: ReportContext, name: str, about: str, style: str = "points") -> Section:
    grouping = next(each for each in subject.scores[0].benchmark.scheme.groupings if each.name == name)
    return breakdown(subject.scores, grouping, about, style=style)


def over_turns(subject: ReportContext) -> Iterator[Section]:
    about = "In a chained run each turn starts from the agent's own page, so early mistakes stay in view."
    yield grouped(subject, "turn", about, "lines")
    yield from paired(subject.scores, "mode", (CHAINED, INDEPENDENT), "Chained against independent")


def side_by_side(scores: Sequence[Score], name: str, title: str, about: str, measures: Sequence[Metric]) -> Section:
    series = {score: {each.title: score.measures[each.name] for each in measures} for score in scores}
    rows: list[list[Cell]] = [[score, *estimates.values()] for score, estimates in series.items()]
    table = Table(name, title, ["Run", *(each.title for each in measures)], rows)
    return Section(name, title, about, charts.by_group(series, "Mean grade (%)"), folded=[table])


def paired(scores: Sequence[Score], setting: str, values: tuple[object, object], title: str) -> Iterator[Section]:
    """Sets runs against each other that differ in this setting and in no other."""
    if not (pairs := twins(scores, setting, values)):
        return
    rows: list[list[Cell]] = []
    for first, second in pairs:
        (difference,) = differences([first, second], TOTAL)
        p = None if difference.p is None else PValue(difference.p)
        gaps = [each.measures[GAP.name] for each in (first, second)]
        rows.append([first, second, first.overall, second.overall, difference.estimate, p, *gaps])
    a, b = (("on" if value else "off") if isinstance(value, bool) else str(value) for value in values)
    columns = [f"Run, {a}", f"Run, {b}", f"Total, {a}", f"Total, {b}", "Difference", "p", f"Gap, {a}", f"Gap, {b}"]
    about = f"Runs that differ only in their {setting}, compared turn by turn. The difference is {a} less {b}."
    yield Section(f"by_{setting}", title, about, _curves(scores, pairs, (a, b)), [Table(setting, title, columns, rows)])


def _curves(scores: Sequence[Score], pairs: Sequence[tuple[Score, Score]], names: tuple[str, str]) -> Figure:
    figure = charts.with_legend(scores, 3.1)
    axes = figure.subplots()
    for score, side in {score: side for pair in pairs for side, score in enumerate(pair)}.items():
        by_turn = score.by["turn"]
        values, reach = charts.points(list(by_turn.values()))
        style = {"linestyle": ("-", "--")[side], "linewidth": 1, **charts.run_style(scores.index(score))}
        axes.errorbar(list(by_turn), values, reach, **style)
    axes.set(xlabel=f"Turn (solid: {names[0]}; dashed: {names[1]})")
    charts.percent_axis(axes, f"{TOTAL.title} (%)")
    return figure


def _images(build: Build) -> Iterator[tuple[str, str, str]]:
    for id, turn, *paths in build.stream("SELECT item_id, turn, start_image, target_image, crop FROM turns")[1]:
        roles = zip(("start", "target", "crop"), paths, strict=True)
        yield from ((id, f"{role}{turn}", path) for role, path in roles if path)


def _details(build: Build, ids: Sequence[str]) -> Mapping[str, Any]:
    query = f"SELECT item_id, {', '.join(_SHOWN)} FROM turns WHERE item_id IN (SELECT unnest(?)) ORDER BY 1, 2"
    turns = defaultdict(list)
    for id, *values in build.sql(query, [list(ids)]).fetchall():
        turns[id].append(dict(zip(_SHOWN, values, strict=True)))
    return turns


VIEW = ItemView(
    script=Path(__file__).with_name("view.js"),
    style=Path(__file__).with_name("view.css"),
    images=_images,
    facets=("domain", "language", "viewport", "split"),
    hidden=("tailwind_config",),
    details=_details,
)
