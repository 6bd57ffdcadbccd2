"""What the commands print about builds and plans."""

from __future__ import annotations

import shutil
import textwrap
from collections import defaultdict
from typing import TYPE_CHECKING

from uidiff.cli.terminal import escaped, print_table, shown_path

if TYPE_CHECKING:
    from uidiff.api.diff import Reproduction
    from uidiff.api.plan import Preview
    from uidiff.engine.diffing import Difference
    from uidiff.engine.planning import CompilePlan
    from uidiff.engine.verifying import Verification
    from uidiff.store.build import Build
    from uidiff.store.comparing import ItemChanges
    from uidiff.store.manifest import CellRecord

_MOST_PROBLEMS = 50


def print_summary(build: Build, *, grid: bool = True) -> None:
    manifest = build.manifest
    if grid:
        _print_cells(manifest.cells)
    if short := [cell for cell in manifest.cells if cell.items < cell.quota]:
        print()
        rows = [(cell.name, f"{cell.items}/{cell.quota}", cell.starved_by, cell.advice) for cell in short]
        print_table(("short cell", "items", "starved by", "what to change"), rows)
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
            print("\n".join(f"  {escaped(line)}" for line in verdict.environment))
            remedy = "Verify where the build was made, or use --digests."
        print(f"Failed. Problems: {len(verdict.problems):,}. {remedy}")
        return
    rendered = f"{verdict.rendered:,} rendered again have the stored pixels and values"
    if not verdict.rendered:
        rendered = "none was rendered again"
    print(f"Passed: the digests of {build.manifest.items:,} items are right; {rendered}.")


def _print_cells(cells: list[CellRecord]) -> None:
    """A cell named `row/column` goes in a grid."""
    grid: dict[str, dict[str, str]] = defaultdict(dict)
    for cell in cells:
        row, _, column = cell.name.partition("/")
        grid[row][column] = f"{cell.items}/{cell.quota}"
    columns = list(dict.fromkeys(column for row in grid.values() for column in row))
    rows = [(name, *(row.get(column) for column in columns)) for name, row in grid.items()]
    print_table(("cell", *columns), rows)


def _print_pages(build: Build) -> None:
    statuses = build.sql("SELECT count(*), status FROM pages GROUP BY status ORDER BY status DESC").fetchall()
    print("Pages: " + ", ".join(f"{count:,} {status}" for count, status in statuses))
    for reason, count in build.manifest.skipped_pages.items():
        print(f"  {count:,} skipped: {reason}")
    hints = {
        "SELECT count(*) FROM pages WHERE len(notes) > 0": "had files refused or missing; see pages.notes",
        "SELECT count(DISTINCT page_id) FROM rejects WHERE detail LIKE '%got screen.missing_glyphs%'": (
            "render text as empty boxes; give them their fonts as files"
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
    print_table(("cell", "quota", "cached", "yield", "expected", ""), rows)
    print()
    supply = [f"{plan.pages:,} of your own, with room for {plan.room:,} items"] * bool(plan.pages)
    print("Pages: " + "; ".join(supply + ["built-in ones, which never run out"] * plan.endless))
    if plan.skipped:
        print("  skipped so far: " + escaped(", ".join(f"{count:,} {why}" for why, count in plan.skipped.items())))
    among = f" among the first {plan.rehearsed:,}" if plan.rehearsed < plan.quota else ""
    print(f"Cache: {plan.cached:,} items were there{among}, and the sample added {plan.sampled:,}")
    print(f"Items: {'about ' * (not plan.exact)}{plan.expected:,} of {plan.quota:,}")
    print(f"Time: about {_duration(plan.seconds)} with --workers {plan.workers}")
    for warning in plan.warnings:
        print(f"Warning: {escaped(warning)}")


def print_preview(preview: Preview) -> None:
    build = preview.build
    columns: list[str] = [name for name in ("cell", "description") if name in build.tables()["items"]] or ["id"]
    order = {cell.name: place for place, cell in enumerate(build.manifest.cells)}
    rows = build.sql(f"SELECT {', '.join(columns)} FROM items").fetchall()
    print_table(columns, sorted(rows, key=lambda row: order.get(row[0], 0)))
    print_summary(build, grid=False)
    if preview.page:
        print(f"See them at {preview.page.as_uri()}")


def _share(passed: int, tried: int) -> str:
    return f"{passed / tried:4.0%} of {tried:,}" if tried else ""


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{max(seconds, 1):.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 90 * 60 else f"{seconds / 3600:,.1f} h"


_MOST_LINES = 30


def print_difference(difference: Difference) -> None:
    first, second = difference.hashes
    print(f"hash {first}" if first == second else f"hash {first}\n  -> {second}")
    if difference.items is None:
        print("Items: not counted, since a manifest has no digests of them. Keep its tables beside it.")
    else:
        _print_items(difference.items)
    sections = {name.capitalize(): lines for name, lines in difference.causes.items()} | {"Also": difference.notes}
    if not difference.same:
        sections["Not ruled out"] = difference.unknown
    elif difference.is_unread:
        sections["Note"] = ["a build's tables are damaged, so only the manifests were compared; run `uidiff verify`"]
    for heading, lines in sections.items():
        if lines:
            print(f"\n{heading}:")
            for line in lines[:_MOST_LINES]:
                print(f"  {escaped(line)}")
            if len(lines) > _MOST_LINES:
                print(f"  and {len(lines) - _MOST_LINES:,} more, which --json lists")
    print(f"\n{difference.verdict}")


def print_reproduction(result: Reproduction) -> None:
    difference, where = result.difference, shown_path(result.build.path)
    if result.ok:
        despite = f", though the {' and the '.join(difference.causes)} changed" if difference.causes else ""
        print(f"Reproduced: {result.build.manifest.items:,} items in {where} have the manifest's hash{despite}.")
        print(f"hash {result.build.hash}")
        return
    print_difference(difference)
    if difference.items is None:
        print(f"Not reproduced. The new build is in {where}")
        return
    drift = difference.items.drift
    count = f"{'' if drift.exact else 'about '}{difference.drifted:,} of {drift.same + drift.changed + drift.removed:,}"
    print(f"Not reproduced: {count} items drifted. The new build is in {where}")


def _print_items(items: ItemChanges) -> None:
    drift = items.drift
    counts = f"{drift.same:,} the same, {drift.changed:,} changed, {drift.removed:,} removed, {drift.added:,} added"
    print(f"Items: {counts}{'' if drift.exact else ' (estimated from a sample)'}")
    if items.columns:
        print("Changed in: " + escaped(", ".join(f"{name} ({count:,})" for name, count in items.columns.items())))
    if counted := [(name, *counts[:4]) for name, counts in items.cells.items() if counts]:
        print()
        print_table(("cell", "same", "changed", "removed", "added"), counted)
    elif items.cells:
        print(f"Cells that differ ({len(items.cells):,}): {escaped(', '.join(items.cells))}")


def print_tables(build: Build) -> None:
    width = shutil.get_terminal_size((120, 24)).columns
    for name, columns in build.tables().items():
        count = build.sql(f'SELECT count(*) FROM "{name}"').fetchall()[0][0]
        print(f"{escaped(name)} ({count:,} rows)")
        # Joined by a character that cannot break, so that a column stays on one line with its type.
        text = ", ".join(f"{escaped(column)}\0{kind.lower()}" for column, kind in columns.items())
        print(textwrap.fill(text, width, initial_indent="  ", subsequent_indent="  ").replace("\0", " "), end="\n\n")
