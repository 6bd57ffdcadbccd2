"""The tables that every track has, for the terminal and for reports."""

from collections.abc import Sequence

from uidiff.evaluate.statistics.comparison import Comparison, difference, judge_of, twins
from uidiff.evaluate.statistics.estimates import Estimate
from uidiff.evaluate.statistics.metrics import Grouping, Metric
from uidiff.evaluate.statistics.scores import Score
from uidiff.publish.report.tables import Cell, PValue, Table

CELL_MEANS = {"mean_over_cells": "Mean over cells", "mean_over_cells_by_quota": "Mean over cells, by quota"}
UNRANKED = "Partial runs, baselines, controls and unlike subsets have no rank."
_UNLABELLED = "No label"


def reading_note(scores: Sequence[Score]) -> str:
    """What must travel with any table of these scores."""
    note = f"In percent, with 95% intervals clustered by site. Judge: {judge_of(*scores)}."
    if unboxed := [score.name for score in scores if score.unsandboxed]:
        note += f" Run with no sandbox: {', '.join(unboxed)}."
    if scores[0].benchmark.manifest.limit is not None:
        note += f" {scores[0].benchmark.sample_note}"
    if scores[0].benchmark.short_cells:
        note += " The build is incomplete."
    return note + (" Failures count against a run." if any(score.failed for score in scores) else "")


def leaderboard(comparison: Comparison, group_by: Sequence[str] = ()) -> Table:
    """Grouped by the labels named in `group_by`, or by all of them. Ranks run across groups."""
    groups: dict[str, list[list[Cell]]] = {}
    metrics = comparison.benchmark.scheme.leading_first
    for rank, score in comparison.ranked:
        labels = score.judged.labels
        group = ", ".join(f"{key}: {labels[key]}" for key in group_by or sorted(labels) if key in labels) or _UNLABELLED
        figures = [*(score.measures[each.name] for each in metrics), *score.cell_means.values()]
        figures = [_shown(score, each) for each in figures]
        ending: list[Cell] = [score.overall.n, score.failed, score.leading.range_text, score.judge, group]
        groups.setdefault(group, []).append([rank, score, *figures, *ending])
    titles = [metric.title for metric in metrics]
    titles += [CELL_MEANS[name] for name in comparison.scores[0].cell_means]
    columns = ["Rank", "Run", *titles, comparison.scores[0].noun.capitalize(), "Failed", "Range", "Judge", "Labels"]
    rows, note = [row for rows in groups.values() for row in rows], reading_note(comparison.scores)
    if any(score.failed for score in comparison.scores):
        note += " The range is what the score could be, had they been answered."
    if any(rank is None for rank, _ in comparison.ranked):
        note += f" {UNRANKED}"
    if blank := [score.name for score in comparison.scores if score.status == "failed"]:
        note += f" With nothing but failures, and so no figure: {', '.join(blank)}."
    if controls := [f"{score.name} (no {', no '.join(score.withheld)})" for score in comparison.controls]:
        note += f" Controls: {', '.join(controls)}."
    if unlike := comparison.unlike_settings:
        note += f" The runs differ in: {', '.join(unlike)}."
    if list(groups) == [_UNLABELLED]:
        return Table("leaderboard", "Leaderboard", columns[:-1], [row[:-1] for row in rows], note)
    return Table("leaderboard", "Leaderboard", columns, rows, note, group_column=len(columns) - 1)


def _shown(score: Score, estimate: Estimate) -> Estimate:
    return Estimate() if score.status == "failed" else estimate


def failures(scores: Sequence[Score]) -> Table:
    kinds = list(dict.fromkeys(kind for score in scores for kind in score.failures))
    columns = ["Run", scores[0].noun.capitalize(), *(kind.replace("_", " ").capitalize() for kind in kinds)]
    rows: list[list[Cell]] = [
        [score, len(score.scored), *(score.failures.get(kind, 0) for kind in kinds)] for score in scores
    ]
    return Table("failures", "Failures by kind", columns, rows, f"Judge: {judge_of(*scores)}.")


def usage(scores: Sequence[Score]) -> Table:
    kinds = list(dict.fromkeys(kind for score in scores for kind, total in score.judged.usage.items() if total))

    def total(score: Score, kind: str) -> Cell:
        used = score.judged.usage.get(kind)
        return used if used is None else float(used) if kind == "cost" else round(used)

    rows: list[list[Cell]] = [[score, *(total(score, kind) for kind in kinds)] for score in scores if kinds]
    return Table("usage", "Tokens and cost", ["Run", *(kind.replace("_", " ").capitalize() for kind in kinds)], rows)


def breakdown(scores: Sequence[Score], grouping: Grouping) -> Table:
    rows: list[list[Cell]] = [[score, *score.by[grouping.name].values()] for score in scores]
    columns = ["Run", *scores[0].by[grouping.name]]
    return Table(f"{grouping.measure.name}-by-{grouping.name}", grouping.title, columns, rows, reading_note(scores))


def differences(comparison: Comparison, metric: Metric) -> Table:
    pairs = [each for each in comparison.differences if each.measure is metric]
    rows: list[list[Cell]] = [
        [
            *(pair.first, pair.second, pair.estimate, pair.estimate.n, _p_value(pair.p), _p_value(pair.p_holm)),
            *(pair.estimate.range_text, judge_of(pair.first, pair.second)),
        ]
        for pair in pairs
    ]
    columns = [
        "First",
        "Second",
        "Difference",
        f"Shared {comparison.scores[0].noun}",
        "p",
        "p (Holm)",
        "Range",
        "Judge",
    ]
    note = "The first run less the second, in points, on the items they share; 95% intervals clustered by site."
    if any(pair.estimate.range_text for pair in pairs):
        note += " The range is what failures leave open."
    if unlike := comparison.unlike_settings:
        note += f" The runs differ in: {', '.join(unlike)}."
    return Table(f"{metric.name}-differences", f"Differences in {metric.title.lower()}", columns, rows, note)


def without_images(comparison: Comparison) -> Table:
    metric = comparison.benchmark.scheme.leading
    rows: list[list[Cell]] = []
    for full, control in twins(comparison.scores, "images", (True, False)):
        gap = difference(full, control, metric)
        rows.append(
            [full, control, *(_shown(each, each.leading) for each in (full, control)), gap.estimate, _p_value(gap.p)]
        )
    columns = [f"{name}, {side}" for name in ("Run", metric.title) for side in ("with", "without")]
    note = reading_note(comparison.scores)
    return Table("images", "With and without images", [*columns, "Difference", "p"], rows, note)


def _p_value(p: float | None) -> PValue | None:
    return None if p is None else PValue(p)


def unlike_settings(comparison: Comparison) -> Table:
    unlike = comparison.unlike_settings

    def setting(score: Score, key: str) -> Cell:
        value = unlike[key].get(score.name, "")
        return "not set" if value is None else str(value)

    rows: list[list[Cell]] = [
        [score, *(setting(score, key) for key in unlike)] for score in comparison.scores if unlike
    ]
    note = "These runs were not made alike, so a gap between them may come from a setting."
    return Table("unlike-settings", "Unlike settings", ["Run", *unlike], rows, note)


def scores_by_judge(comparison: Comparison) -> Table:
    by_judge = comparison.by_judge
    rows: list[list[Cell]] = [
        [score, _shown(score, score.leading), score.failed, score.judge]
        for run in zip(*by_judge, strict=True)
        for score in run
    ]
    title = comparison.benchmark.scheme.leading.title
    note = reading_note([score for scores in by_judge for score in scores])
    return Table("scores-by-judge", f"{title} under each judge", ["Run", title, "Failed", "Judge"], rows, note)


def judges(comparison: Comparison) -> Table:
    rows: list[list[Cell]] = []
    for pair in comparison.judges:
        reordered = "changes: " + "; ".join(f"{first} and {second}" for first, second in pair.reordered)
        ranking = {None: "nothing to rank", False: "the same", True: reordered}[pair.ranking_changes]
        figures: list[Cell] = [pair.agreement, pair.kappa, pair.shift, pair.agreement.n, pair.left_out, pair.tau]
        rows.append([pair.first, pair.second, *figures, ranking])
    columns = ["First", "Second", "Agreement", "Kappa", "Mean shift", "Answers", "Left out", "Tau", "Ranking"]
    note = (
        "Agreement, kappa and shift are over the answers that both judged; the shift is the second judge's mean less "
        "the first's, in points. Rankings go by the scores, in which failures count."
    )
    return Table("judges", "Agreement between judges", columns, rows, note)
