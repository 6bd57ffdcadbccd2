"""The page of a report over several builds: models by builds, and score against cost and against difficulty."""

import math
from collections.abc import Iterator, Sequence
from operator import itemgetter
from statistics import fmean
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from more_itertools import map_reduce

from uidiff.evaluate.statistics.comparison import judge_of
from uidiff.evaluate.statistics.ranks import Standing
from uidiff.evaluate.statistics.scores import Score
from uidiff.publish.report import charts
from uidiff.publish.report.results import BuildResults
from uidiff.publish.report.sections import Section
from uidiff.publish.report.standings import UNRANKED
from uidiff.publish.report.tables import Cell, Table

_ACROSS = 3
_READING = (
    "In percent, with 95% intervals clustered by site. The raised figure is the rank, and a range of ranks holds those "
    f"that paired tests cannot separate (Holm, 0.05). Failures count against a run. {UNRANKED}"
)


class Overview:
    def __init__(self, builds: Sequence[BuildResults], idle: Sequence[str], group_by: Sequence[str]) -> None:
        """`idle` names the builds that were given with no run."""
        self.left_out = [f"{name} has no run, and is left out." for name in idle]
        self.builds, self._group_by = builds, group_by
        found: dict[str, dict[BuildResults, Standing]] = {}
        for each in builds:
            for score, standing in each.standings.items():
                found.setdefault(each.models[score], {})[each] = standing
        self.rows = {
            model: [found[model].get(each, Standing()) for each in builds]
            for model in sorted(found, key=lambda model: (_order(found[model]), model))
        }
        """For each model, a standing on each build."""

    @property
    def notes(self) -> list[str]:
        return self.left_out + [f"{each.title}: {note}" for each in self.builds for note in each.comparison.notes]

    def link(self, cell: Cell) -> str | None:
        return next((f"{each.title}/{link}" for each in self.builds if (link := each.link(cell))), None)

    def as_dict(self) -> dict[str, Any]:
        titles = [each.title for each in self.builds]
        return {
            "standings": {
                model: {title: standing.as_dict() for title, standing in zip(titles, row, strict=True)}
                for model, row in self.rows.items()
            },
            "builds": {
                each.title: {"metric": each.comparison.benchmark.scheme.leading.name, **each.comparison.as_dict()}
                for each in self.builds
            },
        }

    def sections(self) -> list[Section]:
        return [self._scores(), self._cost(), self._difficulty()]

    def _scores(self) -> Section:
        columns = ["Model", *(f"{each.title} ({_metric(each)})" for each in self.builds)]
        remarks = map_reduce(
            ((remark, each.title) for each in self.builds for remark in _remarks(each)), itemgetter(0), itemgetter(1)
        )
        note = _READING + "".join(
            f" {remark}: {', '.join(titles) if len(titles) < len(self.builds) else 'all'}."
            for remark, titles in remarks.items()
        )
        groups: dict[str, list[list[Cell]]] = {}
        for model, row in self.rows.items():
            labels = {key: value for each in row if each.score for key, value in each.score.judged.labels.items()}
            group = ", ".join(f"{key}: {labels[key]}" for key in self._group_by if key in labels) or "No label"
            groups.setdefault(group, []).append([model, *row, *[group] * bool(self._group_by)])
        rows = [row for rows in groups.values() for row in rows]
        if self._group_by:
            table = Table("models", "Scores", [*columns, "Labels"], rows, note, group_column=len(columns))
        else:
            table = Table("models", "Scores", columns, rows, note)
        about = "Each build has its own metric, so there is no mean over them."
        return Section("models", "Scores", about, tables=[table])

    def _cost(self) -> Section:
        title = "Score against cost"
        costs = {
            each: {
                score: score.judged.usage["cost"] / len(score.item_ids) / score.judged.settings.get("repeats", 1)
                for score, standing in each.standings.items()
                if standing.ranks and "cost" in score.judged.usage
            }
            for each in self.builds
        }
        about = (
            "The cost is that of one try at one item, at the prices that the run was given (--price-in, --price-out)."
        )
        if not (priced := [each for each in self.builds if costs[each]]):
            return Section("cost", title, f"No ranked run has a cost. {about}")
        figure = self._figure(priced)
        rows: list[list[Cell]] = []
        for each, axes in _panels(figure, priced):
            for score, cost in costs[each].items():
                value, reach = charts.points([score.leading])
                axes.errorbar([cost], value, reach, linewidth=1, linestyle="none", **self._style(each, score))
                rows.append([each.title, each.models[score], each.standings[score], cost])
            axes.set(xlabel="Cost of an item", xlim=(0, 1.1 * max(costs[each].values()) or 1))
            axes.xaxis.set_major_locator(MaxNLocator(4))
            charts.percent_axis(axes, f"{_metric(each)} (%)")
        table = Table("cost", title, ["Build", "Model", "Score", "Cost of an item"], rows, _READING)
        return Section("cost", title, f"{about} Runs with no cost or no rank are left out.", figure, folded=[table])

    def _difficulty(self) -> Section:
        title = "Score against difficulty"
        about = (
            "Difficulty is the spec's tier, where items have one. Otherwise the items are put in thirds by what the "
            "other runs scored on them, which takes two ranked runs."
        )
        if not (banded := [each for each in self.builds if each.by_difficulty]):
            return Section("difficulty", title, about)
        figure, tables = self._figure(banded), []
        for each, axes in _panels(figure, banded):
            series = each.by_difficulty
            across = "Tier" if each.tiers else "Difficulty for the other runs"
            charts.draw_groups(axes, series, [self._style(each, score) for score in series], joined=True)
            axes.set(xlabel=across)
            charts.percent_axis(axes, f"{_metric(each)} (%)")
            rows: list[list[Cell]] = [[each.models[score], *bands.values()] for score, bands in series.items()]
            columns = ["Model", *next(iter(series.values()))]
            note = f"{_metric(each)} in percent, with 95% intervals clustered by site."
            tables.append(Table(f"difficulty-{each.title}", f"{each.title} by {across.lower()}", columns, rows, note))
        return Section("difficulty", title, about, figure, folded=tables)

    def _figure(self, builds: Sequence[BuildResults]) -> Figure:
        return charts.with_labels(list(map(charts.short, self.rows)), 2.7 * math.ceil(len(builds) / _ACROSS))

    def _style(self, results: BuildResults, score: Score) -> dict[str, Any]:
        return charts.run_style(list(self.rows).index(results.models[score]))


def _order(standings: dict[BuildResults, Standing]) -> tuple[float, int]:
    """Models that are behind fewer rivals come first, and those with no rank last."""
    behind = [
        fmean(
            (rival.estimate.value or 0) > (own.estimate.value or 0) for rival in each.standings.values() if rival.ranks
        )
        for each, own in standings.items()
        if own.ranks
    ]
    return fmean(behind or [1]), -len(behind)


def _remarks(results: BuildResults) -> Iterator[str]:
    """What must travel with a build's column."""
    comparison = results.comparison
    yield f"Judged by {judge_of(*comparison.scores)}"
    if comparison.benchmark.manifest.limit is not None:
        yield "A sample, compiled with --limit"
    if comparison.benchmark.short_cells:
        yield "An incomplete build"
    if comparison.unlike_settings:
        yield "Runs with unlike settings"


def _metric(results: BuildResults) -> str:
    return results.comparison.benchmark.scheme.leading.title


def _panels(figure: Figure, builds: Sequence[BuildResults]) -> Iterator[tuple[BuildResults, Axes]]:
    for number, each in enumerate(builds, 1):
        shape = math.ceil(len(builds) / _ACROSS), min(len(builds), _ACROSS)
        yield each, figure.add_subplot(*shape, number, title=charts.short(each.title))
