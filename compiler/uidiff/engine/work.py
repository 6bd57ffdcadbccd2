"""One job from start to end: the same cached function wherever it runs."""

from dataclasses import asdict, dataclass
from typing import Any

from uidiff.browser.chromium import BrowserFault
from uidiff.core.errors import PageSkipped
from uidiff.core.hashing import digest
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import Page, Workshop
from uidiff.engine.contracts import Attempt, Job, Maker
from uidiff.store.cache import Cache

TRIES = 3
"""A time-out or crash counts only if it comes back this often, since a busy machine can cause one."""


@dataclass(frozen=True)
class Outcome:
    page: Page | None = None
    attempt: Attempt | None = None
    skipped: PageSkipped | None = None


@dataclass(frozen=True)
class Work:
    maker: Maker
    viewport: Viewport
    """The one that pages are frozen in."""
    environment: str

    def __call__(self, workshop: Workshop, job: Job) -> Outcome:
        for _ in range(TRIES):
            outcome = self._try(workshop, job)
            if not isinstance(outcome.skipped, BrowserFault):
                break
        return outcome

    def cached(self, cache: Cache, job: Job, page: Page | None = None) -> Outcome | None:
        """The stored outcome. Without `page`, it is found only for pages that are known before they are opened."""
        key = self._key(job, page)
        stored: Any = key and cache.get("attempts", key)
        return Outcome(page or Page.from_json(stored["page"]), Attempt(**stored["attempt"])) if stored else None

    def _try(self, workshop: Workshop, job: Job) -> Outcome:
        page = None
        try:
            page = job.ref.prepare(workshop, self.viewport)
            if outcome := self.cached(workshop.cache, job, page):
                return outcome
            attempt = self.maker.attempt(workshop, page, job)
        except PageSkipped as skipped:
            return Outcome(page, skipped=skipped)
        value = {"page": asdict(page), "attempt": asdict(attempt)}
        workshop.cache.put("attempts", self._key(job, page), value, [*page.blobs, *attempt.blobs])
        return Outcome(page, attempt)

    def _key(self, job: Job, page: Page | None) -> str:
        content = job.ref.content_key or (page and asdict(page))
        if not content:
            return ""
        return digest(self.environment, str(self.viewport), content, job.ticket, job.cell, self.maker.definition(job))
