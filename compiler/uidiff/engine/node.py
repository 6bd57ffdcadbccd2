"""What runs on a cluster's node: one worker with a scratch cache of its own, since no disk is shared."""

import platform
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from uidiff.core.viewport import Viewport
from uidiff.corpus.page import Page, Workshop
from uidiff.engine.contracts import Job
from uidiff.engine.environment import cache_salt, current_environment, differences
from uidiff.engine.pool import LocalPool
from uidiff.engine.work import LOST, Outcome, Work
from uidiff.store.blobs import Blobs
from uidiff.store.cache import Cache
from uidiff.store.upkeep import prune

_JOBS_BETWEEN_PRUNINGS = 200
_SCRATCH_BYTES = 100e6


@dataclass(frozen=True)
class FrozenRef:
    """A page that was frozen where its files are."""

    source: str
    licence: str | None
    page: Page
    content_key = None

    def prepare(self, workshop: Workshop, viewport: Viewport) -> Page:
        return self.page


def put_all(blobs: Blobs, contents: Mapping[str, bytes]) -> None:
    for name, content in contents.items():
        blobs.put(content, name.rpartition(".")[2])


class Node:
    """The worker is a process apart, so its browser ends even if this one is killed."""

    def __init__(self, work: Work) -> None:
        self._work = work
        self._cache = Cache(Path(tempfile.mkdtemp(prefix="uidiff-node-")))
        self._pool = LocalPool(work, 1, self._cache.root, work.environment, lost=LOST)
        self._jobs = 0

    def objection(self, environment: Mapping[str, Any]) -> str | None:
        """Why this node might draw other pixels than the compiler's own machine."""
        here = current_environment(environment.get("plugins", ()))
        reasons = list(differences(environment, here))
        if not reasons and cache_salt(here) != self._work.environment:
            reasons = ["its uidiff has other code, or its Playwright is another version"]
        return f"The node {platform.node()} is refused. {'; '.join(reasons)}." if reasons else None

    def lacking(self, names: Iterable[str]) -> list[str]:
        """Asked before each job, which makes it the safe time to prune."""
        self._jobs += 1
        if self._jobs % _JOBS_BETWEEN_PRUNINGS == 0:
            prune(self._cache, 0, _SCRATCH_BYTES)
        return [name for name in names if not self._cache.blobs.holds(name)]

    def run(self, job: Job, blobs: Mapping[str, bytes]) -> Outcome:
        put_all(self._cache.blobs, blobs)
        return self._pool.submit(job).result()

    def read(self, names: Iterable[str]) -> dict[str, bytes]:
        return {name: self._cache.blobs.get(name) for name in names}

    def close(self) -> None:
        self._pool.__exit__()
        shutil.rmtree(self._cache.root, ignore_errors=True)
