"""`Scorer`: rewards for single answers, by the code that `uidiff score` runs."""

import asyncio
import os
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Any, Self

from uidiff.api.arguments import as_path, require_positive
from uidiff.api.options import endpoint_of, reject_others, sandbox_of
from uidiff.api.registry import track_of
from uidiff.api.scoring import judge_name
from uidiff.core.errors import InputError, MachineError
from uidiff.core.files import Files
from uidiff.core.paths import Location
from uidiff.evaluate.answers import Answer
from uidiff.evaluate.judges import ModelJudge
from uidiff.evaluate.sandbox.config import NONE
from uidiff.evaluate.scoring import ItemScorer, JudgeConfig, Placement, ScoreContext, ScoreJob, Submission
from uidiff.evaluate.tasks import TaskOptions
from uidiff.evaluate.verdicts import UNJUDGED, Failure, Verdict
from uidiff.models.chat import Chat
from uidiff.spec.corpus import Endpoint
from uidiff.store.build import Build
from uidiff.store.records import Record, records

if TYPE_CHECKING:
    from uidiff.evaluate.score_workers import ScorePool

Submitted = str | bytes | os.PathLike[str] | Files
"""A reply or a page as text; a page as bytes; the path of a folder or a page; or a folder's files by name."""
_RECORDS_KEPT = 512


@dataclass(frozen=True)
class Scored:
    """What one answer earned."""

    reward: float
    """From 0 to 1."""
    verdicts: Sequence[Verdict]
    """As `uidiff score` gives them for this turn, without their images."""

    @property
    def failure(self) -> Failure | None:
        """Why the answer as a whole could not be judged, if so."""
        return self.verdicts[0].failure

    @property
    def feedback(self) -> str:
        """The reason for each verdict. It can tell what the right answer is."""
        shown = self.verdicts[:1] if self.failure else self.verdicts
        lines = [f"{each.unit or 'answer'} ({each.failure or f'{each.score:.2f}'}): {each.reason}" for each in shown]
        return "\n".join([f"Reward {self.reward:.3f}.", *lines])


class Scorer:
    """Scores answers to a build's items one by one, and keeps its browsers open between them.

    Any thread may call it. A bad answer earns 0. A fault of the machine or of a model judge raises MachineError.

    `mode` is that of `run`. In `repair` and `rebuild` it is `independent` by default. `judge`, `judge_base_url`,
    `judge_options`, `workers`, `executor`, `address` and `sandbox` are those of `score`.
    A `site` answer gets no `network` unless it is given.
    """

    def __init__(
        self,
        build: Location | Build,
        *,
        mode: str | None = None,
        judge: str | None = None,
        judge_base_url: str | None = None,
        judge_options: Mapping[str, Any] | None = None,
        workers: int | None = None,
        executor: str = "local",
        address: str | None = None,
        sandbox: str | None = None,
        network: bool | None = None,
    ) -> None:
        given = dict(locals())
        require_positive("workers", workers)
        self._options = {name: value for name, value in given.items() if name not in ("self", "build")}
        # Its own, since a connection to the tables serves one thread at a time.
        self.build = Build(build.path if isinstance(build, Build) else as_path(build))
        self._track = track = track_of(self.build)
        if mode is not None and "mode" not in track.task_options:
            raise InputError(f"The {track.name} track has no modes. Leave out mode.")
        options = {"base_url": judge_base_url, **(judge_options or {})}
        name = judge_name(track, judge or track.judges[0], options)
        self._judge = judge and name
        model = None if name in track.judges else endpoint_of({"model": name, **options}, "--judge-")
        self._lock, self._stack, self._is_closed = threading.Lock(), ExitStack(), False
        self._record = lru_cache(_RECORDS_KEPT)(self._read_record)
        self._item_scorer = cache(lambda name: track.scorer(self.build, replace(self._config, name=name)))
        self._pool: ScorePool | None = None
        if track.takes_folders:
            is_online = (sandbox or "").lower() == NONE if network is None else network
            sandbox_config = sandbox_of(self.build, self.build.path, sandbox=sandbox, network=is_online)
            self._config = JudgeConfig(name, sandbox_config=sandbox_config)
            self._pool = self._open_pool(mode, model, Placement(workers, executor, address))
            threads = self._pool.size
        else:
            unused = [name for name in ("address", "sandbox", "network") if given[name] is not None]
            unused += ["executor"] if executor != "local" else []
            reject_others(unused, (), f"The {track.name} track's answers are only read.")
            self._config = JudgeConfig(name, self._reply_settings(mode))
            self._context = ScoreContext(ModelJudge(self._stack.enter_context(Chat(model))) if model else None)
            threads = model.concurrency if model else 1
        self._threads = ThreadPoolExecutor(threads)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        """Trainers pickle their reward functions. The copy has browsers of its own."""
        return partial(Scorer, **self._options), (self.build.path,)

    def close(self) -> None:
        """End the browsers. Answers that are not yet scored raise."""
        self._is_closed = True
        self._stack.close()
        self._threads.shutdown()

    def score(self, item_id: str, answer: Submitted, turn: int = 1) -> Scored:
        """Text is never taken for a path. A page alone replaces the task's `index.html`, and keeps its other files."""
        return self.submit(item_id, answer, turn).result()

    async def ascore(self, item_id: str, answer: Submitted, turn: int = 1) -> Scored:
        """`score`, without blocking the event loop."""
        return await asyncio.wrap_future(self.submit(item_id, answer, turn))

    def score_many(self, answers: Iterable[tuple[str, Submitted] | tuple[str, Submitted, int]]) -> list[Scored]:
        """Each holds the arguments of `score`. They are scored in parallel, and the results come in their order."""
        futures = [self.submit(*each) for each in answers]
        try:
            return [each.result() for each in futures]
        finally:
            for each in futures:
                each.cancel()

    def submit(self, item_id: str, answer: Submitted, turn: int = 1) -> Future[Scored]:
        """Start to `score`, and return at once."""
        with self._while_open():
            return self._threads.submit(self._while_open()(self._score), item_id, answer, turn)

    @contextmanager
    def _while_open(self) -> Iterator[None]:
        """Work that `close` overtakes raises too. To cancel it would look, in asyncio, as if its caller were."""
        try:
            if not self._is_closed:
                yield
                return
        except Exception:
            if not self._is_closed:
                raise
        raise InputError("This Scorer is closed. Score inside its `with` block, or make a new one.")

    def _reply_settings(self, mode: str | None) -> dict[str, Any]:
        """With no mode, each reply picks its own judge. That must not get round a mode that the spec asks for."""
        asked, chat = (
            self._track.tasks(self.build, TaskOptions(mode)).settings.get("mode"),
            self._track.exporters().chat,
        )
        return {"mode": asked} if mode or (chat and asked != next(iter(chat.modes))) else {}

    def _open_pool(self, mode: str | None, model: Endpoint | None, placement: Placement) -> "ScorePool":
        # Replies are scored without a browser's imports.
        from uidiff.evaluate.agents.contracts import INDEPENDENT
        from uidiff.evaluate.score_workers import RewardWorker, ScorePool, ScoreWorker

        alone = INDEPENDENT if "mode" in self._track.task_options else None
        settings = self._track.tasks(self.build, TaskOptions(mode or alone, render=False)).settings
        self._config = replace(self._config, settings=settings)
        tasks: Any = self._track.tasks(self.build, TaskOptions(alone, render=False))
        work = RewardWorker(ScoreWorker(self._item_scorer(self._config.name), model, None), tasks)
        return self._stack.enter_context(ScorePool(work, self.build, placement))

    def _score(self, item_id: str, answer: Submitted, turn: int) -> Scored:
        record = self._record(item_id)
        if turn not in record.turns:
            raise InputError(f"The item {item_id} has no turn {turn!r}. Give a number from 1 to {len(record.turns)}.")
        scorer: ItemScorer
        if self._pool:
            scorer = self._item_scorer(self._config.name)
            verdicts = self._pool.score(ScoreJob(record, 1, [_as_folder(answer, int(turn))]))
        else:
            reply = _as_reply(item_id, answer, self._track.name)
            with self._lock:
                scorer = self._item_scorer(
                    self._judge or self._track.default_judge(self._config.settings, [reply.reply])
                )
            verdicts = list(scorer.score(record, [reply], self._context))
        for each in verdicts:
            if each.failure is Failure.JUDGE_FAILED or each.facts.get(UNJUDGED):
                raise MachineError(f"The answer to {item_id} got no reward, and is not to blame. {each.reason}")
        return Scored(min(max(float(scorer.reward(record, verdicts)), 0.0), 1.0), verdicts)

    def _read_record(self, item_id: str) -> Record:
        with self._lock:
            found = list(records(self.build, [item_id])) if isinstance(item_id, str) else []
        if not found:
            raise InputError(f"{self.build.path} has no item {item_id!r}. Give an `id` from its table `items`.")
        return found[0]


def _as_reply(item_id: str, answer: object, track: str) -> Submission:
    if not isinstance(answer, str):
        raise InputError(f"The {track} track takes a reply. Give its text, and not a {type(answer).__name__}.")
    return Submission.of(Answer(id=item_id, prediction=answer))


def _as_folder(answer: object, turn: int) -> Submission:
    """A reply or a page alone is still to be applied to the task's folder, which a worker does."""
    if isinstance(answer, str):
        return (
            Submission(turn, reply=answer)
            if answer.strip()
            else Submission(turn, None, Failure.EMPTY, "The reply is empty.")
        )
    if isinstance(answer, bytes):
        return Submission(turn, page=answer)
    if isinstance(answer, Mapping) and all(isinstance(each, str | bytes) for each in answer.values()):
        files = {
            name: each.encode(errors="replace") if isinstance(each, str) else each for name, each in answer.items()
        }
        return Submission(turn, held=files)
    if not isinstance(answer, os.PathLike):
        raise InputError(f"A {type(answer).__name__} is no answer. Give text, a Path, or a dict of names and bytes.")
    found = Submission(turn, as_path(answer))
    if found.path and found.path.is_dir():
        return found
    page = found.files.get("index.html")
    return (
        Submission(turn, None, Failure.MISSING, "There is no answer.") if page is None else Submission(turn, page=page)
    )
