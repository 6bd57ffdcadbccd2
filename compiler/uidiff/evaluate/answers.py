"""What came back for one item."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, ConfigDict, field_validator, model_validator

from uidiff.evaluate.verdicts import Failure
from uidiff.models.chat import broke_off, why_cut_off
from uidiff.models.replies import split_reasoning

TOKENS = ("prompt_tokens", "completion_tokens", "reasoning_tokens", "cached_tokens")


UNTOUCHED = "untouched"
"""The `finish_reason` of a turn in which an agent changed no file."""


class Answer(BaseModel):
    """A line of a run's `answers.jsonl`."""

    model_config = ConfigDict(frozen=True)

    id: str
    split: str | None = None
    """The item's tier or `no_diff`, which DiffSpot's evaluator reads from each line."""
    prediction: str = ""
    """The reply as it came, with any thinking that the server left in it."""
    reasoning: str = ""
    """Thinking that the server sent apart."""
    finish_reason: str | None = None
    error: str | None = None
    """Why there is no reply."""
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    reasoning_tokens: int | None = None
    cached_tokens: int | None = None
    repeat: int = 1
    turn: int = 1
    digest: str = ""
    """Of the folder that an agent left."""
    follows: str = ""
    """In a chained run, a digest of the earlier turns that it went on from."""
    seconds: float | None = None
    temperature_refused: bool = False
    """Whether it was asked for with no temperature, since the model refused 0."""

    @model_validator(mode="before")
    @classmethod
    def _as_the_server_meant(cls, line: Any) -> Any:
        """Saved lines may hold a reply that broke off, or a count of tokens that leaves out the reasoning."""
        if not isinstance(line, dict):
            return line
        ending, completion, reasoning = map(line.get, ("finish_reason", "completion_tokens", "reasoning_tokens"))
        if line.get("error") is None and isinstance(ending, str) and broke_off(ending):
            line = line | {"error": f"The server broke off its reply (finish_reason is {ending})."}
        if isinstance(completion, int) and isinstance(reasoning, int) and reasoning > completion:
            line = line | {"completion_tokens": completion + reasoning}
        return line

    @field_validator("id", "prediction", "reasoning", "finish_reason", "error", mode="before")
    @classmethod
    def _without_lone_surrogates(cls, value: object) -> object:
        """Half an emoji is valid JSON, but cannot be written to any file."""
        return value.encode(errors="replace").decode() if isinstance(value, str) else value

    @property
    def text(self) -> str:
        """What a judge reads."""
        return split_reasoning(self.prediction)[0]

    @property
    def failure(self) -> tuple[Failure, str] | None:
        """Why there is nothing to judge, if that is so."""
        if self.error is not None:
            is_own = self.finish_reason in (Failure.AGENT_FAILED, Failure.TIMED_OUT, Failure.CUT_OFF)
            return Failure(str(self.finish_reason)) if is_own else Failure.REQUEST_FAILED, self.error
        if self.digest:
            return None
        if why := why_cut_off(self.finish_reason, self.prediction):
            return Failure.CUT_OFF, why
        return None if self.text else (Failure.EMPTY, "The reply is empty.")


class Prices(BaseModel):
    """For a million tokens, in any one currency."""

    model_config = ConfigDict(frozen=True)

    input: float
    output: float
    cached: float | None = None


def latest(answers: Iterable[Answer]) -> dict[str, Answer]:
    """The last for each id, except that an error never replaces a reply."""
    kept: dict[str, Answer] = {}
    for answer in answers:
        if answer.error is None or answer.id not in kept or kept[answer.id].error is not None:
            kept[answer.id] = answer
    return kept


def usage_of(answers: Iterable[Answer], prices: Prices | None) -> dict[str, float]:
    """An unknown cost is not a cost of 0, so there is none unless the server counted every reply."""
    replies = [each for each in answers if not each.error]
    counted = [each for each in replies if each.prompt_tokens is not None or each.completion_tokens is not None]
    if not counted:
        return {}
    usage: dict[str, float] = {name: sum(getattr(each, name) or 0 for each in counted) for name in TOKENS}
    if prices and len(counted) == len(replies):
        rebate = 0 if prices.cached is None else usage["cached_tokens"] * (prices.input - prices.cached)
        usage["cost"] = (
            usage["prompt_tokens"] * prices.input - rebate + usage["completion_tokens"] * prices.output
        ) / 1e6
    return usage
