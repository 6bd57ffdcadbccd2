"""What `plan` and `preview` print."""

import sys

from uidiff.api.trying import Preview
from uidiff.cli.summary import print_summary
from uidiff.cli.tables import harmless, print_table
from uidiff.engine.planning import Plan


def print_plan(plan: Plan) -> None:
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
