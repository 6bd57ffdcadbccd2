"""The Ray executor, and its nodes. Pages from files or the web are frozen on the driver, which has them."""

import io
import logging
import os
import pickle
import platform
import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, Self, TypeVar

import ray
from ray.exceptions import RayActorError, RayError, RayTaskError

from uidiff.core.errors import MachineError, UidiffError
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import Page, WorkerContext
from uidiff.engine.contracts import Job
from uidiff.engine.environment import cache_salt, current_environment, differences
from uidiff.engine.pool import LocalPool, worker_count
from uidiff.engine.work import LOST, TRIES, Outcome, Work
from uidiff.store.blobs import Blobs
from uidiff.store.cache import Cache, prune

Result = TypeVar("Result")
_JOBS_BETWEEN_PRUNINGS = 200
_SCRATCH_BYTES = 100e6

_SECONDS_TO_WAIT_FOR_AN_ACTOR = 600


@dataclass(frozen=True)
class FrozenRef:
    """A page that was frozen where its files are."""

    source: str
    licence: str | None
    page: Page
    content_key = None

    def prepare(self, worker: WorkerContext, viewport: Viewport) -> Page:
        return self.page


def put_all(blobs: Blobs, contents: Mapping[str, bytes]) -> None:
    for name, content in contents.items():
        blobs.put(content, name.rpartition(".")[2])


class _Pickler(pickle.Pickler):
    """A node has the blobs that it was sent, in place of any folder of them on the driver."""

    def persistent_id(self, value: object) -> str | None:
        return "blobs" if isinstance(value, Blobs) else None


class _Unpickler(pickle.Unpickler):
    blobs: Blobs

    def persistent_load(self, name: str) -> Blobs:
        return self.blobs


class Node:
    """The worker is a process apart, so its browser ends even if this one is killed."""

    def __init__(self, function: bytes, salt: str, track: str | None, options: Mapping[str, Any]) -> None:
        self._salt, self._track = salt, track
        self._cache = Cache(Path(tempfile.mkdtemp(prefix="uidiff-node-")))
        reader = _Unpickler(io.BytesIO(function))
        reader.blobs = self._cache.blobs
        self._pool: LocalPool[object, object] = LocalPool(reader.load(), 1, self._cache.root, salt, **options)
        self._jobs = 0

    def incompatibility(self, environment: Mapping[str, Any]) -> str | None:
        """Why this node might render other pixels than the driver."""
        here = current_environment(environment.get("plugins", ()))
        reasons = list(differences(environment, here))
        if not reasons and cache_salt(here, self._track) != self._salt:
            reasons = ["its uidiff has other code, or its Playwright is another version"]
        return f"The node {platform.node()} is refused. {'; '.join(reasons)}." if reasons else None

    def missing(self, names: Iterable[str]) -> list[str]:
        """Asked before each job, which makes it the safe time to prune."""
        self._jobs += 1
        if self._jobs % _JOBS_BETWEEN_PRUNINGS == 0:
            prune(self._cache, 0, _SCRATCH_BYTES)
        return [name for name in names if not self._cache.blobs.holds(name)]

    def run(self, job: object, blobs: Mapping[str, bytes]) -> object:
        put_all(self._cache.blobs, blobs)
        return self._pool.submit(job).result()

    def read(self, names: Iterable[str]) -> dict[str, bytes]:
        return {name: self._cache.blobs.get(name) for name in names}

    def close(self) -> None:
        self._pool.__exit__()
        shutil.rmtree(self._cache.root, ignore_errors=True)


@contextmanager
def connected(workers: int | None, address: str | None) -> Iterator[int]:
    """To the cluster at `address`, the one that this process has joined already, or a new one on this machine.

    It gives the number of actors to start.
    """
    ours = not ray.is_initialized()
    if ours:
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        local = {} if address else {"include_dashboard": False, "num_cpus": worker_count(workers)}
        try:
            ray.init(address or "local", logging_level=logging.ERROR, log_to_driver=False, **local)
        except (ConnectionError, ValueError, RuntimeError) as error:
            raise MachineError(f"Ray did not start or connect: {error}\nCheck --address and `ray status`.") from None
    try:
        yield workers or max(1, int(ray.cluster_resources().get("CPU", 1)))
    finally:
        if ours:
            ray.shutdown()


@contextmanager
def ray_pool(
    work: Work, cache: Cache, environment: Mapping[str, Any], workers: int | None, address: str | None
) -> Iterator["RayPool"]:
    with (
        connected(workers, address) as size,
        LocalPool(work.prepare, min(size, worker_count(None)), cache.root, work.environment, lost=LOST) as freezers,
        Actors(work, size, environment, work.track, lost=LOST) as actors,
    ):
        yield RayPool(work, cache, actors, freezers)


class RayPool:
    """Runs a compile's jobs."""

    def __init__(self, work: Work, cache: Cache, actors: "Actors", freezers: LocalPool[Job, Outcome]) -> None:
        self.size = actors.size
        self._work, self._cache, self._actors, self._freezers = work, cache, actors, freezers

    def submit(self, job: Job) -> Future[Outcome]:
        return self._actors.threads.submit(self._run, job)

    def _run(self, job: Job) -> Outcome:
        if job.ref.content_key is None:
            prepared = self._freezers.submit(job).result()
            if prepared.page is None:
                return prepared
            if cached := self._work.cached(self._cache, job, prepared.page):
                return cached
            job = replace(job, ref=FrozenRef(job.ref.source, job.ref.licence, prepared.page))
        needs, blobs = job.ref.page.blobs if isinstance(job.ref, FrozenRef) else (), self._cache.blobs
        outcome: Outcome = self._actors.run(job, blobs, needs, blobs, lambda made: made.blobs)
        self._work.keep(self._cache, job, outcome)
        return outcome


class Actors:
    """Nodes that each run `function` as a `LocalPool` with these `options` does. A lost one's job moves to another."""

    def __init__(
        self, function: object, size: int, environment: Mapping[str, Any], track: str | None, **options: object
    ) -> None:
        self.size, self.threads, self._environment = size, ThreadPoolExecutor(size), environment
        _Pickler(pickled := io.BytesIO()).dump(function)
        self._setup = pickled.getvalue(), cache_salt(environment, track), track, options
        self._actor_class: Any = ray.remote(num_cpus=1, scheduling_strategy="SPREAD")(Node)
        self._actors: list[Any] = []
        self._idle: SimpleQueue[Any] = SimpleQueue()
        self._failure: Exception | None = None
        for _ in range(size):
            self._start_actor()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._failure = self._failure or MachineError("The work on Ray has ended.")
        self.threads.shutdown(wait=False, cancel_futures=True)
        closing = [actor.close.remote() for actor in self._actors]
        ray.wait(closing, num_returns=len(closing), timeout=3)
        for actor in self._actors:
            ray.kill(actor)

    def _start_actor(self) -> None:
        """An actor takes work only once it has shown its browser and fonts. Until the cluster has room, it waits."""
        actor = self._actor_class.remote(*self._setup)
        self._actors.append(actor)

        def admit() -> None:
            try:
                if incompatibility := _answer(actor.incompatibility.remote(self._environment)):
                    raise MachineError(f"{incompatibility} Give every node the same Chromium and uidiff.")
                self._idle.put(actor)
            except RayActorError as error:
                if error.actor_init_failed:
                    self._failure = MachineError(f"uidiff does not run on a node. Install it on each.\n{error}")
                elif self._failure is None:
                    self._start_actor()
            except Exception as error:
                self._failure = self._failure or error

        threading.Thread(target=admit, daemon=True).start()

    def run(
        self, job: object, source: Blobs, needs: Sequence[str], store: Blobs, made: Callable[[Result], Iterable[str]]
    ) -> Result:
        """The node is sent what the job `needs` from `source`. The blobs that it `made` are put in `store`."""
        # One lost node takes all of its idle actors with it, and this job may meet each of them.
        for _ in range(self.size + TRIES):
            actor = self._take_actor()
            try:
                missing = _answer(actor.missing.remote(needs))
                result: Result = _answer(actor.run.remote(job, {name: source.get(name) for name in missing}))
                put_all(store, _answer(actor.read.remote([name for name in made(result) if not store.holds(name)])))
            except RayError:
                with suppress(RayError):
                    ray.kill(actor)
                if self._failure is None:
                    self._start_actor()
                continue
            except Exception:  # the job's own, after which the actor is still good
                self._idle.put(actor)
                raise
            self._idle.put(actor)
            return result
        raise MachineError("Ray's actors keep dying. Look at the nodes' memory and at Ray's logs.")

    def _take_actor(self) -> Any:
        deadline = time.monotonic() + _SECONDS_TO_WAIT_FOR_AN_ACTOR
        while self._failure is None and time.monotonic() < deadline:
            with suppress(Empty):
                return self._idle.get(timeout=0.2)
        raise self._failure or MachineError("No Ray node has had a free CPU for ten minutes. Check `ray status`.")


def _answer(call: Any) -> Any:
    """An actor's result. What its own code raised comes out as itself, and not as a RayError."""
    try:
        return ray.get(call)
    except RayTaskError as error:
        if isinstance(error.cause, UidiffError):
            raise type(error.cause)(f"On a Ray node: {error.cause}") from None
        raise error.cause from None
