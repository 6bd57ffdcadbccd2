"""Measures `spot`, the floor and the plain loop in one run, with the same browser, pages and number of workers."""

import argparse
import shutil
from contextlib import closing
from pathlib import Path

import uidiff
from bench.baselines import MOST_TRIES, Floor, PlainLoop
from bench.timing import Compiled, Version, timed_map
from uidiff.core.viewport import Viewport
from uidiff.corpus.listing import list_pages
from uidiff.corpus.page import WorkerContext
from uidiff.engine.environment import cache_salt, current_environment
from uidiff.store.build import Build, blob_at
from uidiff.store.cache import Cache
from uidiff.tracks.spot.spec import SpotSpec

# A folder of a few hundred pages cannot fill the default quota.
_FOLDER_QUOTA = "--set=quota={per_cell: 2, no_diff: 10, per_page: 3}"


def measure(spec: str, options: argparse.Namespace, folder: Path, base: Version | None) -> None:
    arguments = [f"--workers={options.workers}", *([f"--limit={options.items}"] if options.items else [])]
    arguments += [f"--pages={options.pages.resolve()}", _FOLDER_QUOTA] if options.pages else []
    print(f"{spec}:")
    cold = _cold(Version(), spec, arguments, folder / "cold", cache := folder / "cache", options.pages)
    if spec == "diffspot":  # the baselines make one edit in one screen
        _against_baselines(cold, cache, options.workers, options.plain_every)
        _incremental(cold, arguments, folder, cache)
    uidiff.run(cold.build, out=folder / "run", baseline="oracle")
    scoring = Version().run(["score", str(cold.build.path), str(folder / "run")], cache)
    count = cold.build.manifest.items
    print(f"an item takes {cold.seconds / count:.2f} s to compile, and {1e3 * scoring / count:.1f} ms to score")
    if base and base.has(spec):
        old = _cold(base, spec, arguments, folder / "base-cold", folder / "base-cache", options.pages)
        print(f"the base, cold  {old.seconds:8.1f} s   uidiff is {old.seconds / cold.seconds:.2f} times as fast")


def _cold(version: Version, spec: str, arguments: list[str], out: Path, cache: Path, pages: Path | None) -> Compiled:
    """Real pages are frozen beforehand, since the baselines start from frozen ones."""
    if pages:
        print(f"with freezing   {version.compile(spec, arguments, out.with_suffix('.first'), cache).seconds:8.1f} s")
        for kind in ("attempts", "surveys"):
            shutil.rmtree(cache / "entries" / kind, ignore_errors=True)
    return version.compile(spec, arguments, out, cache)


def _against_baselines(cold: Compiled, cache: Path, workers: int, plain_every: int) -> None:
    build, count = cold.build, cold.build.manifest.items
    spec = SpotSpec.model_validate(build.manifest.spec)
    print(f"{count} items, {workers} workers, {build.manifest.environment['chromium']}")
    sizes = f"peak {cold.peak_bytes / 2**30:.2f} GiB, {cold.stored_bytes / count / 1e3:.0f} kB an item"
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
    with closing(WorkerContext(Cache(cache), cache_salt(current_environment(), spec.track))) as worker:
        return [ref.prepare(worker, Viewport.parse(spec.viewports[0])).frozen.html for ref in refs]


def _incremental(cold: Compiled, arguments: list[str], folder: Path, cache: Path) -> None:
    edits = {"unchanged spec": [], "one tier edited": ["--set=define.position.tiers.medium=15..18"]}
    for name, edit in edits.items():
        warm = Version().compile("diffspot", [*arguments, *edit], folder / name, cache)
        kept = len(warm.ids() & cold.ids()) / len(cold.ids())
        same = "the same" if warm.build.hash == cold.build.hash else "another"
        share = warm.seconds / cold.seconds
        print(f"{name:15} {warm.seconds:8.1f} s   {share:.1%} of cold, {kept:.1%} of items kept, {same} hash")
        shutil.rmtree(warm.build.path)
