"""Chooses a run's items, and gets the replies that it still lacks."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import takewhile

from uidiff.core.errors import InputError
from uidiff.core.hashing import digest
from uidiff.evaluate.answers import TOKENS, UNTOUCHED, Answer, usage_of
from uidiff.evaluate.requests import CircuitBreaker, as_finished
from uidiff.evaluate.runs import Run
from uidiff.evaluate.tasks import ChatTasks
from uidiff.evaluate.verdicts import Failure
from uidiff.models.chat import Chat, user_message
from uidiff.models.errors import ChatError
from uidiff.models.replies import split_reasoning
from uidiff.store.build import Build
from uidiff.store.tables import Row

EVERYTHING = "all"


def select(build: Build, where: str | None, limit: int | None) -> list[str]:
    """Ids, in an order whose every beginning is spread over the cells. So a larger limit only adds to a smaller.

    Each cell gets one item first, and after that its share, which makes a sample's score an estimate of the whole.
    """
    matching = None if where is None else _matching(build, where)
    cells = defaultdict(list)
    for item in build.rows("items"):
        if matching is None or item["id"] in matching:
            cells[item.get("cell") or f"{item.get('operator')}/{item.get('difficulty')}"].append(item["id"])
    if not cells:
        cause = "the build has none" if where is None else f"none meets --where {where}. Try it with `uidiff query`"
        raise InputError(f"There are no items to run: {cause}.")
    places = [
        (Fraction(rank, len(ids)), -len(ids), digest(cell, rank), id)
        for cell, ids in cells.items()
        for rank, id in enumerate(sorted(ids, key=digest))
    ]
    return [place[-1] for place in sorted(places)[:limit]]


def describe(where: str | None, limit: int | None) -> str:
    return ", ".join(f"{name} {value}" for name, value in (("where", where), ("limit", limit)) if value) or EVERYTHING


def _matching(build: Build, where: str) -> set[str]:
    try:
        return {row[0] for row in build.stream(f"SELECT id FROM items WHERE (\n{where.strip().rstrip(';')}\n)")[1]}
    except InputError as error:
        raise InputError(f"--where takes a condition on items, such as \"difficulty = 'hard'\".\n{error}") from None


@dataclass(frozen=True)
class RunResult:
    """How a call to `run` ended. The counts are of the selected items, or of their turns and repeats."""

    run: Run
    selected: int
    reused: int
    """Answers that were saved before."""
    failures: Mapping[Failure, int]
    errors: Mapping[str, int]
    """Why requests failed, commonest first."""
    usage: Mapping[str, float]
    stopped: str | None
    """Why the rest were not asked for."""
    untouched: int = 0
    """Answered turns in which the agent changed no file."""
    cut_off: Mapping[str, int] = field(default_factory=dict)
    """Why saved replies were cut off."""

    def __fspath__(self) -> str:
        return str(self.run.path)

    @property
    def unanswered(self) -> int:
        return self.failures.get(Failure.MISSING, 0) + sum(self.errors.values())


def unanswered_ids(run: Run, ids: Sequence[str]) -> list[str]:
    """Those that have failed least come first, so that a few hopeless items cannot keep the others waiting."""
    answered, failed = set(), Counter[str]()
    for attempt in run.attempts():
        if attempt.error is None:
            answered.add(attempt.id)
        else:
            failed[attempt.id] += 1
    return sorted((id for id in ids if id not in answered), key=failed.__getitem__)


def model_answers(
    chat: Chat, tasks: ChatTasks, items: Sequence[Row], detail: str | None, breaker: CircuitBreaker
) -> Iterator[Answer]:
    def answer(item: Row) -> Answer:
        message = user_message(*tasks.parts(item), detail=detail)
        try:
            reply = breaker.call(lambda: chat.ask([message]))
        except ChatError as error:
            return Answer(id=item["id"], error=str(error))
        return Answer(
            id=item["id"],
            prediction=reply.raw,
            reasoning="" if reply.reasoning == split_reasoning(reply.raw)[1] else reply.reasoning,
            finish_reason=reply.finish_reason,
            temperature_refused=reply.temperature_refused,
            **{name: getattr(reply, name) for name in TOKENS},
        )

    return as_finished(answer, takewhile(lambda _: breaker.reason is None, items), chat.endpoint.concurrency)


def run_result(run: Run, answers: Sequence[Answer], wanted: int, reused: int, stopped: str | None) -> RunResult:
    failed = [failure for each in answers if (failure := each.failure)]
    failures = Counter(kind for kind, _ in failed)
    failures[Failure.MISSING] = wanted - len(answers)
    errors = Counter(each.error for each in answers if each.error is not None)
    usage = usage_of(answers, run.record.prices)
    untouched = sum(each.finish_reason == UNTOUCHED for each in answers)
    cut_off = Counter(why for kind, why in failed if kind is Failure.CUT_OFF and why not in errors)
    return RunResult(
        run, wanted, reused, dict(+failures), dict(errors.most_common()), usage, stopped, untouched, cut_off
    )
