"""Checks a build against its digests, and against a browser."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath
from typing import Protocol

from uidiff.core.errors import PageSkipped
from uidiff.core.files import is_inside
from uidiff.core.hashing import fraction_for
from uidiff.corpus.page import WorkerContext
from uidiff.engine.contracts import Progress
from uidiff.engine.environment import current_environment, differences, without_plugins
from uidiff.engine.pool import LocalPool, kept_ahead
from uidiff.engine.work import TRIES
from uidiff.pixels.image import decode, pixel_digest
from uidiff.store.blobs import Blobs
from uidiff.store.build import Build, blob_at, blob_problems, spec_problems, table_problems
from uidiff.store.records import FILES, Record, records


def file_problems(blobs: Blobs, record: Record) -> list[str]:
    """The build's hash covers the digests and not the blobs' names, so the two must agree."""
    problems = []
    for row in record.rows[FILES.name]:
        if row["pixels"]:
            agrees = pixel_digest(decode(blobs.get(blob_at(row["blob"])))) == row["pixels"]
        else:
            agrees = PurePosixPath(row["blob"]).stem == row["sha256"]
        if not agrees or not is_inside(row["path"]):
            problems.append(f"{row['folder']}/{row['path']} is not the file that the build's hash covers")
    return problems


class ItemVerifier(Protocol):
    """A track's checks of one item. Each returns what is wrong. It is pickled to reach the workers."""

    def check_stored(self, worker: WorkerContext, record: Record) -> list[str]:
        """That the images decode to the pixels that the hash covers. It starts no browser."""

    def check_rendered(self, worker: WorkerContext, record: Record) -> list[str]:
        """That a fresh load gives the stored pixels and values, and that the gates hold."""


@dataclass(frozen=True)
class Verification:
    problems: list[str]
    rendered: int
    """How many items were loaded afresh."""
    environment: Sequence[str] = ()
    """If some of those failed, how this machine differs from the build's, which may be why."""

    @property
    def ok(self) -> bool:
        return not self.problems


Checkers = LocalPool[tuple[Record, bool], list[str]]
"""Given an item, and whether to render it."""


def checkers(build: Build, verifier: ItemVerifier, workers: int) -> Checkers:
    """One pool for both steps, since a worker takes longer to start than to check a small build."""
    # A build keeps its blobs as a cache does, so the workers read straight from it.
    return LocalPool(partial(_check, verifier), workers, build.path, "")


def check_digests(build: Build, pool: Checkers, progress: Progress) -> Verification:
    problems = [*table_problems(build), *spec_problems(build)] or list(blob_problems(build))
    return Verification(problems or list(_problems(pool, records(build), build.manifest.items, progress)), 0)


def check_rendering(build: Build, pool: Checkers, sample: int | None, progress: Progress) -> Verification:
    changed = list(differences(without_plugins(build.manifest.environment), current_environment()))
    chosen: Iterable[Record] = records(build)
    total = min(sample or build.manifest.items, build.manifest.items)
    if sample:
        chosen = heapq.nsmallest(sample, chosen, key=lambda record: fraction_for(0, "sample", record.item["id"]))
    problems = list(_problems(pool, chosen, total, progress, render=True))
    return Verification(problems, total, changed if problems else ())


def _check(verifier: ItemVerifier, worker: WorkerContext, task: tuple[Record, bool]) -> list[str]:
    record, render = task
    if not render:
        return verifier.check_stored(worker, record)
    for _ in range(TRIES):
        try:
            return verifier.check_rendered(worker, record)
        except PageSkipped as fault:
            problem = str(fault)
    return [problem]


def _problems(
    pool: Checkers, chosen: Iterable[Record], total: int, progress: Progress, *, render: bool = False
) -> Iterator[str]:
    started = ((record.item["id"], pool.submit((record, render))) for record in chosen)
    progress(0, total)
    for done, (item, future) in enumerate(kept_ahead(started, pool.size), 1):
        yield from (f"item {item}: {problem}" for problem in future.result())
        progress(done, total)
