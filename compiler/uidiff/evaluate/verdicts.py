"""A set of answers once a judge has read them. Statistics and reports start from here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any


class Failure(StrEnum):
    """Why an item has no judged answer. It counts as 0 and stays in the denominator."""

    MISSING = "missing"
    REQUEST_FAILED = "request_failed"
    CUT_OFF = "cut_off"
    EMPTY = "empty"
    UNREADABLE = "unreadable"
    JUDGE_FAILED = "judge_failed"


@dataclass(frozen=True)
class Verdict:
    item_id: str
    score: float
    """From 0 to 1. It is 0 if there is a `failure`."""
    failure: Failure | None = None
    reason: str = ""
    answer: str = ""
    facts: Mapping[str, float] = field(default_factory=dict)
    """The track's own measures. For `spot`: `changes`, `found` and `invented`. Empty if there is a `failure`."""


@dataclass(frozen=True)
class Judged:
    name: str
    """The run's folder, or the answer file's stem."""
    judge: str
    verdicts: Sequence[Verdict]
    """One for each item that was to be answered, in order of id: the whole build, or what a run selected."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """All that decided the answers, flat: model, mode, prompt digest, temperature, image size, selection."""
    labels: Mapping[str, str] = field(default_factory=dict)
    usage: Mapping[str, float] = field(default_factory=dict)
    """Totals: `prompt_tokens`, `completion_tokens`, `reasoning_tokens` and, if prices were given, `cost`."""
    deviations: Sequence[str] = ()
    """How pages, gates, prompt and judge differ from the paper's."""
