"""What `analyze` prints."""

from uidiff.cli.terminal import escaped, print_table
from uidiff.evaluate.statistics.analysis import ALL_PASS, NONE_PASS, SUSPECT, Analysis
from uidiff.evaluate.statistics.estimates import NO_VALUE

_TITLES = {
    SUSPECT: "Suspect labels, where strong runs fail and weak ones do no worse",
    ALL_PASS: "Items that all runs pass",
    NONE_PASS: "Other items that no run passes",
}
_MOST_SHOWN = 10


def print_analysis(analysis: Analysis) -> None:
    rows = [[each.name, each.items, _text(each.difficulty, 1), _text(each.discrimination)] for each in analysis.cells]
    print_table(["Cell", "Items", "Difficulty", "Discrimination"], rows)
    for finding, title in _TITLES.items():
        if found := analysis.found(finding):
            rest = f". The first {_MOST_SHOWN} follow, and --json or --view has all" * (len(found) > _MOST_SHOWN)
            print(f"\n{title}: {len(found):,}{rest}")
            shown = [[each.id, each.cell, _text(each.difficulty, 1), _text(each.discrimination)] for each in found]
            print_table(["Item", "Cell", "Difficulty", "Discrimination"], shown[:_MOST_SHOWN])
    print()
    if sizes := [[f"{points:g}", size] for points, size in analysis.items_needed.items() if size]:
        print_table(["Difference in points", "Items to detect it (80% power)"], sizes)
        print()
    for note in analysis.notes:
        print(escaped(note))
    if quota := analysis.new_quota:
        print(
            f"The new spec has {sum(quota.counts.values()):,} items in place of {quota.before:,}, and should separate "
            f"these runs {quota.separation:g} times as well (signal to noise)."
        )
    metric, build = analysis.benchmark.scheme.leading.title.lower(), analysis.benchmark.manifest.name
    basis = f"items: {len(analysis.items):,}, runs: {len(analysis.scores)}, metric: {metric}"
    print(escaped(f"{build}: reliability {_text(analysis.reliability).strip()} ({basis})"))


def _text(value: float | None, digits: int = 2) -> str:
    return (NO_VALUE if value is None else f"{value:.{digits}f}").rjust(5)
