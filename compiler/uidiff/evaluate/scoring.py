"""From what was submitted for an item to its verdicts, whether that is a reply or folders. It loads no browser."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from uidiff.core.files import Files, Folder, digest_files
from uidiff.core.hashing import digest
from uidiff.evaluate.answers import Answer
from uidiff.evaluate.judges import JudgeFailed, ModelJudge
from uidiff.evaluate.requests import as_finished
from uidiff.evaluate.sandbox.config import SandboxConfig
from uidiff.evaluate.verdicts import Failure, Verdict
from uidiff.models.chat import Chat
from uidiff.spec.corpus import Endpoint
from uidiff.store.records import Record

if TYPE_CHECKING:
    from uidiff.corpus.page import WorkerContext

MEASURED = "measured"


@dataclass(frozen=True)
class Submission:
    """The answer to one turn: a reply, a folder or a single page, unless there is a `failure`."""

    turn: int = 1
    path: Path | None = None
    failure: Failure | None = None
    reason: str = ""
    reply: str = ""
    """Without its reasoning."""
    page: bytes | None = None
    held: Files | None = None
    """A page alone and a folder that are in memory, as a `Scorer` may be given. A track sees only `files`."""

    @classmethod
    def of(cls, answer: Answer | None, turn: int = 1, path: Path | None = None) -> "Submission":
        if answer and answer.failure:
            return cls(turn, None, *answer.failure, answer.text)
        if answer is None or (path and not path.exists()):
            return cls(turn, None, Failure.MISSING, "There is no answer.")
        return cls(turn, path, reply=answer.text)

    @property
    def files(self) -> Files:
        if self.path is None:
            return self.held or {}
        if self.path.is_dir():
            return Folder(self.path)
        page = Folder(self.path.parent).get(self.path.name)
        return {} if page is None else {"index.html": page}


@dataclass(frozen=True)
class ScoreJob:
    """One repeat of one item, with a submission for each of its turns."""

    record: Record
    repeat: int
    submissions: Sequence[Submission]

    @cached_property
    def answer_digest(self) -> str:
        def content(each: Submission) -> list[object]:
            return [each.path is not None and each.path.is_dir(), digest_files(each.files)]

        return digest([[each.turn, each.failure, each.reason, content(each)] for each in self.submissions])[:20]


@dataclass(frozen=True)
class AnswerFiles:
    """Folders of answers that are not a run."""

    paths: Mapping[tuple[str, int], Path]
    """By item and turn."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    recorded: Sequence[Verdict] | None = None
    """Another evaluator's verdicts on every unit, if they came with the answers. They stand unless a judge is named."""


@dataclass(frozen=True)
class JudgeConfig:
    name: str
    """One of the track's `judges`, or a model's."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """The run's, with `boxes` if the user named their convention."""
    template: str | None = None
    """A model judge's instructions, in place of the spec's."""
    sandbox_config: SandboxConfig = field(default_factory=SandboxConfig)
    replies: Mapping[str, str] = field(default_factory=dict)
    """All of the run's whole replies by id, for what must be inferred once for a run."""


@dataclass(frozen=True)
class Placement:
    """Where folders are scored. The fields are options of `score`."""

    workers: int | None = None
    executor: str = "local"
    address: str | None = None


@dataclass(frozen=True)
class ScoreContext:
    """What a scorer may use. Each process has its own."""

    model_judge: ModelJudge | None = None
    _worker: "WorkerContext | None" = None

    @property
    def worker(self) -> "WorkerContext":
        """The browsers, and the blobs in which verdicts keep their images."""
        assert self._worker, "only a track that takes folders is scored in workers"
        return self._worker


class ItemScorer(ABC):
    """In a track that takes folders it is pickled to reach the workers."""

    inferred: Mapping[str, Any] = {}
    """Settings that it worked out from the whole run. The score records them."""

    @abstractmethod
    def score(self, record: Record, submissions: Sequence[Submission], context: ScoreContext) -> Iterable[Verdict]:
        """A verdict for each of the item's units, whatever was submitted.

        Time-outs and blocked requests in `context.worker.live` go to the next verdict that is yielded.
        A `Scorer` submits one turn alone, and takes the verdicts on that turn.
        """

    def reward(self, record: Record, verdicts: Sequence[Verdict]) -> float:
        """What a `Scorer` pays for the verdicts on one turn: 1 for the oracle, and 0 for doing nothing.

        By default it is the mean of their scores. It is then clipped to the range from 0 to 1.
        It raises InputError for a task that this judge cannot decide, since 0 would train a model on nothing.
        """
        return sum(each.score for each in verdicts) / len(verdicts)


class ReplyScorer(ItemScorer):
    """For items that take one reply. A missing or failed one never reaches `score_reply`."""

    @abstractmethod
    def score_reply(self, record: Record, reply: str, context: ScoreContext) -> Verdict:
        """It may raise JudgeFailed."""

    def score(self, record: Record, submissions: Sequence[Submission], context: ScoreContext) -> list[Verdict]:
        (answer,), id = submissions, record.item["id"]
        if answer.failure:
            return [Verdict(id, 0.0, answer.failure, answer.reason, answer.reply)]
        try:
            return [replace(self.score_reply(record, answer.reply, context), answer=answer.reply)]
        except JudgeFailed as error:
            return [Verdict(id, 0.0, Failure.JUDGE_FAILED, str(error), answer.reply)]


def score_in_threads(jobs: Iterable[ScoreJob], scorer: ItemScorer, model: Endpoint | None) -> Iterator[list[Verdict]]:
    """The verdicts of each job, in no set order."""
    with ExitStack() as stack:
        context = ScoreContext(ModelJudge(stack.enter_context(Chat(model))) if model else None)

        def score(job: ScoreJob) -> list[Verdict]:
            return list(scorer.score(job.record, job.submissions, context))

        yield from as_finished(score, jobs, model.concurrency) if model else map(score, jobs)
