"""Telling a model's answer from the thinking that came before it."""

import re

_OPENING = re.compile(r"\s*<(?:think|thinking|reasoning)>", re.IGNORECASE)
_CLOSING = re.compile(r"</(?:think|thinking|reasoning)>", re.IGNORECASE)
_WRAPPED = re.compile(r"<answer>(.*)</answer>", re.IGNORECASE | re.DOTALL)


def split_reasoning(reply: str) -> tuple[str, str]:
    """The answer, and the reasoning. Some chat templates write the opening tag themselves, so it may be absent."""
    *thoughts, answer = _CLOSING.split(reply)
    if _OPENING.match(answer):  # the thinking never ended
        thoughts, answer = [*thoughts, answer], ""
    if wrapped := _WRAPPED.fullmatch(answer.strip()):
        answer = wrapped[1]
    return answer.strip(), "\n".join(map(_without_opening, thoughts)).strip()


def ends_in_thought(reply: str) -> bool:
    return bool(_OPENING.match(_CLOSING.split(reply)[-1]))


def _without_opening(thought: str) -> str:
    opening = _OPENING.match(thought)
    return thought[opening.end() :] if opening else thought
