"""Compiles at several sizes, to show how time and memory grow."""

import argparse
import tempfile
from pathlib import Path

from bench.timing import timed_compile
from uidiff.core.hashing import rng_for
from uidiff.engine.pool import worker_count

_ITEMS_PER_SMALL_PAGE = 50
_WORDS = "river stone market garden window morning letter bridge harbour meadow lantern orchard"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.scale", description=__doc__)
    parser.add_argument("--items", type=int, nargs="+", default=[4_400, 44_000])
    parser.add_argument("--workers", type=int, default=worker_count(None))
    parser.add_argument("--light", action="store_true", help="small pages in a small window, not the default spec")
    options = parser.parse_args()
    for items in options.items:
        with tempfile.TemporaryDirectory(prefix="uidiff-bench-") as scratch:
            arguments = _light(items, Path(scratch, "pages")) if options.light else _default(items)
            arguments.append(f"--workers={options.workers}")
            run = timed_compile(arguments, Path(scratch, "build"), Path(scratch, "cache"))
        made = run.build.manifest
        print(
            f"{made.items:9,} items {run.seconds:8.1f} s   {1e3 * run.seconds / made.items:.1f} ms an item, "
            f"peak {run.peak_bytes / 2**30:.2f} GiB, {made.faults} faults",
            flush=True,
        )


def _default(items: int) -> list[str]:
    per_cell = items // 44
    return [f"--set=quota={{per_cell: {per_cell}, no_diff: {items - 39 * per_cell}}}"]


def _light(items: int, pages: Path) -> list[str]:
    """Items that cost the browser little, so any growth in the compiler's own work shows all the more."""
    pages.mkdir()
    for number in range(items // _ITEMS_PER_SMALL_PAGE):
        rng = rng_for(0, "small page", number)
        lines = "".join(f"<p>{' '.join(rng.sample(_WORDS.split(), 4))}</p>" for _ in range(8))
        style = "body { font: 16px/1.5 sans-serif; margin: 12px } p { margin: 0; color: #334155 }"
        (pages / f"{number}.html").write_text(f"<!doctype html><html lang=en><style>{style}</style>{lines}")
    return [
        f"--pages={pages}",
        "--set=corpus.dedupe=[]",
        "--set=viewports=[320x240]",
        "--set=operators={all: [opacity, position]}",
        "--set=tiers=[medium, hard]",
        f"--set=quota={{per_cell: {items // 4}, no_diff: 0, per_page: {3 * _ITEMS_PER_SMALL_PAGE}}}",
    ]


if __name__ == "__main__":
    main()
