"""What `score` and `compare` print."""

from collections.abc import Iterable, Mapping

from uidiff.cli.terminal import escaped, print_table
from uidiff.evaluate.statistics.comparison import Comparison
from uidiff.evaluate.statistics.estimates import Estimate
from uidiff.evaluate.statistics.scores import Score
from uidiff.publish.report import standings
from uidiff.publish.report.tables import Table, cell_text


def print_score(score: Score) -> None:
    """The detail comes first, so that the cautions stay on the screen and the result is the last line."""
    benchmark, overall = score.benchmark, score.overall
    for grouping in benchmark.scheme.groupings:
        _print_estimates(grouping.title, score.by[grouping.name])
    _print_list("Deviations from the paper", score.judged.deviations)
    figures = {measure.title: score.measures[measure.name] for measure in benchmark.scheme.leading_first}
    _print_estimates("Measure", figures | {standings.CELL_MEANS[name]: mean for name, mean in score.cell_means.items()})
    if used := {kind: total for kind, total in score.judged.usage.items() if total}:
        totals = (f"cost {total:,.4f}" if kind == "cost" else f"{total:,.0f} {kind}" for kind, total in used.items())
        print("usage:", ", ".join(totals).replace("_", " "))
    for note in (*score.notes, *benchmark.notes):
        print(escaped(note))
    print(f"failures: {score.failures_text or 'none'}")
    counted = f"{overall.n:,} {score.noun} of {benchmark.manifest.name}"
    print(escaped(f"{score.title}: {score.headline} on {counted}, judged by {score.judge}"))


def print_comparison(comparison: Comparison) -> None:
    _print(standings.leaderboard(comparison))
    for place, measure in enumerate(comparison.benchmark.scheme.leading_first):
        _print(standings.differences(comparison, measure), with_note=not place)
    if comparison.judges:
        _print(standings.scores_by_judge(comparison))
        _print(standings.judges(comparison))
    _print(standings.unlike_settings(comparison))
    _print_list("Cautions", comparison.notes)


def _print_estimates(title: str, estimates: Mapping[str, Estimate]) -> None:
    columns = [title, "%", "95% interval", "items", "sites"]
    rows = [[name, each.value_text.rjust(5), each.ci_text, each.n, each.sites] for name, each in estimates.items()]
    if any(each.range_text for each in estimates.values()):
        columns.append("range left by failures")
        rows = [[*row, each.range_text] for row, each in zip(rows, estimates.values(), strict=True)]
    print_table(columns, rows)
    print()


def _print(table: Table, *, with_note: bool = True) -> None:
    if table.rows:
        print(f"{table.title}. {escaped(table.note)}" if with_note else table.title)
        shown = table.shown + ([] if table.group_column is None else [table.group_column])
        rows = ([" ".join(cell_text(row[number])).strip() for number in shown] for row in table.rows)
        print_table([table.columns[number] for number in shown], rows)
        print()


def _print_list(title: str, lines: Iterable[str]) -> None:
    if text := "".join(f"- {escaped(line)}\n" for line in lines):
        print(f"{title}:\n{text}")
