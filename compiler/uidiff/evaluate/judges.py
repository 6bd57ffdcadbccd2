"""From answers to verdicts, whatever the track and the judge."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from uidiff.evaluate.answers import Answer
from uidiff.evaluate.requests import Breaker, as_finished
from uidiff.evaluate.verdicts import Failure, Verdict
from uidiff.models.chat import Chat, Message, why_cut_off
from uidiff.models.pins import pinned
from uidiff.models.reasoning import split_reasoning
from uidiff.models.refusals import ChatError
from uidiff.store.records import Record

Judge = Callable[[Record, str], Verdict]
"""Given an item and an answer's text. It may raise JudgeFailed."""
Reading = TypeVar("Reading")


class JudgeFailed(Exception):
    """There is no verdict on one answer."""


class Referee:
    """A model that judges. A reply that could be read is pinned, so scoring again costs nothing and agrees."""

    def __init__(self, chat: Chat) -> None:
        self.chat = chat
        self._breaker = Breaker()

    def ask(self, messages: Sequence[Message], read: Callable[[str], Reading]) -> Reading:
        """`read` raises JudgeFailed for a reply that is no verdict."""

        def fresh() -> str:
            if self._breaker.reason:
                raise JudgeFailed(self._breaker.reason)
            try:
                reply = self._breaker.call(lambda: self.chat.ask(messages))
            except ChatError as error:
                raise JudgeFailed(str(error)) from None
            if why := why_cut_off(reply.finish_reason, reply.raw):
                raise JudgeFailed(f"The judge's reply was cut off. {why}")
            read(reply.text)
            return reply.text

        question: list[Any] = [self.chat.settings, list(messages)]
        return read(split_reasoning(pinned("judge", question, fresh))[0])


def verdicts_on(
    records: Iterable[Record], answers: Mapping[str, Answer], judge: Judge, at_once: int = 1
) -> Iterator[Verdict]:
    """One for each record, in no set order."""

    def verdict_on(record: Record) -> Verdict:
        id = record.item["id"]
        if (answer := answers.get(id)) is None:
            return Verdict(id, 0.0, Failure.MISSING, "There is no answer.")
        if failure := answer.failure:
            return Verdict(id, 0.0, *failure, answer.text)
        try:
            return judge(record, answer.text)
        except JudgeFailed as error:
            return Verdict(id, 0.0, Failure.JUDGE_FAILED, str(error), answer.text)

    return map(verdict_on, records) if at_once == 1 else as_finished(verdict_on, records, at_once)
