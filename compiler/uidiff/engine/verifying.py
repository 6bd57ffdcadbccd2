"""Checks a build against its digests, and against a browser."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from uidiff.core.errors import PageSkipped
from uidiff.core.seeds import fraction_for
from uidiff.corpus.page import Workshop
from uidiff.engine.compiling import Progress
from uidiff.engine.environment import current_environment, differences, without_plugins
from uidiff.engine.pool import LocalPool, kept_ahead
from uidiff.engine.work import TRIES
from uidiff.store.build import Build
from uidiff.store.integrity import blob_problems, spec_problems, table_problems
from uidiff.store.records import Record, records


class Checker(Protocol):
    """A track's checks of one item. Each returns what is wrong. It is pickled to reach the workers."""

    def check_stored(self, workshop: Workshop, record: Record) -> list[str]:
        """That the images decode to the pixels that the hash covers. It starts no browser."""

    def check_rendered(self, workshop: Workshop, record: Record) -> list[str]:
        """That a fresh load gives the stored pixels and values, and that the gates hold."""


@dataclass(frozen=True)
class Verdict:
    problems: list[str]
    rendered: int
    """How many items were loaded afresh."""
    environment: Sequence[str] = ()
    """If some of those failed, how this machine differs from the build's, which may be why."""

    @property
    def ok(self) -> bool:
        return not self.problems


def check_digests(build: Build, checker: Checker, workers: int, progress: Progress) -> Verdict:
    problems = [*table_problems(build), *spec_problems(build)] or list(blob_problems(build))
    if not problems:
        # A build keeps its blobs as a cache does, so the workers read straight from it.
        with LocalPool(checker.check_stored, workers, build.path, "") as pool:
            problems = list(_problems(pool.submit, records(build), build.manifest.items, workers, progress))
    return Verdict(problems, 0)


def check_rendering(build: Build, checker: Checker, sample: int | None, workers: int, progress: Progress) -> Verdict:
    changed = list(differences(without_plugins(build.manifest.environment), current_environment()))
    chosen: Iterable[Record] = records(build)
    total = min(sample or build.manifest.items, build.manifest.items)
    if sample:
        chosen = heapq.nsmallest(sample, chosen, key=lambda record: fraction_for(0, "sample", record.item["id"]))
    with LocalPool(partial(_render, checker), workers, build.path, "") as pool:
        problems = list(_problems(pool.submit, chosen, total, workers, progress))
    return Verdict(problems, total, changed if problems else ())


def _render(checker: Checker, workshop: Workshop, record: Record) -> list[str]:
    for _ in range(TRIES):
        try:
            return checker.check_rendered(workshop, record)
        except PageSkipped as fault:
            problem = str(fault)
    return [problem]


def _problems(
    submit: Callable[[Record], Future[list[str]]], chosen: Iterable[Record], total: int, ahead: int, progress: Progress
) -> Iterator[str]:
    started = ((record.item["id"], submit(record)) for record in chosen)
    progress(0, total)
    for done, (item, future) in enumerate(kept_ahead(started, ahead), 1):
        yield from (f"item {item}: {problem}" for problem in future.result())
        progress(done, total)
