"""Scores folders in workers that each hold a browser, and caches the verdicts."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, wait
from dataclasses import asdict, dataclass, replace

from uidiff.browser.retry import require_responsive, retried
from uidiff.core.hashing import digest
from uidiff.core.paths import cache_home
from uidiff.corpus.page import WorkerContext
from uidiff.engine.environment import cache_salt, current_environment
from uidiff.engine.pool import LocalPool, WorkerDied, kept_ahead, worker_count
from uidiff.evaluate.judges import ModelJudge
from uidiff.evaluate.scoring import ItemScorer, JudgeConfig, ScoreContext, ScoreJob, Submission
from uidiff.evaluate.verdicts import UNJUDGED, Failure, Verdict
from uidiff.models.chat import Chat
from uidiff.spec.corpus import Endpoint
from uidiff.store.build import Build
from uidiff.store.cache import Cache, in_use

_MAY_PASS = (Failure.BROKEN, Failure.JUDGE_FAILED)
"""A busy machine or a server can cause these, so they are never cached."""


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
        may_pass = any(each.failure in _MAY_PASS or each.facts.get(UNJUDGED) for each in verdicts)
        if self.key and not (may_pass or worker.live.faults):
            pictures = [blob for each in verdicts for blob in each.pictures.values()]
            worker.cache.put("verdicts", self._key(job), list(map(asdict, verdicts)), pictures)
        return verdicts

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


def score_in_workers(
    jobs: Iterable[ScoreJob],
    scorer: ItemScorer,
    model: Endpoint | None,
    *,
    build: Build,
    judge: JudgeConfig,
    workers: int | None,
    use_cache: bool,
    known: Mapping[tuple[str, int, str], list[Verdict]],
) -> Iterator[list[Verdict]]:
    """The verdicts of each job, with their images in the cache. `known` ones stand, by item, repeat and answer."""
    environment, cache, size = cache_salt(current_environment()), Cache(cache_home()), worker_count(workers)
    # With the sandbox, or a verdict that was reached without one would pass for one that was reached in it.
    how = [judge.name, model and Chat(model).settings, judge.template, judge.sandbox_config.network]
    key = digest(
        environment, build.hash, build.manifest.spec, judge.settings.get("mode"), how, judge.sandbox_config.sandbox
    )
    work = ScoreWorker(scorer, model, key if use_cache else None)

    def stored(job: ScoreJob) -> list[Verdict] | None:
        return known.get((job.record.item["id"], job.repeat, job.answer_digest)) or work.cached(cache, job)

    with in_use(cache), LocalPool[ScoreJob, list[Verdict]](work, size, cache.root, environment, lost=[]) as pool:
        running: set[Future[list[Verdict]]] = set()

        def submit(job: ScoreJob) -> Future[list[Verdict]]:
            running.add(future := pool.submit(job))
            return future

        for job, result in kept_ahead(((each, stored(each) or submit(each)) for each in jobs), size):
            if isinstance(result, list):
                verdicts = result
            else:
                running.remove(result)
                verdicts = result.result() or _after_loss(pool, job, running)
            yield [replace(each, repeat=job.repeat, answer=job.answer_digest) for each in verdicts]


def _is_perfect(verdicts: Sequence[Verdict]) -> bool:
    return all(each.score >= 1 for each in verdicts)


def _after_loss(
    pool: LocalPool[ScoreJob, list[Verdict]], job: ScoreJob, others: set[Future[list[Verdict]]]
) -> list[Verdict]:
    """The job is blamed only if it kills a worker that has the machine to itself, and a control does not."""
    wait(others)
    if pool.size > 1 and (verdicts := pool.submit(job).result()):
        return verdicts
    reason = "The worker died on every try, as when a page takes all the memory."
    failed = [Submission(each.turn, None, Failure.BROKEN, reason) for each in job.submissions]
    if verdicts := pool.submit(_LostJob(job.record, job.repeat, failed)).result():
        return verdicts
    raise WorkerDied("Workers die even on a page that is known to be good, so no answer is blamed. Free some memory.")
