"""What `compile`, `verify`, `plan` and `preview` print."""

import sys
from collections import defaultdict

from uidiff.api.plan import Preview
from uidiff.cli.terminal import harmless, print_table, shown_path
from uidiff.engine.planning import CompilePlan
from uidiff.engine.verifying import Verification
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


def print_verdict(build: Build, verdict: Verification) -> None:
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
    rendered = f"; {verdict.rendered:,} loaded afresh have the stored pixels and values"
    unrendered = ". No item was rendered again"
    print(f"Passed: the digests of {build.manifest.items:,} items are right{rendered if verdict.rendered else unrendered}.")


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


def print_plan(plan: CompilePlan) -> None:
    rows = [
        (cell.name, cell.quota, cell.cached, _share(cell.passed, cell.tried), cell.expected, cell.outlook)
        for cell in plan.cells
    ]
    print_table(("cell", "quota", "cached", "yield", "expected", ""), rows, sys.stdout)
    print()
    supply = [f"{plan.pages:,} of your own, with room for {plan.room:,} items"] * bool(plan.pages)
    print("Pages: " + "; ".join(supply + ["built-in ones, which never run out"] * plan.endless))
    if plan.skipped:
        print("  skipped so far: " + harmless(", ".join(f"{count:,} {why}" for why, count in plan.skipped.items())))
    among = f" among the first {plan.rehearsed:,}" if plan.rehearsed < plan.quota else ""
    print(f"Cache: {plan.cached:,} items were there{among}, and the sample added {plan.sampled:,}")
    print(f"Items: {'about ' * (not plan.exact)}{plan.expected:,} of {plan.quota:,}")
    print(f"Time: about {_duration(plan.seconds)} with --workers {plan.workers}")
    for warning in plan.warnings:
        print(f"Warning: {harmless(warning)}")


def print_preview(preview: Preview) -> None:
    build = preview.build
    columns: list[str] = [name for name in ("cell", "description") if name in build.tables()["items"]] or ["id"]
    order = {cell.name: place for place, cell in enumerate(build.manifest.cells)}
    rows = build.sql(f"SELECT {', '.join(columns)} FROM items").fetchall()
    print_table(columns, sorted(rows, key=lambda row: order.get(row[0], 0)), sys.stdout)
    print_summary(build, grid=False)
    if preview.page:
        print(f"See them at {preview.page.as_uri()}")


def _share(passed: int, tried: int) -> str:
    return f"{passed / tried:4.0%} of {tried:,}" if tried else ""


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{max(seconds, 1):.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 90 * 60 else f"{seconds / 3600:,.1f} h"
