"""Runs the compiler's own selection with no build to write, for `plan` and `init`."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple, NoReturn, cast

from uidiff.core.errors import PageSkipped
from uidiff.core.paths import cache_home
from uidiff.corpus.listing import Listing, list_pages
from uidiff.corpus.page import Page, WorkerContext
from uidiff.corpus.sources.local import LocalPage
from uidiff.engine.compiling import finished
from uidiff.engine.contracts import Cell, ItemGenerator, Job, Progress
from uidiff.engine.environment import current_environment
from uidiff.engine.pool import LocalPool
from uidiff.engine.selection import Selection
from uidiff.engine.selection_state import SelectionState, Tally
from uidiff.engine.tickets import Division
from uidiff.engine.work import LOST, Outcome, Work
from uidiff.spec.models import Spec
from uidiff.spec.plugins import plugins_of
from uidiff.store.cache import Cache, in_use

PATIENCE = 40
"""A cell is given up after this many usable pages fail it in a row, so that a huge folder is never read through."""


@dataclass(frozen=True)
class Timed(Outcome):
    """An outcome that a worker has just made."""

    opening: float = 0
    """Seconds to freeze and curate the page, which is done once for all its tickets."""
    trying: float = 0
    is_first: bool = False
    """Its worker had to start a browser too."""


class _TimedWork:
    def __init__(self, work: Work) -> None:
        self._work = work
        self._is_first = True

    def __call__(self, worker: WorkerContext, job: Job) -> Outcome:
        start = time.monotonic()
        prepared = Outcome() if job.ref.content_key else self._work.prepare(worker, job)
        opened = time.monotonic()
        done = prepared if prepared.skipped else self._work(worker, job)
        is_first, self._is_first = self._is_first, False
        return Timed(**vars(done), opening=opened - start, trying=time.monotonic() - opened, is_first=is_first)


class _NotCached(Exception):
    pass


class _Absent:
    """Stands in for a tool, so that only what is cached can be had."""

    def __getattr__(self, name: str) -> NoReturn:
        raise _NotCached


class DrySelectionState(SelectionState):
    """Writes nothing."""

    def __init__(self, spec: Spec, cells: Sequence[Cell]) -> None:
        super().__init__(cells, spec.corpus.dedupe, lambda table, row: None, Division.of(spec), spec.exclude)


class DryRun:
    def __init__(self, spec: Spec, generator: ItemGenerator, workers: int) -> None:
        self.spec, self.generator, self.workers = spec, generator, workers
        self.listing: Listing = generator.listed(list_pages(spec.corpus, spec.seed, spec.track))
        self._cache = Cache(cache_home())
        self._work = Work.of(spec, generator, current_environment(plugins_of(spec)))
        self._cache_only = WorkerContext(self._cache, self._work.environment)
        self._cache_only.renderer = self._cache_only.tailwind = cast(Any, _Absent())
        self._pages: dict[str, Page | PageSkipped | None] = {}

    def cached(self, job: Job) -> Outcome | None:
        """The job's outcome, if it can be had without a browser or the network."""
        page = self.frozen(job)
        if isinstance(page, PageSkipped):
            return Outcome(skipped=page)
        return self._work.cached(self._cache, job, page)

    def frozen(self, job: Job) -> Page | PageSkipped | None:
        """What is known of one of the user's own pages."""
        if not isinstance(job.ref, LocalPage):
            return None
        if job.ref.source not in self._pages:
            try:
                self._pages[job.ref.source] = job.ref.prepare(self._cache_only, self._work.viewport)
            except PageSkipped as skipped:
                self._pages[job.ref.source] = skipped
            except _NotCached:
                self._pages[job.ref.source] = None
        return self._pages[job.ref.source]

    @contextmanager
    def browsers(self) -> Iterator[Callable[[Job], Future[Outcome]]]:
        """Gives a function that really tries a job, and caches it. Workers start only if it is called."""
        root, salt = self._cache.root, self._work.environment
        with in_use(self._cache), LocalPool(_TimedWork(self._work), self.workers, root, salt, lost=LOST) as pool:
            yield pool.submit

    def select(
        self, selected: SelectionState, submit: Callable[[Job], Future[Outcome]], report: Callable[[], None]
    ) -> None:
        spec, per_page = self.spec, self.generator.tickets_per_page
        Selection(selected, self.listing, spec.seed, per_page, spec.search.patience, submit, self.workers, report).run()


class Capacity(NamedTuple):
    tallies: dict[str, Tally]
    opened: int
    skipped: dict[str, str]
    """Pages, each with its reason."""
    usable: int
    """How many of the listed pages were not skipped."""

    @property
    def items(self) -> int:
        return sum(tally.items for tally in self.tallies.values())

    @property
    def quota(self) -> int:
        return sum(tally.cell.quota for tally in self.tallies.values())


class _BoundedState(DrySelectionState):
    def __init__(self, spec: Spec, cells: Sequence[Cell]) -> None:
        super().__init__(spec, cells)
        self.opened: set[str] = set()
        self._failures: dict[str, set[str]] = defaultdict(set)

    def enter(self, job: Job, outcome: Outcome, *, borrowed: bool) -> bool:
        failures = self._failures[job.cell]
        self.opened.add(job.ref.source)
        if is_placed := super().enter(job, outcome, borrowed=borrowed):
            failures.clear()
        elif job.ref.source not in self.skipped:
            failures.add(job.ref.source)
        if len(failures) >= PATIENCE:
            for part in self.tallies[job.cell].parts.values():
                part.given_up = True
        return is_placed


def capacity(spec: Spec, generator: ItemGenerator, workers: int, progress: Progress) -> Capacity:
    """If every cell is filled, a compile of the spec makes the same choices, and finds them all in the cache."""
    dry_run = DryRun(spec, generator, workers)
    selected = _BoundedState(spec, generator.cells)
    wanted = sum(cell.quota for cell in generator.cells)
    with dry_run.browsers() as browse:
        dry_run.select(
            selected,
            lambda job: finished(outcome) if (outcome := dry_run.cached(job)) else browse(job),
            lambda: progress(len(selected.spent), wanted),
        )
    usable = sum(ref.source not in selected.skipped for ref in dry_run.listing.finite)
    return Capacity(selected.tallies, len(selected.opened), selected.skipped, usable)
