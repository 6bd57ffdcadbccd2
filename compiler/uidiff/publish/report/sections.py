"""The parts of a report's page, and those that every track has."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from matplotlib.figure import Figure

from uidiff.evaluate.statistics.comparison import Comparison, judge_of
from uidiff.evaluate.statistics.metrics import Grouping
from uidiff.evaluate.statistics.scores import Score
from uidiff.publish.report import charts, standings
from uidiff.publish.report.tables import Table
from uidiff.spec.models import Spec
from uidiff.store.build import Build

_MOST_OPEN_ROWS = 15


@dataclass(frozen=True)
class Section:
    name: str
    """Its anchor, and the stem of its plot's files."""
    title: str
    about: str = ""
    plot: Figure | None = None
    tables: Sequence[Table] = ()
    folded: Sequence[Table] = ()
    """Tables that show only when they are asked for."""


@dataclass(frozen=True)
class ReportContext:
    """What a track's `report_sections` is given."""

    build: Build
    scores: Sequence[Score]
    """Best first, under the first judge. A failed run is not among them."""
    embedding: str | None
    """The image model that the user asked for."""
    spec: Callable[[], Spec]
    progress: Callable[[str, int, int], None]


def leaderboard(comparison: Comparison, group_by: Sequence[str]) -> Section:
    scores = [score for _, score in comparison.ranked]
    about = "A rank orders the scores as they stand; the differences below say which gaps are more than chance."
    if any(score.failed and score.status != "failed" for score in scores):
        about += " A pale bar shows how high a score could be, had its failures been answered."
    plot = charts.ranking(
        scores, f"{comparison.benchmark.scheme.leading.title} (%), judged by {charts.short(judge_of(*scores))}"
    )
    details = [standings.failures(scores), standings.usage(scores)]
    return Section("leaderboard", "Leaderboard", about, plot, [standings.leaderboard(comparison, group_by)], details)


def breakdown(scores: Sequence[Score], grouping: Grouping, about: str = "", *, style: str = "points") -> Section:
    """`style` is `points`, `lines` or `heat map`."""
    table = standings.breakdown(scores, grouping)
    series, label = {score: score.by[grouping.name] for score in scores}, f"{grouping.measure.title} (%)"
    if style == "heat map":
        return Section(table.name, table.title, about, charts.heat_map(series, label), folded=[table])
    return Section(table.name, table.title, about, charts.by_group(series, label, joined=style == "lines"), (), [table])


def comparisons(comparison: Comparison) -> list[Section]:
    sections = []
    if (control := standings.without_images(comparison)).rows:
        about = (
            "Runs that differ only in whether the images were withheld. What is earned without them needs no vision."
        )
        sections.append(Section("by_images", control.title, about, tables=[control]))
    if len(comparison.scores) > 1:
        tables = [standings.differences(comparison, each) for each in comparison.benchmark.scheme.leading_first]
        about = "Go by the Holm p-value, which allows for testing every pair. The intervals are for one pair at a time."
        unfolded = int(len(tables[0].rows) <= _MOST_OPEN_ROWS)
        shown = [standings.unlike_settings(comparison), *tables[:unfolded]]
        sections.append(Section("differences", "Differences between runs", about, None, shown, tables[unfolded:]))
    if comparison.judges:
        about = "Whether the results depend on who judges. The plots and the leaderboard use the first judge."
        tables = [standings.judges(comparison), standings.scores_by_judge(comparison)]
        sections.append(Section("judges", "Judges", about, tables=tables))
    return sections
