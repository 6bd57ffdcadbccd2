"""Measures uidiff, the floor and the plain loop in one run, with the same browser, pages and number of workers."""

import argparse
import os
import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from bench.baselines import MOST_TRIES, Floor, PlainLoop
from bench.timing import Compiled, timed_compile, timed_map
from uidiff.core.viewport import Viewport
from uidiff.corpus.listing import list_pages
from uidiff.corpus.page import WorkerContext
from uidiff.engine.environment import cache_salt, current_environment
from uidiff.engine.pool import worker_count
from uidiff.store.build import Build, blob_at
from uidiff.store.cache import Cache
from uidiff.tracks.spot.spec import SpotSpec

# A folder of a few hundred pages cannot fill the default quota.
_FOLDER_QUOTA = "--set=quota={per_cell: 2, no_diff: 10, per_page: 3}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("--pages", help="a folder of real pages, in place of the built-in ones")
    parser.add_argument("--items", type=int, help="as compile's --limit")
    parser.add_argument("--workers", type=int, default=worker_count(None))
    parser.add_argument("--plain-every", type=int, default=1, metavar="N", help="run the plain loop on every Nth item")
    parser.add_argument("--out", type=Path, help="keep the cold build here")
    options = parser.parse_args()
    os.environ["PYTHONPATH"] = os.pathsep.join(sys.path)  # for the workers, which import the baselines
    arguments = [f"--workers={options.workers}", *([f"--limit={options.items}"] if options.items else [])]
    with tempfile.TemporaryDirectory(prefix="uidiff-bench-") as scratch:
        folder, cache = Path(scratch), Path(scratch, "cache")
        if options.pages:
            arguments += [f"--pages={options.pages}", _FOLDER_QUOTA]
            first = timed_compile(arguments, folder / "frozen", cache)
            print(f"with freezing   {first.seconds:8.1f} s")
            shutil.rmtree(cache / "entries" / "attempts")
        cold = timed_compile(arguments, options.out or folder / "cold", cache)
        _against_baselines(cold, cache, options.workers, options.plain_every)
        _incremental(cold, arguments, folder, cache)


def _against_baselines(cold: Compiled, cache: Path, workers: int, plain_every: int) -> None:
    build, count = cold.build, cold.build.manifest.items
    spec = SpotSpec.model_validate(build.manifest.spec)
    stored = sum(path.stat().st_size for path in build.path.rglob("*") if path.is_file())
    print(f"{count} items, {workers} workers, {build.manifest.environment['chromium']}")
    sizes = f"peak {cold.peak_bytes / 2**30:.2f} GiB, {stored / count / 1e3:.0f} kB an item"
    print(f"uidiff, cold    {cold.seconds:8.1f} s   {sizes}")
    items = build.sql("""
        SELECT html, vector_only, operator, difficulty FROM items JOIN pages ON pages.id = page_id
        ORDER BY operator, difficulty, items.id
    """).fetchall()
    floor, _ = timed_map(
        Floor(Viewport.parse(spec.viewports[0])), [(blob_at(i[0]), i[1]) for i in items], workers, build.path
    )
    print(f"floor           {floor:8.1f} s   uidiff takes {cold.seconds / floor:.2f} times that", flush=True)
    wanted = [(number, *item[2:]) for number, item in enumerate(items)][::plain_every]
    pages = _frozen_pages(spec, build, cache) or sorted({blob_at(item[0]) for item in items})
    plain, tries = timed_map(PlainLoop(spec, pages), wanted, workers, cache)
    plain *= count / len(wanted)
    print(
        f"plain loop      {plain:8.1f} s   uidiff is {plain / cold.seconds:.2f} times as fast; "
        f"from {len(wanted)} items, at {sum(tries) / len(tries):.1f} tries each, {tries.count(MOST_TRIES)} given up",
        flush=True,
    )


def _frozen_pages(spec: SpotSpec, build: Build, cache: Path) -> list[str]:
    """Every page of the folder that uidiff looked at and did not skip."""
    kept = {page["source"] for page in build.rows("pages") if page["status"] != "skipped"}
    refs = [ref for ref in list_pages(spec.corpus, spec.seed).finite if ref.source in kept]
    with closing(WorkerContext(Cache(cache), cache_salt(current_environment()))) as worker:
        return [ref.prepare(worker, Viewport.parse(spec.viewports[0])).frozen.html for ref in refs]


def _incremental(cold: Compiled, arguments: list[str], folder: Path, cache: Path) -> None:
    edits = {"unchanged spec": [], "one tier edited": ["--set=define.position.tiers.medium=15..18"]}
    for name, edit in edits.items():
        warm = timed_compile([*arguments, *edit], folder / name, cache)
        kept = len(warm.ids() & cold.ids()) / len(cold.ids())
        same = "the same" if warm.build.hash == cold.build.hash else "another"
        share = warm.seconds / cold.seconds
        print(f"{name:15} {warm.seconds:8.1f} s   {share:.1%} of cold, {kept:.1%} of items kept, {same} hash")
        shutil.rmtree(warm.build.path)


if __name__ == "__main__":
    main()
