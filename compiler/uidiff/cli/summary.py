"""What `compile` and `verify` print when they end."""

import sys
from collections import defaultdict

from uidiff.cli.tables import harmless, print_table, shown_path
from uidiff.engine.verifying import Verdict
from uidiff.store.build import Build
from uidiff.store.manifest import CellRecord

_MOST_PROBLEMS = 50


def print_summary(build: Build, *, grid: bool = True) -> None:
    manifest = build.manifest
    if grid:
        _print_cells(manifest.cells)
    if short := [cell for cell in manifest.cells if cell.items < cell.quota]:
        print()
        rows = [(cell.name, f"{cell.items}/{cell.quota}", cell.starved_by, cell.advice) for cell in short]
        print_table(("short cell", "items", "starved by", "what to change"), rows, sys.stdout)
    print()
    _print_pages(build)
    if manifest.faults:
        print(f"Time-outs or crashes cost {manifest.faults:,} tickets, each tried again. A quieter machine may differ.")
    wanted = sum(cell.quota for cell in manifest.cells)
    count = f"{manifest.items:,} items" if manifest.complete else f"Incomplete: {manifest.items:,} of {wanted:,} items"
    print(f"{count} in {shown_path(build.path)}")
    print(f"hash {manifest.hash}")


def print_verdict(build: Build, verdict: Verdict) -> None:
    for problem in verdict.problems[:_MOST_PROBLEMS]:
        print(problem)
    if not verdict.ok:
        remedy = "Restore the build from a copy, or compile it again."
        if verdict.environment:
            print("The digests are right, and this environment is not the build's:")
            print("\n".join(f"  {harmless(line)}" for line in verdict.environment))
            remedy = "Verify where the build was made, or use --digests."
        print(f"Failed. Problems: {len(verdict.problems):,}. {remedy}")
        return
    rendered = f"; {verdict.rendered:,} loaded afresh have the stored pixels and values" if verdict.rendered else ""
    print(f"Passed: the digests of {build.manifest.items:,} items are right{rendered}.")


def _print_cells(cells: list[CellRecord]) -> None:
    """A cell named `row/column` goes in a grid."""
    grid: dict[str, dict[str, str]] = defaultdict(dict)
    for cell in cells:
        row, _, column = cell.name.partition("/")
        grid[row][column] = f"{cell.items}/{cell.quota}"
    columns = list(dict.fromkeys(column for row in grid.values() for column in row))
    rows = [(name, *(row.get(column) for column in columns)) for name, row in grid.items()]
    print_table(("cell", *columns), rows, sys.stdout)


def _print_pages(build: Build) -> None:
    statuses = build.sql("SELECT count(*), status FROM pages GROUP BY status ORDER BY status DESC").fetchall()
    print("Pages: " + ", ".join(f"{count:,} {status}" for count, status in statuses))
    for reason, count in build.manifest.skipped_pages.items():
        print(f"  {count:,} skipped: {reason}")
    hints = {
        "SELECT count(*) FROM pages WHERE len(notes) > 0": "had files refused or missing; see pages.notes",
        "SELECT count(DISTINCT page_id) FROM rejects WHERE detail LIKE '%got screen.missing_glyphs%'": (
            "draw text as empty boxes; give them their fonts as files"
        ),
    }
    for query, hint in hints.items():
        if count := build.sql(query).fetchall()[0][0]:
            print(f"  {count:,} {hint}")
