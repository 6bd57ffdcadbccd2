"""One answer against one task: a grade for each keypoint, and a result for each case."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from uidiff.browser.chromium import BrowserFault
from uidiff.core.errors import PageSkipped
from uidiff.core.files import Files
from uidiff.corpus.page import WorkerContext
from uidiff.evaluate.judges import JudgeFailed
from uidiff.evaluate.steps.runner import run_steps
from uidiff.evaluate.verdicts import Failure
from uidiff.tracks.reference.arithmetic import Components, components
from uidiff.tracks.reference.checks.probes import BLOCKED, PASS, Probes, run_probe
from uidiff.tracks.reference.checks.published import probes_for
from uidiff.tracks.reference.checks.subject import LEAST_LETTERS, Subject
from uidiff.tracks.reference.task import CAPS, Case, Keypoint, Task
from uidiff.tracks.reference.traits.grading import graded

_NEEDS_A_MODEL = "It has no measured form, so it needs a model as judge."


class Mark(NamedTuple):
    grade: int | None
    """For a case, 1 or 0. None is unresolved."""
    reason: str
    picture: bytes | None = None
    lack: Failure = Failure.UNRESOLVED
    """Why there is no grade, if so. A fault of the browser or the judge is tried again at the next scoring."""

    @classmethod
    def lost(cls, fault: Exception) -> "Mark":
        kinds = {BrowserFault: Failure.BROKEN, JudgeFailed: Failure.JUDGE_FAILED}
        lack = next((lack for kind, lack in kinds.items() if isinstance(fault, kind)), Failure.UNRESOLVED)
        return cls(None, str(fault), lack=lack)


class VisualJudge(Protocol):
    """A judge of what no program can decide."""

    def marks(self, subject: Subject, keypoints: Sequence[Keypoint], cases: Sequence[Case]) -> Mapping[object, Mark]:
        """By a keypoint's id, or a case's `key`."""


@dataclass(frozen=True)
class Assessment:
    keypoints: Sequence[tuple[Keypoint, Mark]]
    cases: Sequence[tuple[Case, Mark]]
    picture: bytes | None = field(default=None, repr=False)
    broken: str | None = None
    """Why the page could not be drawn."""

    @property
    def components(self) -> Components:
        passes = ((case, None if mark.grade is None else bool(mark.grade)) for case, mark in self.cases)
        return components(((keypoint, mark.grade) for keypoint, mark in self.keypoints), passes)

    @property
    def flaws(self) -> list[str]:
        short = [f"{each.question} {mark.reason}" for each, mark in self.keypoints if mark.grade != CAPS[each.depth]]
        return short + [f"{case.sentence} {mark.reason}" for case, mark in self.cases if not mark.grade]

    @property
    def is_perfect(self) -> bool:
        return not self.flaws


def alike(task: Task, mark: Mark, picture: bytes | None = None, broken: str | None = None) -> Assessment:
    """The same mark for everything."""
    keypoints = [(each, mark) for each in task.keypoints if each.is_scored]
    return Assessment(keypoints, [(case, mark) for case in task.cases], picture, broken)


def assess(worker: WorkerContext, files: Files, task: Task, eyes: VisualJudge | None = None) -> Assessment:
    """Without `eyes`, the judge is `measured`. Checks and exact steps never need them."""
    try:
        if (html := files.get("index.html")) is None:
            raise PageSkipped("no page", "there is no index.html")
        subject = Subject(worker.live, html)
    except PageSkipped as fault:
        return alike(task, Mark(0, str(fault)), broken=str(fault))
    if not subject.shows_text:
        # An empty page would pass the checks that ask for the absence of something.
        reason = f"The page paints under {LEAST_LETTERS} letters as text, so it counts as blank or only a picture."
        return alike(task, Mark(0, reason), subject.picture)

    keypoints = [each for each in task.keypoints if each.is_scored]
    marks: dict[object, Mark] = {
        each.id: _checked(probes, each) for each, probes in probes_for(subject, task, keypoints)
    }
    marks |= {case.key: _played(subject, case) for case in task.cases if case.steps is not None}
    by_eye = [each for each in keypoints if not each.probe]
    if eyes:
        marks |= eyes.marks(subject, by_eye, [case for case in task.cases if case.steps is None])
    else:
        marks |= _measured(subject, [each for each in by_eye if each.measure])
    unresolved = Mark(None, _NEEDS_A_MODEL)
    return Assessment(
        [(each, marks.get(each.id, unresolved)) for each in keypoints],
        [(case, marks.get(case.key, unresolved)) for case in task.cases],
        subject.picture,
    )


def _checked(probes: Probes, keypoint: Keypoint) -> Mark:
    status, why, may_pass = run_probe(probes, str(keypoint.probe), keypoint.parameters)
    if status == BLOCKED:
        return Mark(None, why, lack=Failure.BROKEN if may_pass else Failure.UNRESOLVED)
    return Mark(CAPS[keypoint.depth] * (status == PASS), why)


def _played(subject: Subject, case: Case) -> Mark:
    try:
        with subject.opened(for_steps=True) as visit:
            result = run_steps(visit, case.steps or (), {})
            picture = None if result.passed else visit.picture(whole_page=False)
            if visit.timeout and not result.passed:
                return Mark(None, f"{result.reason} It {visit.timeout.reason}.", picture, Failure.TIMED_OUT)
            return Mark(int(result.passed), result.reason, picture)
    except PageSkipped as fault:
        return Mark.lost(fault)


def _measured(subject: Subject, keypoints: Sequence[Keypoint]) -> Mapping[object, Mark]:
    if not keypoints:
        return {}
    try:
        with subject.opened() as visit:
            return {id: Mark(*mark) for id, mark in graded(visit, keypoints).items()}
    except PageSkipped as fault:
        return {each.id: Mark.lost(fault) for each in keypoints}
