"""One job from start to end: the same cached function wherever it runs."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from uidiff.browser.chromium import BrowserFault
from uidiff.core.errors import PageSkipped
from uidiff.core.hashing import digest
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import Page, WorkerContext
from uidiff.engine.contracts import Attempt, ItemGenerator, Job
from uidiff.engine.environment import cache_salt
from uidiff.spec.models import Spec
from uidiff.store.cache import Cache

TRIES = 3
"""A time-out or crash counts only if it comes back this often, since a busy machine can cause one."""


@dataclass(frozen=True)
class Outcome:
    page: Page | None = None
    attempt: Attempt | None = None
    skipped: PageSkipped | None = None

    @property
    def blobs(self) -> list[str]:
        return [*self.page.blobs, *self.attempt.blobs] if self.page and self.attempt else []


LOST = Outcome(skipped=BrowserFault("crashed", "its worker died on every try"))


def _with_retries(step: Callable[[], Outcome]) -> Outcome:
    for _ in range(TRIES):
        outcome = step()
        if not isinstance(outcome.skipped, BrowserFault):
            break
    return outcome


@dataclass(frozen=True)
class Work:
    generator: ItemGenerator
    viewport: Viewport
    """The one that pages are frozen in."""
    environment: str
    """A digest of the machine's environment and of the track's code."""
    track: str | None = None

    @classmethod
    def of(cls, spec: Spec, generator: ItemGenerator, environment: Mapping[str, Any]) -> "Work":
        return cls(generator, Viewport.parse(spec.viewports[0]), cache_salt(environment, spec.track), spec.track)

    def __call__(self, worker: WorkerContext, job: Job) -> Outcome:
        return _with_retries(lambda: self._try(worker, job))

    def prepare(self, worker: WorkerContext, job: Job) -> Outcome:
        """Only the page, for a job whose attempt is made on another machine."""
        return _with_retries(lambda: self._prepare(worker, job))

    def cached(self, cache: Cache, job: Job, page: Page | None = None) -> Outcome | None:
        """The stored outcome. Without `page`, it is found only for pages that are known before they are opened."""
        key = self._key(job, page)
        stored: Any = key and cache.get("attempts", key)
        return Outcome(page or Page.from_json(stored["page"]), Attempt(**stored["attempt"])) if stored else None

    def keep(self, cache: Cache, job: Job, outcome: Outcome) -> None:
        """Store an outcome whose blobs are in the cache. A fault is never stored, so the next run tries again."""
        if outcome.page and outcome.attempt:
            value = {"page": asdict(outcome.page), "attempt": asdict(outcome.attempt)}
            cache.put("attempts", self._key(job, outcome.page), value, outcome.blobs)

    def _prepare(self, worker: WorkerContext, job: Job) -> Outcome:
        try:
            return Outcome(job.ref.prepare(worker, self.viewport))
        except PageSkipped as skipped:
            return Outcome(skipped=skipped)

    def _try(self, worker: WorkerContext, job: Job) -> Outcome:
        prepared = self._prepare(worker, job)
        if prepared.page is None:
            return prepared
        if outcome := self.cached(worker.cache, job, prepared.page):
            return outcome
        try:
            outcome = Outcome(prepared.page, self.generator.attempt(worker, prepared.page, job))
        except PageSkipped as skipped:
            return Outcome(prepared.page, skipped=skipped)
        self.keep(worker.cache, job, outcome)
        return outcome

    def _key(self, job: Job, page: Page | None) -> str:
        content = job.ref.content_key or (page and asdict(page))
        if not content:
            return ""
        return digest(
            self.environment, str(self.viewport), content, job.ticket, job.cell, self.generator.definition(job)
        )
