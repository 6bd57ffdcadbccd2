"""Compiles the default spec at several sizes, to show how time and memory grow."""

import argparse
import tempfile
from pathlib import Path

from bench.timing import timed_compile
from uidiff.engine.pool import worker_count

# Quicker items, which leave the compiler's own work for each of them as it is.
_LIGHT = ("--set=viewports=[640x300]", "--set=operators={color: [color, opacity]}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.scale", description=__doc__)
    parser.add_argument("--items", type=int, nargs="+", default=[4_400, 44_000])
    parser.add_argument("--workers", type=int, default=worker_count(None))
    parser.add_argument("--light", action="store_true", help="a small window, and only the two quickest operators")
    options = parser.parse_args()
    cells = 6 if options.light else 39
    for items in options.items:
        per_cell = items * 39 // 44 // cells
        arguments = [f"--set=quota={{per_cell: {per_cell}, no_diff: {items - cells * per_cell}}}"]
        arguments += [f"--workers={options.workers}", *(_LIGHT if options.light else ())]
        with tempfile.TemporaryDirectory(prefix="uidiff-bench-") as scratch:
            run = timed_compile(arguments, Path(scratch, "build"), Path(scratch, "cache"))
        made = run.build.manifest
        print(
            f"{made.items:9,} items {run.seconds:8.1f} s   {1e3 * run.seconds / made.items:.1f} ms an item, "
            f"peak {run.peak_bytes / 2**30:.2f} GiB, {made.faults} faults",
            flush=True,
        )


if __name__ == "__main__":
    main()
