"""What a judge made of each answer, and how a run stores that. Statistics and reports start from here."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

from uidiff.core.files import write_atomically
from uidiff.core.hashing import digest
from uidiff.store.blobs import Blobs, DamagedBlob

UNJUDGED = "unjudged"
"""A fact that is above 0 where a model judge failed and the verdict makes do without it. That is never cached."""
GRADE, SIMILARITY = FIGURES = ("grade", "similarity")
"""The facts of a verdict on a render: the paper's figure and the continuous one. `scoring.score_by` picks its score."""
FOLDER, PICTURES = "verdicts", "pictures"
_NOT_YET = "This judge has not read the answer. Score the run again."


class Failure(StrEnum):
    """Why an item has no judged answer. It counts as 0 and stays in the denominator."""

    MISSING = "missing"
    REQUEST_FAILED = "request_failed"
    CUT_OFF = "cut_off"
    EMPTY = "empty"
    UNREADABLE = "unreadable"
    JUDGE_FAILED = "judge_failed"
    AGENT_FAILED = "agent_failed"
    TIMED_OUT = "timed_out"
    """The agent ran out of time; or a step failed after a request of the page's had."""
    BROKEN = "broken"
    """The page is missing, cannot be rendered or never ends; or the site does not start."""
    UNRESOLVED = "unresolved"
    """Some of the evidence could not be had. Only that part counts as 0."""


OF_REPLIES = tuple(Failure)[: tuple(Failure).index(Failure.AGENT_FAILED)]
OF_AGENTS = tuple(kind for kind in Failure if kind not in (Failure.CUT_OFF, Failure.EMPTY, Failure.UNREADABLE))
UNFINISHED = (Failure.MISSING, Failure.REQUEST_FAILED, Failure.JUDGE_FAILED)
"""These say nothing about the model, and running or scoring again may clear them."""


def unit_key(item_id: str, unit: str) -> str:
    return f"{item_id}/{unit}" if unit else item_id


@dataclass(frozen=True)
class Verdict:
    item_id: str
    score: float
    """From 0 to 1. It is 0 if there is a `failure`."""
    failure: Failure | None = None
    reason: str = ""
    answer: str = ""
    facts: Mapping[str, float] = field(default_factory=dict)
    """The track's own measures. For `spot`: `changes`, `found` and `invented`. A `failure` needs none."""
    unit: str = ""
    """The part of the item that it is about, such as a turn or a test case."""
    repeat: int = 1
    ceiling: Mapping[str, float] = field(default_factory=dict)
    """Where evidence is unresolved, the most that `score`, or any of the facts, could be."""
    pictures: Mapping[str, str] = field(default_factory=dict)
    """Blobs by caption, in the order to show them."""
    timed_out: bool = False
    """A wait for the answer was given up, which may have cost it points. It keeps those that it earned."""
    blocked: list[str] = field(default_factory=list)
    """Addresses on other hosts that the answer asked for. One of an item's verdicts may have those of all."""

    @property
    def key(self) -> str:
        return unit_key(self.item_id, self.unit)

    @property
    def counted_as(self) -> Failure | None:
        """The kind that it has under `failures`, where partial evidence counts too."""
        if self.failure or self.timed_out:
            return self.failure or Failure.TIMED_OUT
        return Failure.UNRESOLVED if self.at_best.score > self.score else None

    @property
    def at_best(self) -> "Verdict":
        facts = {name: self.ceiling.get(name, value) for name, value in self.facts.items()}
        return replace(self, score=self.ceiling.get("score", self.score), facts=facts)

    def after_timeout(self, reason: str) -> "Verdict":
        if self.failure or self.score >= 1:
            return self
        said = f"{self.reason} It {reason}.".lstrip()
        if not (self.score or self.facts.keys() - FIGURES):
            return replace(self, failure=Failure.TIMED_OUT, reason=said)
        most = dict.fromkeys(["score", *(name for name in FIGURES if name in self.facts)], 1.0)
        return replace(self, timed_out=True, reason=said, ceiling={**self.ceiling, **most})

    def tells(self, fact: str) -> bool:
        """Whether the fact is known. An answer that failed has earned 0 in it, but a judge that failed says nothing."""
        return self.failure not in _OF_JUDGES if self.failure else fact in self.facts

    @classmethod
    def from_json(cls, value: Mapping[str, Any]) -> "Verdict":
        """The inverse of `dataclasses.asdict`, after a trip through JSON."""
        return cls(**{**value, "failure": value["failure"] and Failure(value["failure"])})


@dataclass(frozen=True)
class Judged:
    name: str
    """The run's folder, or the answer file's stem."""
    judge: str
    verdicts: Sequence[Verdict]
    """One for each item that was to be answered, or for each of its units and repeats, in order of id."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """All that decided the answers, flat: model, mode, prompt digest, temperature, image size, selection."""
    labels: Mapping[str, str] = field(default_factory=dict)
    usage: Mapping[str, float] = field(default_factory=dict)
    """Totals: `prompt_tokens`, `completion_tokens`, `reasoning_tokens` and, if prices were given, `cost`."""
    deviations: Sequence[str] = ()
    """How pages, gates, prompt and judge differ from the paper's."""
    pictures: Blobs | None = None
    """Holds the verdicts' images."""


_OF_JUDGES = (Failure.UNREADABLE, Failure.JUDGE_FAILED, Failure.UNRESOLVED)


def save_verdicts(run: Path, judged: Judged) -> None:
    rows = ({"judge": judged.judge, **asdict(verdict)} for verdict in judged.verdicts)
    lines = "".join(json.dumps(row) + "\n" for row in rows)
    write_atomically(run / FOLDER / _file_name(judged.judge), lines.encode())
    for name in {name for verdict in judged.verdicts for name in verdict.pictures.values()}:
        if judged.pictures and not (copy := run / FOLDER / PICTURES / name).exists():
            with suppress(DamagedBlob):  # a saved verdict's image that was deleted; scoring again brings it back
                write_atomically(copy, judged.pictures.get(name))


def other_judges_verdicts(run: Path, fresh: Judged) -> Iterator[tuple[str, Verdict]]:
    """Every other judge's verdict on each of `fresh`'s units, so that their means have the same denominator."""
    by_judge = defaultdict[str, dict[tuple[str, int, str], Verdict]](dict)
    for judge, verdict in _stored(run):
        by_judge[judge][verdict.key, verdict.repeat, verdict.answer] = verdict
    by_judge.pop(fresh.judge, None)
    for judge, verdicts in by_judge.items():
        for each in fresh.verdicts:
            if each.failure and each.failure not in _OF_JUDGES:  # no judge is asked about these
                yield judge, each
            else:
                unread = Verdict(
                    each.item_id, 0.0, Failure.JUDGE_FAILED, _NOT_YET, each.answer, {}, each.unit, each.repeat
                )
                yield judge, verdicts.get((each.key, each.repeat, each.answer), unread)


def saved_by_answer(run: Path, judge: str) -> dict[tuple[str, int, str], list[Verdict]]:
    """One judge's, by item, repeat and the digest of what was submitted."""
    found = defaultdict(list)
    for name, verdict in _stored(run):
        if name == judge:
            found[verdict.item_id, verdict.repeat, verdict.answer].append(verdict)
    return dict(found)


def _stored(run: Path) -> Iterator[tuple[str, Verdict]]:
    for path in sorted((run / FOLDER).glob("*.jsonl")):
        for line in path.read_bytes().splitlines():
            with suppress(ValueError, LookupError, TypeError):  # scoring again writes a damaged file anew
                row = json.loads(line)
                yield row.pop("judge"), Verdict.from_json(row)


def _file_name(judge: str) -> str:
    plain = re.sub(r"[^a-z0-9_-]+", "-", judge.lower())[:80]
    return f"{plain}.jsonl" if plain == judge else f"{plain}.{digest(judge)[:8]}.jsonl"
