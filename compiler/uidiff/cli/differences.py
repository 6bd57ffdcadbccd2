"""What `diff` and `reproduce` print."""

import sys
from typing import TYPE_CHECKING

from uidiff.cli.terminal import harmless, print_table, shown_path
from uidiff.engine.diffing import Difference
from uidiff.store.comparing import ItemChanges

if TYPE_CHECKING:
    from uidiff.api.diff import Reproduction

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
                print(f"  {harmless(line)}")
            if len(lines) > _MOST_LINES:
                print(f"  and {len(lines) - _MOST_LINES:,} more, which --json lists")
    print(f"\n{difference.verdict}")


def print_reproduction(result: "Reproduction") -> None:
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
        print("Changed in: " + harmless(", ".join(f"{name} ({count:,})" for name, count in items.columns.items())))
    if counted := [(name, *counts[:4]) for name, counts in items.cells.items() if counts]:
        print()
        print_table(("cell", "same", "changed", "removed", "added"), counted, sys.stdout)
    elif items.cells:
        print(f"Cells that differ ({len(items.cells):,}): {harmless(', '.join(items.cells))}")
