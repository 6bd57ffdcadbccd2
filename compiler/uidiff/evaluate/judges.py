"""From answers to verdicts, whatever the track and the judge."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from uidiff.evaluate.requests import Breaker
from uidiff.models.chat import Chat, Message, why_cut_off
from uidiff.models.pins import pinned
from uidiff.models.reasoning import split_reasoning
from uidiff.models.refusals import ChatError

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
