"""Scores folders in workers that each hold a browser, and caches the verdicts."""

import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import asdict, dataclass, replace
from typing import Protocol, Self

from uidiff.browser.retry import require_responsive, retried
from uidiff.core.hashing import digest
from uidiff.core.paths import cache_home
from uidiff.corpus.page import WorkerContext
from uidiff.engine.environment import cache_salt, current_environment
from uidiff.engine.pool import LocalPool, WorkerDied, kept_ahead, require_executor, worker_count
from uidiff.evaluate.agents.contracts import AgentTasks, start_folder
from uidiff.evaluate.judges import ModelJudge
from uidiff.evaluate.reply_edits import PAGE, UnusableReply, changed_files, require_folder
from uidiff.evaluate.scoring import ItemScorer, JudgeConfig, Placement, ScoreContext, ScoreJob, Submission
from uidiff.evaluate.verdicts import UNJUDGED, Failure, Verdict
from uidiff.models.chat import Chat
from uidiff.spec.corpus import Endpoint
from uidiff.store.blobs import MemoryBlobs
from uidiff.store.build import Build
from uidiff.store.cache import Cache, in_use
from uidiff.store.records import Record

_MAY_PASS = (Failure.BROKEN, Failure.JUDGE_FAILED)
"""A busy machine or a server can cause these, so they are never cached."""
_JOBS_PER_WORKER = 1_000


class _LostJob(ScoreJob):
    """Stands for a job that killed its worker on every try. Its failure counts only if a control page loads."""


@dataclass
class ScoreWorker:
    """The workers' function."""

    scorer: ItemScorer
    model: Endpoint | None
    key: str | None
    """A digest of all else that decides a verdict. With None, nothing cached is used."""
    _model_judge: ModelJudge | None = None

    def __call__(self, worker: WorkerContext, job: ScoreJob) -> list[Verdict]:
        if isinstance(job, _LostJob):
            require_responsive(worker.live)
        if self.model and not self._model_judge:
            self._model_judge = ModelJudge(Chat(self.model))
        verdicts = retried(worker.live, lambda: list(self._scored(worker, job)), _is_perfect)
        if not worker.live.faults:
            self.keep(worker.cache, job, verdicts)
        return verdicts

    def keep(self, cache: Cache, job: ScoreJob, verdicts: Sequence[Verdict]) -> None:
        if self.key and not any(each.failure in _MAY_PASS or each.facts.get(UNJUDGED) for each in verdicts):
            pictures = [blob for each in verdicts for blob in each.pictures.values()]
            cache.put("verdicts", self._key(job), list(map(asdict, verdicts)), pictures)

    def cached(self, cache: Cache, job: ScoreJob) -> list[Verdict] | None:
        stored = self.key and cache.get("verdicts", self._key(job))
        return list(map(Verdict.from_json, stored)) if stored else None

    def _scored(self, worker: WorkerContext, job: ScoreJob) -> Iterator[Verdict]:
        live, seen = worker.live, 0
        for verdict in self.scorer.score(job.record, job.submissions, ScoreContext(self._model_judge, worker)):
            timeout = next((each for each in live.faults[seen:] if each.is_timeout), None)
            seen, blocked = len(live.faults), sorted(set(live.blocked))
            live.blocked.clear()
            yield replace(verdict.after_timeout(timeout.reason) if timeout else verdict, blocked=blocked)

    def _key(self, job: ScoreJob) -> str:
        return digest(self.key, job.record.item["id"], job.answer_digest)


@dataclass
class RewardWorker:
    """The workers' function for a `Scorer`. It leaves nothing of an answer on disk, since there may be millions."""

    work: ScoreWorker
    tasks: AgentTasks

    def __call__(self, worker: WorkerContext, job: ScoreJob) -> list[Verdict]:
        worker.blobs = MemoryBlobs()
        job = replace(job, submissions=[self._as_folder(worker, job.record, each) for each in job.submissions])
        return [replace(each, pictures={}) for each in self.work(worker, job)]

    def keep(self, cache: Cache, job: ScoreJob, verdicts: Sequence[Verdict]) -> None:
        """No reward is cached."""

    def _as_folder(self, worker: WorkerContext, record: Record, answer: Submission) -> Submission:
        if answer.failure or answer.path:
            return answer
        try:
            if answer.held is not None:
                require_folder(set(answer.held))
                return answer
            task = self.tasks.task(worker, record, answer.turn, ())
            start = start_folder(self.tasks, worker, record, answer.turn, task)
            changed = changed_files(answer.reply, start) if answer.page is None else {PAGE: answer.page}
        except UnusableReply as error:
            return Submission(answer.turn, None, Failure.UNREADABLE, str(error))
        return Submission(answer.turn, held={**start, **changed})


class Executor(Protocol):
    size: int

    def submit(self, job: ScoreJob, /) -> Future[list[Verdict]]: ...


class ScorePool:
    """Workers that score jobs for any number of threads."""

    def __init__(self, work: ScoreWorker | RewardWorker, build: Build, placement: Placement) -> None:
        require_executor(placement.executor, placement.address)
        cache, environment = Cache(cache_home()), current_environment()
        with ExitStack() as stack:
            stack.enter_context(in_use(cache))
            self._pool: Executor
            if placement.executor == "local":
                size, salt = worker_count(placement.workers), cache_salt(environment)
                self._pool = stack.enter_context(LocalPool(work, size, cache.root, salt, most_tasks=_JOBS_PER_WORKER))
            else:
                from uidiff.engine.cluster import Actors, connected
                from uidiff.evaluate.score_nodes import NodePool, NodeWorker

                size = stack.enter_context(connected(placement.workers, placement.address))
                actors = Actors(NodeWorker(work), size, environment, None, most_tasks=_JOBS_PER_WORKER)
                self._pool = NodePool(stack.enter_context(actors), build, cache, work.keep)
            self.size, self._stack = size, stack.pop_all()
        self._free, self._entrance = threading.Semaphore(self.size), threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def score(self, job: ScoreJob) -> list[Verdict]:
        with self._entrance:
            self._free.acquire()
        try:
            with suppress(WorkerDied):
                return self._pool.submit(job).result()
        finally:
            self._free.release()
        with self._entrance, ExitStack() as others:
            for _ in range(self.size):
                others.enter_context(self._free)
            return _after_loss(self._pool, job)


def score_in_workers(
    jobs: Iterable[ScoreJob],
    scorer: ItemScorer,
    model: Endpoint | None,
    *,
    build: Build,
    judge: JudgeConfig,
    placement: Placement,
    use_cache: bool,
    known: Mapping[tuple[str, int, str], list[Verdict]],
) -> Iterator[list[Verdict]]:
    """The verdicts of each job, with their images in the cache. `known` ones stand, by item, repeat and answer."""
    environment, cache = cache_salt(current_environment()), Cache(cache_home())
    # With the sandbox, or a verdict that was reached without one would pass for one that was reached in it.
    how = [judge.name, model and Chat(model).settings, judge.template, judge.sandbox_config.network]
    key = digest(
        environment, build.hash, build.manifest.spec, judge.settings.get("mode"), how, judge.sandbox_config.sandbox
    )
    work = ScoreWorker(scorer, model, key if use_cache else None)

    def stored(job: ScoreJob) -> list[Verdict] | None:
        return known.get((job.record.item["id"], job.repeat, job.answer_digest)) or work.cached(cache, job)

    with ExitStack() as stack, ScorePool(work, build, placement) as pool:
        threads = stack.enter_context(ThreadPoolExecutor(pool.size))  # they end after the pool, which they wait for
        started = ((each, stored(each) or threads.submit(pool.score, each)) for each in jobs)
        for job, result in kept_ahead(started, pool.size):
            verdicts = result if isinstance(result, list) else result.result()
            yield [replace(each, repeat=job.repeat, answer=job.answer_digest) for each in verdicts]


def _is_perfect(verdicts: Sequence[Verdict]) -> bool:
    return all(each.score >= 1 for each in verdicts)


def _after_loss(pool: Executor, job: ScoreJob) -> list[Verdict]:
    """The job is blamed only if it kills a worker that has the machine to itself, and a control does not."""
    if pool.size > 1:
        with suppress(WorkerDied):
            return pool.submit(job).result()
    reason = "The worker died on every try, as when a page takes all the memory."
    failed = [Submission(each.turn, None, Failure.BROKEN, reason) for each in job.submissions]
    with suppress(WorkerDied):
        return pool.submit(_LostJob(job.record, job.repeat, failed)).result()
    raise WorkerDied("Workers die even on a page that is known to be good, so no answer is blamed. Free some memory.")
