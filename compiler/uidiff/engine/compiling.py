"""From a spec and a track's generator to a published build."""

import warnings
from collections import Counter
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from uidiff.core.paths import cache_home
from uidiff.corpus.listing import list_pages
from uidiff.corpus.sources.packages import with_packages_pinned
from uidiff.engine.audit.queries import check_queries, run_queries
from uidiff.engine.contracts import ItemGenerator, Job, Progress
from uidiff.engine.diffing import provenance
from uidiff.engine.environment import current_environment
from uidiff.engine.pool import LocalPool, worker_count
from uidiff.engine.selection import Selection, cell_record
from uidiff.engine.selection_state import PAGES, REJECTS, SelectionState
from uidiff.engine.tickets import Division, limited
from uidiff.engine.work import LOST, Outcome, Work
from uidiff.spec.diagnostics import quoted
from uidiff.spec.models import Spec
from uidiff.spec.plugins import plugins_of
from uidiff.store.build import Build
from uidiff.store.cache import Cache, in_use
from uidiff.store.manifest import FORMAT, HASH_SCHEME, Manifest, write_manifest
from uidiff.store.publishing import BuildWriter, draft_beside, publish, replaceable_build
from uidiff.store.tables import content_hash

_MOST_NAMED = 10


@dataclass(frozen=True)
class Settings:
    """How to compile. Only `limit` changes what is made."""

    out: Path
    limit: int | None
    workers: int | None
    """None is one for each core."""
    executor: str
    address: str | None
    """Of an existing Ray cluster."""
    use_cache: bool
    progress: Progress
    warn: Callable[[str], None] = warnings.warn


class Executor(Protocol):
    size: int

    def submit(self, job: Job, /) -> Future[Outcome]:
        """The outcome's blobs are in this machine's cache by the time that it is done."""


def finished(outcome: Outcome) -> Future[Outcome]:
    future: Future[Outcome] = Future()
    future.set_result(outcome)
    return future


def _executor(
    work: Work, cache: Cache, environment: Mapping[str, Any], settings: Settings
) -> AbstractContextManager[Executor]:
    if settings.executor == "local":
        return LocalPool(work, worker_count(settings.workers), cache.root, work.environment, lost=LOST)
    from uidiff.engine.cluster import ray_pool

    return ray_pool(work, cache, environment, settings.workers, settings.address)


def compile_build(spec: Spec, generator: ItemGenerator, settings: Settings) -> Build:
    replaceable_build(settings.out)  # refuse now, not after the work
    check_queries([*generator.tables, PAGES, REJECTS], spec.audits)
    listing = generator.listed(list_pages(spec.corpus, spec.seed, spec.track))
    spec = spec.model_copy(update={"corpus": with_packages_pinned(spec.corpus)})
    environment = current_environment(plugins_of(spec))
    work = Work.of(spec, generator, environment)
    cells = generator.cells if settings.limit is None else limited(generator.cells, settings.limit, spec.seed)
    wanted = sum(cell.quota for cell in cells)

    with draft_beside(settings.out) as draft, ExitStack() as stack:
        cache = Cache(cache_home() if settings.use_cache else draft.with_name("cache"))
        stack.enter_context(in_use(cache))
        writer = BuildWriter(draft, [*generator.tables, PAGES, REJECTS], cache.blobs, generator.finish)
        selected = SelectionState(cells, spec.corpus.dedupe, writer.add, Division.of(spec), spec.exclude)

        def report() -> None:
            settings.progress(len(selected.spent), wanted)

        with _executor(work, cache, environment, settings) as pool:

            def submit(job: Job) -> Future[Outcome]:
                return finished(outcome) if (outcome := work.cached(cache, job)) else pool.submit(job)

            report()
            patience = spec.search.patience
            Selection(
                selected, listing, spec.seed, generator.tickets_per_page, patience, submit, pool.size, report
            ).run()

        tables = writer.finish()
        manifest = Manifest(
            format=FORMAT,
            name=spec.name,
            track=spec.track,
            hash=content_hash(draft, spec.track, tables),
            hash_scheme=HASH_SCHEME,
            items=len(selected.spent),
            complete=len(selected.spent) == wanted,
            limit=settings.limit,
            cells=[cell_record(tally, selected, spec) for tally in selected.tallies.values()],
            skipped_pages=dict(Counter(selected.skipped.values()).most_common()),
            faults=selected.faults,
            tables=tables,
            environment=environment,
            spec=spec.model_dump(mode="json"),
            provenance=provenance(draft, tables, listing, spec),
        )
        write_manifest(draft, manifest)
        build = Build(publish(draft, settings.out, complete=manifest.complete, warn=settings.warn))
    _warn_of_problems(build, spec, selected.unmatched, settings)
    return build


def _warn_of_problems(build: Build, spec: Spec, unmatched: list[str], settings: Settings) -> None:
    if unmatched:
        named = ", ".join(map(quoted, unmatched[:_MOST_NAMED])) + (", ..." if len(unmatched) > _MOST_NAMED else "")
        why = "It may lie past --limit" if settings.limit else "An id changes with its page and its edit"
        settings.warn(f"{len(unmatched):,} of the ids in `exclude` matched no item: {named}. {why}.")
    for finding in run_queries(build, spec.audits):
        if finding.status == "failed":
            settings.warn(f"{finding.name} failed: {finding.summary}. See: uidiff audit {build.path}")
