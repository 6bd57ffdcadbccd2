"""A model as judge: its pinned replies, and verdicts in JSON."""

import io
from collections.abc import Callable, Sequence
from math import ceil
from typing import Any, TypeVar

from PIL import Image

from uidiff.evaluate.requests import CircuitBreaker
from uidiff.models.chat import Chat, Message, user_message, why_cut_off
from uidiff.models.errors import ChatError
from uidiff.models.pins import pinned
from uidiff.models.replies import json_objects, split_reasoning

Reading = TypeVar("Reading")
WIDEST, TALLEST, MOST_SLICES = 1_280, 2_000, 6
"""Servers refuse a very tall image, or shrink it until its text cannot be read."""
TRIES = 3


class JudgeFailed(Exception):
    """There is no verdict on one answer."""


class ModelJudge:
    """A model that judges. A reply that could be read is pinned, so scoring again costs nothing and agrees."""

    def __init__(self, chat: Chat) -> None:
        self.chat = chat
        self._breaker = CircuitBreaker()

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


class _Unusable(JudgeFailed):
    """The model replied, but gave no verdict."""


def ask_json(
    model_judge: ModelJudge, instructions: str, parts: Sequence[str | bytes], read: Callable[[dict[str, Any]], Reading]
) -> Reading:
    """`parts` are text and images. `read` gets the reply's last JSON object, and raises JudgeFailed if it is no use.

    The model is then told what was wrong, and asked again.
    """

    def read_reply(reply: str) -> Reading:
        if not (objects := json_objects(reply)):
            raise _Unusable("The judge's reply holds no JSON object.")
        try:
            return read(objects[-1])
        except JudgeFailed as error:
            raise _Unusable(str(error)) from None
        except (LookupError, TypeError, ValueError, AttributeError):
            raise _Unusable("The judge's reply is not in the form that was asked for.") from None

    shown = [piece for part in parts for piece in ([part] if isinstance(part, str) else fitted(part))]
    reminders: list[str] = []
    while True:
        messages: list[Message] = [user_message(instructions, *shown, *reminders)]
        try:
            return model_judge.ask(messages, read_reply)
        except _Unusable as error:
            reminders.append(f"An earlier reply could not be used. {error} End with the JSON object that is asked for.")
            if len(reminders) == TRIES:
                raise


def fitted(content: bytes) -> list[str | bytes]:
    with Image.open(io.BytesIO(content)) as opened:
        if opened.format == "PNG" and opened.width <= WIDEST and opened.height <= TALLEST:
            return [content]
        image = opened.convert("RGB")
    width = image.width
    image.thumbnail((WIDEST, TALLEST * MOST_SLICES), Image.Resampling.LANCZOS)
    count = ceil(image.height / TALLEST)
    step = ceil(image.height / count)
    pieces: list[str | bytes] = [f"(In {count} slices, from the top down.)"] if count > 1 else []
    if image.width < width:  # boxes and keypoints give sizes in the page's own pixels
        pieces.append(f"(The image is {width} pixels wide, and is shown at {image.width / width:.0%} of that.)")
    for top in range(0, image.height, step):
        image.crop((0, top, image.width, min(top + step, image.height))).save(png := io.BytesIO(), "PNG")
        pieces.append(png.getvalue())
    return pieces
